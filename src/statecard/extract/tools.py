"""What a tool's result does to the card: records, receipts and the entities that the tool sets. No model is used."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from statecard.card.advance import apply
from statecard.card.reading import Update
from statecard.card.state import Card, Json, Receipt, Value
from statecard.extract.typed import typed
from statecard.history import Call

if TYPE_CHECKING:
    from statecard.extract.values.recogniser import Recogniser
    from statecard.schema.model import Domain

Records: TypeAlias = Mapping[str, Mapping[str, Mapping[str, Json]]]

MAX_RECORDS = 500
"""Of each kind. Every turn keeps its card, so without a limit a long history would take quadratic memory."""
MAX_RECEIPTS = 20
_SHORT = 80
_DEPTH = 32
_ERROR_TEXT = re.compile(
    r"\W*(?:\w*(?:error|exception)|fail(?:ed|ure)?|traceback|cannot|can't|could not|unable|denied)\b"
    r"|\W*(?:错误|无法|不能)|[^\n,，。]{0,30}(?:\bfailed\b|失败)",
    re.IGNORECASE,
)


class ToolReader:
    def __init__(self, domains: Mapping[str, Domain]) -> None:
        self._domains = domains
        self._kinds = [(kind, record) for domain in domains.values() for kind, record in domain.records.items()]

    def read(self, card: Card, call: Call, text: str, turn: int, *, flagged: bool = False) -> Card:
        """The card after the result `text` of `call`. `flagged` says that the caller marked it as an error."""
        owners = [domain for domain in self._domains.values() if call.name in domain.tools]
        if not owners and not self._kinds:
            return card
        writes = any(domain.tools[call.name].effect == "write" for domain in owners)
        result, arguments = loaded(text), loaded(call.arguments)
        arguments = arguments if isinstance(arguments, dict) else {}
        ok = not flagged and not is_error(result, writes)
        sights = list(self._sights(result)) if ok else []
        updates = [u for domain in owners for u in self._sets(domain, call.name, result, turn)] if ok else []
        records, receipts = card.records, card.receipts
        if writes:
            short = {name: value for name, value in arguments.items() if len(str(value)) <= _SHORT}
            said = "" if any(fields for *_, fields in sights) else _excerpt(result)
            receipts = (*receipts, Receipt(call.name, short, ok, turn, said))[-MAX_RECEIPTS:]
            if ok:
                records = self._outdate(records, call.name, arguments, {key for _, key, _ in sights})
                updates = [*_doubts(card, arguments, self._domains), *updates]
        else:
            # A lookup that was issued beside a write may have run before it.
            written = {word for r in receipts if r.ok and r.turn > call.turn for word in _scalars(r.arguments)}
            sights = [sight for sight in sights if sight[1] not in written]
        if sights or writes:
            card = replace(card, records=_with_sights(records, sights), receipts=receipts)
        return apply(card, updates, self._domains, turn) if updates else card

    def _sights(self, result: Json) -> Iterator[tuple[str, str, dict[str, Json]]]:
        for found in _walk(result):
            if isinstance(found, dict):
                for kind, record in self._kinds:
                    if type(key := found.get(record.key)) in (str, int) and key != "":
                        fields = {path: value for path in record.keep if (value := _at(found, path)) is not None}
                        yield kind, str(key), fields

    def _outdate(self, records: Records, tool: str, arguments: dict[str, Json], seen: set[str]) -> Records:
        """Drop the records that a write names or, where it names none of a kind, that it seems to be about."""
        named = set(_scalars(arguments)) | seen
        kept = {kind: {key: r for key, r in group.items() if key not in named} for kind, group in records.items()}
        for kind, record in self._kinds:
            unnamed = not seen and record.key not in arguments and kept.get(kind) == records.get(kind)
            if unnamed and (not arguments or kind.lower() in tool.lower() or arguments.keys() & set(record.keep)):
                kept.pop(kind, None)
        return {kind: group for kind, group in kept.items() if group}

    def _sets(self, domain: Domain, tool: str, result: Json, turn: int) -> Iterator[Update]:
        for name, path in domain.tools[tool].sets.items():
            found = _at(result, path)
            if found is None:
                continue
            if (value := typed(found, domain, name, self.recogniser)) is None:
                yield Update(domain.name, name, "doubt")
            else:
                yield Update(domain.name, name, "set", Value(value, _excerpt(found), 1.0, "tool", turn=turn))

    @cached_property
    def recogniser(self) -> Recogniser:
        from statecard.extract.values.recogniser import Recogniser

        return Recogniser(tuple(self._domains.values()))


def loaded(text: str) -> Json:
    """The JSON in a tool's result, or else the text itself."""
    try:
        return json.loads(text, parse_constant=lambda _: None, parse_float=_finite)
    except (ValueError, RecursionError):
        return text


def _finite(text: str) -> float | None:
    return number if math.isfinite(number := float(text)) else None


def is_error(result: Json, writes: bool = False) -> bool:
    if not isinstance(result, dict):
        return result is False or (isinstance(result, str) and bool(_ERROR_TEXT.match(result)))
    if any(result.get(key) for key in ("error", "errors", "is_error", "isError", "errcode", "error_code")):
        return True
    # A lookup may rightly find a payment whose status is "failed".
    statuses = ("error", "failed", "failure", "fail", "rejected", "失败") if writes else ("error",)
    return any(result.get(key) is False for key in ("ok", "success")) or str(result.get("status")).lower() in statuses


def _doubts(card: Card, arguments: dict[str, Json], domains: Mapping[str, Domain]) -> Iterator[Update]:
    """Values from a lookup that a write sets to something else."""
    for domain, values in card.entities.items():
        for name, held in values.items():
            paths = [tool.sets[name] for tool in domains[domain].tools.values() if name in tool.sets]
            fields = {name, f"new_{name}", *(path.rpartition(".")[2] for path in paths)}
            if held.source == "tool" and any(arguments[field] != held.value for field in fields & arguments.keys()):
                yield Update(domain, name, "doubt")


def _with_sights(records: Records, sights: list[tuple[str, str, dict[str, Json]]]) -> Records:
    changed = {kind: dict(records.get(kind, {})) for kind in dict.fromkeys(kind for kind, *_ in sights)}
    for kind, key, fields in sights:
        older = changed[kind].pop(key, {})
        # An object with none of the kept fields only refers to the record, as an order names its customer.
        changed[kind][key] = fields or older
    return {**records, **{kind: dict(list(group.items())[-MAX_RECORDS:]) for kind, group in changed.items()}}


def _walk(value: Json, depth: int = 0) -> Iterator[Json]:
    """Every value inside, with an object after what it holds, so that its own fields count last."""
    if isinstance(value, dict | list) and depth < _DEPTH:
        for item in value.values() if isinstance(value, dict) else value:
            yield from _walk(item, depth + 1)
    yield value


def _scalars(value: Json) -> Iterator[str]:
    return (str(found) for found in _walk(value) if type(found) in (str, int))


def _at(value: Json, path: str) -> Json:
    """The value at a path such as `contact.email` or `orders[0].id`, or None."""
    if isinstance(value, dict) and path in value:
        return value[path]
    for step in re.findall(r"[^.\[\]]+", path.removeprefix("$")):
        if isinstance(value, list) and step.isdecimal() and int(step) < len(value):
            value = value[int(step)]
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def _excerpt(value: Json) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text if len(text) <= _SHORT else text[:_SHORT] + "…"
