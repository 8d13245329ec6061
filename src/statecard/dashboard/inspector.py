"""One call of a session: the card that it had, and what became of each message. It only reads, and it masks."""

from __future__ import annotations

from statecard.card.mask import Mask
from statecard.card.render import as_dict, render
from statecard.card.state import Json
from statecard.dashboard.masking import Masker, masked
from statecard.durable.keeper import Address, Keeper, decoded
from statecard.errors import InputError
from statecard.history import Call, Turn
from statecard.pipeline import Pipeline
from statecard.prepared import describe
from statecard.store.base import Cursor, Store
from statecard.store.records import Said
from statecard.usage.plan import replay
from statecard.usage.record import Usage

_TURNS_SHOWN = 200
_TEXT_SHOWN = 1500


class Inspector:
    def __init__(self, pipeline: Pipeline, store: Store) -> None:
        self._domains, self._store = pipeline.scribe.domains, store
        self._keeper, self._masker = Keeper(store, pipeline.scribe), Masker(self._domains)

    def inspect(self, call: Usage) -> dict[str, Json]:
        address = Address(call.session, call.user)
        self._check_schemas(address)
        journal = self._keeper.load(address).journal
        if call.trace_id not in journal.traces:
            fix = "They were never stored, or were edited, erased or expired since, or --store names another store."
            raise InputError("The store does not hold the messages of this call", fix=fix)
        turns = journal.turns[: len(journal.traces) - journal.traces[::-1].index(call.trace_id)]
        prompt = replay(call.plan, turns) if call.plan else None
        fates = prompt.fates if prompt else ("",) * len(turns)
        sent = prompt.placed if prompt else {}
        shown = [turn for turn in turns if turn.index in sent or turn.index >= len(turns) - _TURNS_SHOWN]
        texts = [text for turn in shown for text in (turn.text, *(call.arguments for call in _calls(turn)))]
        mask = self._masker.mask(journal.turns, journal.last.card, [*texts, render(turns[-1].card)])
        return {
            "card": mask.data(as_dict(turns[-1].card)),
            "why": prompt.explain() if prompt else "",
            "turns": [_turn(turn, mask) | {"fate": fates[turn.index]} for turn in shown],
            "hidden": len(turns) - len(shown),
        }

    def _check_schemas(self, address: Address) -> None:
        """Without the schemas that a session was read with, there is no knowing what in it is sensitive."""
        [log] = self._store.read(Cursor(address.log))
        readings = [each.reading for each in decoded(log, "the session") if isinstance(each, Said) and each.reading]
        used = {name for reading in readings for name in (reading.domain, *(u.domain for u in reading.updates)) if name}
        if (missing := sorted(used - self._domains.keys())) or (readings and not self._domains):
            problem = "This session is hidden, since its sensitive values cannot be masked without its schemas"
            raise InputError(
                f"{problem} ({', '.join(missing)})" if missing else problem, fix="Give them with --schema."
            )


def _calls(turn: Turn) -> tuple[Call, ...]:
    return turn.setting.waiting if turn.role == "assistant" else ()


def _turn(turn: Turn, mask: Mask) -> dict[str, Json]:
    calls = [f"{call.name}({masked(call.arguments, mask)})" for call in _calls(turn)]
    text = "\n".join(filter(None, [masked(turn.text, mask), *calls]))
    return {
        "index": turn.index,
        "role": turn.role,
        "text": text[:_TEXT_SHOWN] + "…" * (len(text) > _TEXT_SHOWN),
        "reading": "\n".join(describe(turn.reading, mask)) if turn.reading else "",
    }
