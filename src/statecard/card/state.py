"""The state card: what we believe after a message."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

Json: TypeAlias = Any
Source: TypeAlias = Literal["user", "assistant", "tool", "app"]

ANY = "any"
"""The value of an entity about which the user does not mind, whatever its type."""


@dataclass(frozen=True, slots=True)
class Value:
    """One entity's value, with the words that it came from."""

    value: Json
    text: str
    confidence: float
    source: Source = "user"
    span: tuple[int, int] | None = None
    """Where `text` stands in the text of message `turn`."""
    turn: int | None = None
    locked: bool = False


Values: TypeAlias = Mapping[str, Mapping[str, Value]]
"""Values by domain, then by entity."""


@dataclass(frozen=True, slots=True)
class Activity:
    """When a domain was last spoken of, and to what end."""

    turn: int
    intent: str | None = None


@dataclass(frozen=True, slots=True)
class Receipt:
    """What is left of a call to a tool with `effect: write`."""

    tool: str
    arguments: Mapping[str, Json]
    """Its short arguments only."""
    ok: bool
    """False where the result reports an error."""
    turn: int
    result: str = ""
    """The start of what the tool said, unless that is on the card as a record."""


@dataclass(frozen=True, slots=True)
class Task:
    """Long-running work that the application tracks."""

    stage: str
    artifacts: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Conflict:
    """Writes to a critical entity from devices that did not see each other."""

    domain: str
    entity: str
    values: Mapping[str, Json]
    """By device. None is a cleared value."""


@dataclass(frozen=True, slots=True)
class Card:
    """Cards share their unchanged parts with earlier ones, so nothing in a card may be changed in place."""

    domain: str | None = None
    intent: str | None = None
    entities: Values = field(default_factory=dict)
    """The values that we stand behind."""
    guesses: Values = field(default_factory=dict)
    """Values under the threshold, and old ones that an unsure turn may have changed."""
    offers: Values = field(default_factory=dict)
    """What the assistant last proposed for each entity, which a later turn may accept."""
    missing: tuple[str, ...] = ()
    records: Mapping[str, Mapping[str, Mapping[str, Json]]] = field(default_factory=dict)
    """What tools returned, by kind and then by key. The one seen last comes last."""
    receipts: tuple[Receipt, ...] = ()
    profile: Mapping[str, Value] = field(default_factory=dict)
    """The `scope: user` entities by name and, as `avoid_<entity>`, the choices that the user keeps refusing."""
    refusals: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """How often each choice was turned down, by entity."""
    activity: dict[str, Activity] = field(default_factory=dict)
    """By domain. The one touched last comes last."""
    relation: str | None = None
    """Whose task this is, where it is not the user's own: "wife" after "my wife's order"."""
    relations: Values = field(default_factory=dict)
    """Other people's `scope: user` values, by relation and then by entity."""
    preferences: tuple[str, ...] = ()
    """Standing wishes that no entity holds, in the user's words. Only sessions fill this and the fields below."""
    tasks: Mapping[str, Task] = field(default_factory=dict)
    conflicts: tuple[Conflict, ...] = ()
