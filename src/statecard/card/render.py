"""The card as plain JSON, and the JSON Schema of that form."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from statecard.card.state import ANY, Card, Json, Receipt, Values

if TYPE_CHECKING:
    from statecard.schema.model import Domain, Entity

_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<\x85\u2028\u2029"}
_FORMS: dict[str, Json] = {
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "boolean": {"type": "boolean"},
    "date": {"type": "string", "format": "date"},
    "time": {"type": "string", "pattern": r"^\d\d:\d\d$"},
    "money": {
        "type": "object",
        "properties": {"amount": {"type": "number"}, "currency": {"type": ["string", "null"]}},
        "required": ["amount", "currency"],
    },
}


def as_dict(card: Card, domains: Collection[str] | None = None) -> dict[str, Json]:
    """The parts of the card that hold something, with the values of `domains` only where those are given."""
    entities = _plain(card.entities, domains)
    shown = {name for values in entities.values() for name in values}
    parts = {
        "intent": card.intent and f"{card.domain}.{card.intent}",
        "missing": list(card.missing),
        "profile": {name: held.value for name, held in card.profile.items() if name not in shown},
        "entities": entities,
        "unsure": _plain(card.guesses, domains),
        "records": card.records,
        "receipts": [receipt_as_dict(receipt) for receipt in card.receipts],
        "on_behalf_of": card.relation,
        "other_people": _plain(card.relations, None),
        "preferences": list(card.preferences),
    }
    return {name: part for name, part in parts.items() if part} | work_as_dict(card)


def work_as_dict(card: Card) -> dict[str, Json]:
    """The tasks and the conflicts, which no message holds."""
    parts = {
        "tasks": {name: {"stage": task.stage, "artifacts": task.artifacts} for name, task in card.tasks.items()},
        "conflicts": {f"{conflict.domain}.{conflict.entity}": conflict.values for conflict in card.conflicts},
    }
    return {name: part for name, part in parts.items() if part}


def receipt_as_dict(receipt: Receipt) -> dict[str, Json]:
    outcome = {"result": receipt.result} if receipt.result else {}
    return {"tool": receipt.tool, "with": receipt.arguments, **({} if receipt.ok else {"failed": True}), **outcome}


def to_json(data: Json) -> str:
    """One compact line with no `<`, so that no value can close a tag around it."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).translate(_ESCAPES)


def render(card: Card, domains: Collection[str] | None = None) -> str:
    return to_json(as_dict(card, domains))


def json_schema(domains: Iterable[Domain]) -> dict[str, Json]:
    """The JSON Schema of `as_dict` for a card of these domains."""
    domains = tuple(domains)
    values = _object({d.name: _object({name: _form(e) for name, e in d.entities.items()}) for d in domains})
    by_key = {"type": "object", "additionalProperties": {"type": "object"}}
    text = {"type": "string"}
    receipt = _object({"tool": text, "with": {"type": "object"}, "failed": {"const": True}, "result": text})
    parts = {
        "intent": {"enum": [f"{domain.name}.{intent}" for domain in domains for intent in domain.intents]},
        "missing": {"type": "array", "items": text},
        "profile": {"type": "object"},
        "entities": {"$ref": "#/$defs/values"},
        "unsure": {"$ref": "#/$defs/values"},
        "records": _object({kind: by_key for domain in domains for kind in domain.records}),
        "receipts": {"type": "array", "items": receipt},
        "on_behalf_of": text,
        "other_people": by_key,
        "preferences": {"type": "array", "items": text},
        "tasks": by_key,
        "conflicts": by_key,
    }
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "State card"}
    return {**head, **_object(parts), "$defs": {"values": values}}


def _plain(values: Values, domains: Collection[str] | None) -> dict[str, dict[str, Json]]:
    return {
        domain: {name: held.value for name, held in group.items()}
        for domain, group in values.items()
        if domains is None or domain in domains
    }


def _object(properties: dict[str, Json]) -> dict[str, Json]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _form(entity: Entity) -> Json:
    one = {"enum": list(entity.values)} if entity.type == "choice" else _FORMS.get(entity.type, {"type": "string"})
    form = {"type": "array", "items": one} if entity.many else one
    return {"description": entity.description, "anyOf": [form, {"const": ANY}]}
