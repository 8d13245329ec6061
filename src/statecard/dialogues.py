"""Streams labelled dialogues from a file, checked, so that a slip in a label is never scored or learnt."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from statecard.card.state import Json
from statecard.errors import InputError, suggest
from statecard.history import Message
from statecard.json_lines import read_records
from statecard.messages import as_json, as_time, check_history, parse, text_of

if TYPE_CHECKING:
    from statecard.schema.model import Domain, Entity

Dialogue: TypeAlias = dict[str, Any]
_Known: TypeAlias = "Mapping[str, Domain] | None"

_LABELLED_ROLE = {"intent": "user", "updates": "user", "needs": "assistant"}
LABELS = (*_LABELLED_ROLE, "offers")
"""The keys of a message that are about it, and are not sent."""
_ISO_DATE, _YEAR = re.compile(r"\d{4}-\d\d-\d\d"), re.compile(r"(?<!\d)(19|20)\d\d(?!\d)")
_FIX = 'Give one dialogue on each line, as {"messages": [{"role": "user", "content": "Hello"}]}.'


def read_dialogues(path: str | PathLike[str], domains: Iterable[Domain] | None = None) -> Iterator[Dialogue]:
    """Each dialogue, with lower-case roles, a list of spellings for every value, and its unknown keys as they were.

    One with no `id` gets its line. Given `domains`, labels must use their names, and a dialogue that lists no
    `domains` of its own gets them all.
    """
    known = None if domains is None else {domain.name: domain for domain in domains}
    place = ""
    for place, record in read_records(Path(path), _FIX):
        try:
            dialogue = _dialogue(record, known, f"line {place.rpartition(':')[2]}")
        except InputError as error:
            raise InputError(error.problem, place=f"{place}: {error.place}".rstrip(": "), fix=error.fix) from None
        yield dialogue
    if not place:
        raise InputError("the file has no dialogue", place=str(path), fix=_FIX)


def _dialogue(record: Json, known: _Known, default_id: str) -> Dialogue:
    if not isinstance(record, dict) or "messages" not in record:
        raise InputError("there is no list of `messages`", fix=_FIX)
    check_history(record["messages"])
    _check_keys(record, ("domains", "now", "probes"), "")
    given = {key: as_json(value, key) for key, value in record.items() if value is not None and key != "messages"}
    dialogue = {"id": default_id, **given}
    dialogue["domains"] = _strings(given.get("domains", list(known or ())), "domains")
    if known is not None:
        known = {name: known[_named("domain", name, known, "domains")] for name in dialogue["domains"]}
    if now := as_time(given.get("now")):
        dialogue["now"] = now.isoformat()
    dialogue["messages"] = [_message(one, known, f"messages[{at}]") for at, one in enumerate(record["messages"])]
    if "probes" in given:
        dialogue["probes"] = [_probe(one, f"probes[{at}]") for at, one in enumerate(_listed(given["probes"]))]
    return dialogue


def _message(given: Json, known: _Known, place: str) -> Message:
    message = parse(given, place)
    _check_keys(message, _LABELLED_ROLE, f"{place}.")
    for label, role in _LABELLED_ROLE.items():
        if message.get(label) and message["role"] != role:
            raise InputError(f"only {role} messages take this label", place=f"{place}.{label}", fix="Move it.")
        if message["role"] != role or (label != "intent" and message.get(label) is None):
            message.pop(label, None)
    if "intent" in message:
        message["intent"] = _intent(message["intent"], known, f"{place}.intent")
    if "updates" in message:
        message["updates"] = _updates(message["updates"], text_of(message), known, f"{place}.updates")
    if "needs" in message:
        message["needs"] = _strings(message["needs"], f"{place}.needs")
    return message


def _intent(given: Json, known: _Known, place: str) -> str | None:
    if given in (None, ""):
        return None
    if not isinstance(given, str):
        raise InputError("this is not the name of an intent", place=place, fix='Write "domain.intent", or null.')
    if known is None:
        return given
    return _named("intent", given, [f"{name}.{one}" for name, domain in known.items() for one in domain.intents], place)


def _updates(given: Json, text: str, known: _Known, place: str) -> dict[str, dict[str, list[Json] | None]]:
    if not (isinstance(given, dict) and all(isinstance(values, dict) for values in given.values())):
        fix = 'Write them as {"shop": {"order_id": ["A-10293"]}}.'
        raise InputError("updates go by domain and then by entity", place=place, fix=fix)
    for domain, values in given.items():
        for name, value in values.items():
            spellings = values[name] = None if value is None else _listed(value)
            if spellings is not None and (not spellings or None in spellings or "" in spellings):
                fix = "Give the value, or null alone to clear the entity."
                raise InputError("a spelling is missing", place=f"{place}.{domain}.{name}", fix=fix)
            if known is None:
                continue
            entities = known[_named("domain", domain, known, place)].entities
            entity = entities[_named("entity", name, entities, f"{place}.{domain}")]
            _check_spellings(entity, [str(one) for one in spellings or ()], text, f"{place}.{domain}.{name}")
    return given


def _check_spellings(entity: Entity, spellings: list[str], text: str, place: str) -> None:
    """Refuses two ways of writing a label that no card could ever agree with."""
    if entity.many and len(choices := sorted(key for key in entity.values if key in spellings)) > 1:
        fix = f'Write the whole list as one spelling: "{", ".join(choices)}".'
        raise InputError("these are not spellings of one value", place=place, fix=fix)
    if entity.type == "date" and not any(_ISO_DATE.search(one) for one in spellings):
        for one in spellings:
            if _YEAR.search(one) and one not in text:
                raise InputError(f"{one[:40]!r} is not in the form of a date", place=place, fix="Write YYYY-MM-DD.")


def _probe(given: Json, place: str) -> Json:
    if not (isinstance(given, dict) and isinstance(given.get("content"), str) and given.get("needs")):
        fix = 'Write it as {"content": "What did I order?", "needs": ["red T-shirt"]}.'
        raise InputError("a probe is a question with the strings that it needs", place=place, fix=fix)
    lists = {
        key: _strings(given.pop(key), f"{place}.{key}")
        for key in ("needs", "answer")
        if key in given and given[key] is not None
    }
    return {key: value for key, value in (given | lists).items() if value not in (None, [])}


def _listed(given: Json) -> list[Json]:
    return given if isinstance(given, list) else [given]


def _strings(given: Json, place: str) -> list[str]:
    if any(type(item) not in (str, int, float) or not str(item).strip() for item in _listed(given)):
        raise InputError("this must be a list of strings, none of them empty", place=place, fix='Write ["a", "b"].')
    return [str(item) for item in _listed(given)]


def _named(kind: str, name: str, names: Collection[str], place: str) -> str:
    if name not in names:
        raise InputError(f"no {kind} is named {name[:80]!r}", place=place, fix=suggest(name[:80], names))
    return name


def _check_keys(given: Mapping[str, Json], labels: Collection[str], place: str) -> None:
    """Unknown keys are kept, so a label in another case or number would be passed over in silence."""
    stems = {label.rstrip("s"): label for label in labels}
    for key in given:
        label = stems.get(key.strip().lower().rstrip("s"))
        if label and label not in given:
            raise InputError("there is no such label", place=place + key, fix=f"Did you mean {label!r}?")
