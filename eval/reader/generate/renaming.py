"""Respells entity names as other schema authors would, so that the reader leans on no one style."""

from __future__ import annotations

import re
from collections.abc import Callable
from random import Random
from typing import Any

from generate.scripts import MARK, Schema

_FIELDS = ("updates", "spans", "items", "refused", "offers")
_SHORT = {
    "number": "no", "address": "addr", "quantity": "qty", "amount": "amt", "account": "acct", "date": "dt",
    "customer": "cust", "reference": "ref", "phone": "tel", "destination": "dest", "departure": "dep", "count": "cnt",
    "appointment": "appt", "delivery": "dlv", "payment": "pay", "product": "prod", "location": "loc", "name": "nm",
}  # fmt: skip
_STYLES: tuple[Callable[[list[str]], str], ...] = (
    lambda words: words[0] + "".join(map(str.title, words[1:])),
    lambda words: "".join(map(str.title, words)),
    lambda words: "_".join(_SHORT.get(word, word) for word in words),
    lambda words: "_".join(words).upper(),
    "-".join,
)


def restyle(schemas: list[Schema], dialogue: dict[str, Any], rng: Random) -> list[Schema]:
    """Return the schemas in another style, and rename the dialogue's labels in place to match."""
    return [_restyle(schema, dialogue, rng) if rng.random() < 0.3 else schema for schema in schemas]


def _restyle(schema: Schema, dialogue: dict[str, Any], rng: Random) -> Schema:
    style = rng.choice(_STYLES)
    opaque = rng.choice(("slot_", "f", "field")) if rng.random() < 0.12 else ""
    names = {
        name: f"{opaque}{index}" if opaque and "description" in entity else style(name.split("_"))
        for index, (name, entity) in enumerate(schema["entities"].items(), 1)
    }
    if len(set(names.values())) < len(names):
        return schema
    domain = schema["name"]
    for message in dialogue["messages"]:
        for labels in (message[field] for field in _FIELDS if domain in message.get(field, ())):
            labels[domain] = {names[name]: value for name, value in labels[domain].items()}
        if domain in message.get("unreadable", ()):
            message["unreadable"][domain] = [names[name] for name in message["unreadable"][domain]]

    def remark(match: re.Match[str]) -> str:
        return f"[{match[1]}]({names.get(match[3], match[3])})"

    intents = {
        name: intent
        | {
            field: [names.get(each, each) for each in intent[field]]
            for field in ("required", "optional")
            if field in intent
        }
        | {"examples": [MARK.sub(remark, example) for example in intent.get("examples", ())]}
        for name, intent in schema["intents"].items()
    }
    entities = [(names[name], entity) for name, entity in schema["entities"].items()]
    rng.shuffle(entities)
    return schema | {"intents": intents, "entities": dict(entities)}
