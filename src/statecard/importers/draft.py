"""Completes an imported schema with the choices and examples that its dialogues show."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from statecard.card.state import ANY
from statecard.importers.corpus import Data
from statecard.importers.labels import locate
from statecard.schema.markup import Example, Mention

INTENT_EXAMPLES = 8
ENTITY_EXAMPLES = 3

T = TypeVar("T")


def updates_of(message: Data) -> Iterator[tuple[str, str, list[str]]]:
    """The domain, entity and spellings of each value that a message sets."""
    for domain, changes in message.get("updates", {}).items():
        for entity, spellings in changes.items():
            if spellings and spellings != [ANY]:
                yield domain, entity, spellings


def complete(schemas: list[Data], dialogues: list[Data]) -> None:
    """Give each intent examples, each text entity examples, and each choice that lacks them its values."""
    values: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    openings: defaultdict[str, dict[str, Data]] = defaultdict(dict)
    for dialogue in dialogues:
        intent = None
        for message in dialogue["messages"]:
            for domain, entity, spellings in updates_of(message):
                values[domain, entity][spellings[0]] += 1
            if message.get("intent", intent) != intent:
                intent = message["intent"]
                if intent and _can_be_example(message["content"]):
                    openings[intent].setdefault(message["content"], message)
    for schema in schemas:
        for name, entity in schema["entities"].items():
            seen = [value for value, _ in values[schema["name"], name].most_common()]
            if entity["type"] == "choice" and "values" not in entity:
                entity.update({"values": sorted(seen)} if seen else {"type": "text"})
            elif entity["type"] == "text" and seen:
                entity["examples"] = _spread(seen, ENTITY_EXAMPLES)
        for name, task in schema["intents"].items():
            messages = list(openings[f"{schema['name']}.{name}"].values())
            # The shortest are mostly a bare "yes, please" to the assistant's suggestion.
            telling = sorted(messages, key=lambda message: -len(message["content"]))
            telling = telling[len(telling) // 10 : max(len(telling) * 2 // 3, INTENT_EXAMPLES)]
            if chosen := _spread(telling, INTENT_EXAMPLES):
                task["examples"] = [_marked(message, schema["name"]) for message in chosen]


def _can_be_example(text: str) -> bool:
    return 0 < len(text.strip()) <= 300 and not set(text) & set("[]")


def _spread(items: Sequence[T], count: int) -> list[T]:
    return list(items) if len(items) <= count else [items[index * len(items) // count] for index in range(count)]


def _marked(message: Data, domain: str) -> str:
    text = " ".join(message["content"].split())
    spans = [
        (span, entity)
        for owner, entity, spellings in updates_of(message)
        if owner == domain and (span := locate(spellings, text))
    ]
    # Where two values claim the same words, nothing says which is right.
    alone = [(span, name) for span, name in spans if sum(s < span[1] and span[0] < e for (s, e), _ in spans) == 1]
    return Example(text, tuple(Mention(entity, *span) for span, entity in sorted(alone))).markup
