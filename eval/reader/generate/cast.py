"""What the simulator needs to know of a domain: its entities and intents, and the words that go with each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from generate.grammar import Rule
from generate.scripts import Schema
from generate.values import Value


@dataclass(eq=False, slots=True)
class Role:
    reference: str
    """`domain.entity`. Empty for something that people mention but the schema has no entity for."""
    entity: dict[str, Any]
    kind: str
    """Roles of one kind take the same values, so that only the words around a value tell them apart."""
    cues: dict[str, Rule]
    """`noun` names it, `tell` is a sentence and `frag` a phrase that gives it, `ask` asks for it. A boolean has `yes`
    and `no` sentences, and an `ask` to which "yes" means true."""
    draw: Callable[[], Value]
    fact: bool
    """A fact is reported, like an order number. The rest is wished for, and so can be offered, refused or left open."""
    lone: bool = False
    """Whether it is the only one of its kind in its domain."""

    @property
    def many(self) -> bool:
        return bool(self.entity.get("many"))

    @property
    def boolean(self) -> bool:
        return bool(self.entity["type"] == "boolean")

    @property
    def evident(self) -> bool:
        """Whether a value, with no word about it, can only be meant for this role."""
        return self.lone and self.kind not in ("integer", "money") and not (self.fact and self.entity["type"] == "text")

    @property
    def plain(self) -> bool:
        return not self.many and not self.boolean


@dataclass(eq=False, slots=True)
class Task:
    reference: str
    roles: list[Role]
    opening: Callable[[], str]
    """Script text that starts the task."""
    extensible: bool = False
    """Whether a `frag` can follow the opening directly."""


@dataclass(eq=False, slots=True)
class Cast:
    schema: Schema
    roles: list[Role]
    tasks: list[Task]
    strays: list[Role] = field(default_factory=list)
    desk: list[Role] = field(default_factory=list)
    """What a support agent asks for to identify a customer, in the schema or not."""

    def __post_init__(self) -> None:
        kinds = Counter(role.kind for role in self.roles)
        for role in self.roles:
            role.lone = kinds[role.kind] == 1


def kind_of(entity: dict[str, Any]) -> str:
    return "integer" if entity["type"] == "number" else str(entity["type"])
