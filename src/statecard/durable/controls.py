"""What the application does to a session besides talking: setting values, and the three resets."""

from __future__ import annotations

from typing import Literal

from statecard.card.state import ANY, Json
from statecard.durable.erasure import keep_only, rewrite, unlearn
from statecard.durable.intake import blank_event, catch_up
from statecard.durable.journal import first_messages
from statecard.durable.keeper import Draft, Keeper, new_id
from statecard.errors import InputError, suggest
from statecard.extract.typed import typed
from statecard.memory.events import changes
from statecard.memory.profile import type_of
from statecard.messages import as_json
from statecard.store.records import Assigned, Audited, Bound, Noted, Retained, Said, Wrote


def assign(keeper: Keeper, draft: Draft, entity: str, given: Json, locked: bool) -> None:
    domains, given = keeper.scribe.domains.values(), as_json(given, entity)
    places = [(d, name) for d in domains for name in d.entities if entity in (name, f"{d.name}.{name}")]
    if not places:
        known = dict.fromkeys(name for domain in domains for name in domain.entities)
        raise InputError(f"no entity is named {entity!r}", place="set", fix=suggest(str(entity), known))
    catch_up(keeper, draft)
    before = draft.journal.last.card
    for domain, name in places:
        value = given if given in (None, ANY) else typed(given, domain, name, keeper.scribe.tools.recogniser)
        kind, choices = type_of(domain.entities[name]), domain.entities[name].values
        if value is None and given is not None:
            fix = suggest(str(given), choices) if choices else "Check its form and range against the schema."
            raise InputError(f"the value is not a valid {kind}", place=f"{domain.name}.{name}", fix=fix)
        draft.add(Assigned(domain=domain.name, entity=name, type=kind, value=value, locked=bool(locked)))
    card, blank = draft.journal.last.card, blank_event(draft, new_id(), keeper.scribe.clock())
    draft.remember(*keeper.profiler.changes(before, card, None), *changes(before, card, keeper.scribe.domains, blank))


def undo(keeper: Keeper, draft: Draft, turns: int) -> None:
    if type(turns) is not int or turns < 1:
        raise InputError(f"{turns!r} is not a number of turns", place="turns", fix="Give a whole number from 1 up.")
    said, records = draft.journal.said, draft.journal.records
    spoken = [at for at, each in enumerate(said) if each.message["role"] == "user"][-turns:]
    keep = spoken[0] if spoken else len(said)
    unlearn(keeper, draft, said[keep:])
    rewrite(keeper, draft, [record for record in first_messages(records, keep) if not isinstance(record, Noted)])
    _audit(keeper, draft, "undo", said[keep:])


def reset(keeper: Keeper, draft: Draft) -> None:
    said = draft.journal.said
    rewrite(keeper, draft, [record for record in draft.journal.records if isinstance(record, Retained)])
    _audit(keeper, draft, "reset", said)


def unbind(keeper: Keeper, draft: Draft, device: str) -> None:
    keep_only(keeper, draft, lambda record: not (isinstance(record, Bound) and record.device == device))
    _audit(keeper, draft, "unbind", [])


def _audit(keeper: Keeper, draft: Draft, action: Literal["undo", "reset", "unbind"], erased: list[Said]) -> None:
    """Cached answers may rest on what was erased, so they are outdated too."""
    time, traces = keeper.scribe.clock().isoformat(), tuple(said.trace for said in erased)
    audited = Audited(action=action, time=time, session=draft.address.session, messages=len(traces), traces=traces)
    draft.remember(audited, Wrote())
