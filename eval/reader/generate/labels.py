"""Plays a script through, and writes it as a labelled dialogue with the extra labels that training uses."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from generate.scripts import Line, Mark, Schema, Script, ScriptError

Message = dict[str, Any]
Slot = tuple[str, str]

NOW = "2025-03-12T10:00:00+00:00"
DIRECTIVE = re.compile(r"([@-]?)([^<!?=]+?)(?:([<!?]|[+-]?=)(.*))?")


class _Value(NamedTuple):
    op: str
    spellings: list[str]
    span: list[int] | None = None


class _Offer(NamedTuple):
    message: Message
    values: list[_Value]


def label(script: Script, schemas: Sequence[Schema], name: str) -> dict[str, Any]:
    """Raise `ScriptError` at the first line that does not fit the schemas or the lines before it."""
    play = _Play(script.domains[0], {schema["name"]: schema for schema in schemas})
    messages = [play.read(line) for line in script.lines]
    return {"id": name, "domains": list(script.domains), "now": NOW, "messages": messages}


def _put(message: Message, field: str, slot: Slot, value: Any) -> None:
    message.setdefault(field, {}).setdefault(slot[0], {})[slot[1]] = value


class _Play:
    def __init__(self, home: str, schemas: dict[str, Schema]) -> None:
        self.home = home
        self.schemas = schemas
        self.intent: str | None = None
        self.held: dict[Slot, list[str]] = {}
        self.offers: dict[Slot, _Offer] = {}
        self.number = 0

    def read(self, line: Line) -> Message:
        self.number = line.number
        text = ""
        values: dict[Slot, list[_Value]] = {}
        message: Message = {"role": line.role, "content": ""}
        for part in line.parts:
            if isinstance(part, str):
                text += "" if part in "{}" else part
                continue
            slot = self._find(part.entity, "entities")
            span = [len(text), len(text) + len(part.words)]
            text += part.words
            if not part.stance:
                values.setdefault(slot, []).append(self._value(slot, part, span))
            elif (
                part.stance == "!"
                and line.role == "user"
                and slot[1] not in message.get("refused", {}).get(slot[0], ())
            ):
                _put(message, "refused", slot, self._value(slot, part, span).spellings)
        message["content"] = text
        if line.role == "assistant":
            self._offer(message, values, line)
        else:
            self._answer(message, values, line)
        return message

    def _offer(self, message: Message, values: dict[Slot, list[_Value]], line: Line) -> None:
        if line.directives:
            raise ScriptError(self.number, "only a U line takes directives")
        message["offers"] = {}
        for slot, offered in values.items():
            self.offers[slot] = _Offer(message, offered)
            self._single_out(slot, offered if self._many(slot) else offered[:1])

    def _single_out(self, slot: Slot, values: list[_Value]) -> None:
        """Say which of the assistant's latest offers for an entity is the one that counts."""
        message = self.offers[slot].message
        listed = [", ".join(sorted({value.spellings[0] for value in values}))]
        _put(message, "offers", slot, listed if len(values) > 1 else values[0].spellings)
        _put(message, "spans", slot, values[0].span)

    def _answer(self, message: Message, values: dict[Slot, list[_Value]], line: Line) -> None:
        before = dict(self.held)
        for slot, said in values.items():
            _put(message, "spans", slot, said[-1].span)
            if self._many(slot):
                _put(message, "items", slot, [[value.op, value.spellings[0], *(value.span or ())] for value in said])
            elif slot in self.offers:
                offered = self.offers[slot].values
                if same := [value for value in offered if value.spellings[0].lower() == said[-1].spellings[0].lower()]:
                    self._single_out(slot, same[:1])
        for directive in line.directives:
            self._direct(directive, message, values, before)
        for slot, said in values.items():
            self._apply(slot, said)
        for slot in {**before, **self.held}:
            old, new = before.get(slot), self.held.get(slot)
            if new != [] and (old or [""])[0].lower() != (new or [""])[0].lower():
                _put(message, "updates", slot, new)
        message["intent"] = self.intent
        message["remark"] = "{" in line.parts

    def _direct(
        self, directive: str, message: Message, values: dict[Slot, list[_Value]], before: dict[Slot, list[str]]
    ) -> None:
        match = DIRECTIVE.fullmatch(directive)
        if not match or bool(match[1]) == bool(match[3]):
            raise ScriptError(self.number, f"{directive!r} is no directive")
        prefix, name, op, argument = match.groups("")
        if prefix == "@":
            self.intent = None if name == "none" else ".".join(self._find(name, "intents"))
            return
        slot = self._find(name, "entities")
        if prefix == "-":
            self.held.pop(slot, None)
        elif op == "?":
            self.held[slot] = []
            message.setdefault("unreadable", {}).setdefault(slot[0], []).append(slot[1])
        elif op == "!":
            _put(message, "refused", slot, self._offered(slot, argument)[0].spellings)
        elif op != "<":
            values.setdefault(slot, []).append(self._value(slot, Mark("", "", name, op, argument)))
        elif argument and not argument.isdigit():
            source = self._find(argument, "entities")
            spellings = before.get(source) or (values[source][-1].spellings if source in values else None)
            if not spellings:
                raise ScriptError(self.number, f"{argument!r} holds no value to carry")
            values.setdefault(slot, []).append(_Value("=", spellings))
        else:
            taken = self._offered(slot, argument)
            if not self._many(slot) and len({value.spellings[0] for value in taken}) > 1:
                raise ScriptError(self.number, f"several values were offered: write {name}<1 or {name}<2")
            taken = taken if self._many(slot) else taken[:1]
            self._single_out(slot, taken)
            values[slot] = taken + values.get(slot, [])

    def _offered(self, slot: Slot, position: str) -> list[_Value]:
        values = self.offers[slot].values if slot in self.offers else []
        values = values[int(position) - 1 : int(position)] if position.isdigit() else values
        if not values:
            raise ScriptError(self.number, f"the assistant made no such offer for {slot[1]!r}")
        return values

    def _apply(self, slot: Slot, values: list[_Value]) -> None:
        if not self._many(slot):
            self.held[slot] = values[-1].spellings
            return
        held = self.held.pop(slot, None)
        replaced = not held or any(value.op == "=" for value in values)
        items = set(held[0].split(", ")) - {"any"} if held and not replaced else set()
        for value in values:
            item = {value.spellings[0]}
            items = items - item if value.op == "-=" else items | item
        if items:
            self.held[slot] = [", ".join(sorted(items))]

    def _value(self, slot: Slot, mark: Mark, span: list[int] | None = None) -> _Value:
        entity = self._entity(slot)
        if mark.op in ("+=", "-=") and not entity.get("many"):
            raise ScriptError(self.number, f"{slot[1]!r} is not a list")
        keys = {"true": [], "false": []} if entity["type"] == "boolean" else entity.get("values", {})
        if mark.key == "any" or (mark.key and not keys and entity.get("many")):
            key = mark.key
        elif keys:
            wanted = (mark.key or mark.words).lower().replace("_", " ")
            found = [key for key in keys if key.lower().replace("_", " ") == wanted]
            found += [key for key in keys if not mark.key and wanted in map(str.lower, keys[key])]
            if not found and not (mark.stance and not mark.key):
                raise ScriptError(self.number, f"{slot[1]!r} has no key {wanted!r}: write =KEY, one of {list(keys)}")
            key = found[0] if found else mark.words
        elif mark.key:
            raise ScriptError(self.number, f"{slot[1]!r} is no choice or boolean, and takes no key")
        else:
            key = mark.words
        return _Value(mark.op or "=", list(dict.fromkeys(filter(None, (key, mark.words)))), span)

    def _find(self, reference: str, section: str) -> Slot:
        domain, _, name = reference.rpartition(".")
        domain = domain or self.home
        if name not in self.schemas.get(domain, {}).get(section, ()):
            raise ScriptError(self.number, f"{reference!r} is not among the {section} of {list(self.schemas)}")
        return domain, name

    def _entity(self, slot: Slot) -> dict[str, Any]:
        entity: dict[str, Any] = self.schemas[slot[0]]["entities"][slot[1]]
        return entity

    def _many(self, slot: Slot) -> bool:
        return bool(self._entity(slot).get("many"))
