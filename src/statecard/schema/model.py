"""What can be said: a domain's intents, entities, records and tools."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from statecard.errors import suggest
from statecard.schema.fields import (
    AnyCase,
    Choices,
    Duration,
    Examples,
    Fault,
    Name,
    Pattern,
    Several,
    Text,
    Timezone,
    Tokens,
    Words,
    at_most,
)

EntityType = Literal[
    "text", "pattern", "email", "phone", "choice", "integer", "number", "boolean", "date", "time", "money"
]
_NUMERIC = ("integer", "number", "money")
_TYPES_OF_KEY = {"pattern": ("pattern",), "values": ("choice",), "prefer": ("date",), "min": _NUMERIC, "max": _NUMERIC}


class _Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """A key with nothing after it is as good as absent, unless it is misspelt."""
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}
        return {} if data is None else data


class Entity(_Part):
    """A value that the card can hold."""

    type: Annotated[EntityType, AnyCase] = Field(description="How the value is recognised and normalised.")
    description: Text = Field("", description="What the value means. It helps to tell entities apart.")
    examples: Several[Words] = Field((), description="Sample values, as users write them.")
    pattern: Pattern | None = Field(None, description="For type pattern: a regular expression for one whole id.")
    values: Choices = Field({}, description="For type choice: a list of keys, or each key with its synonyms.")
    min: float | None = Field(None, description="For numbers and money: the least value.")
    max: float | None = Field(None, description="For numbers and money: the greatest value.")
    prefer: Annotated[Literal["future", "past"], AnyCase] = Field(
        "future", description="For type date: which way a bare weekday or day of the month points."
    )
    many: bool = Field(False, description="Holds a list of values.")
    scope: Annotated[Literal["session", "user"], AnyCase] = Field(
        "session", description="With user, the value is in the user's profile, across sessions."
    )
    sensitive: bool = Field(False, description="Masked in reports.")
    threshold: float | None = Field(None, ge=0, le=1, description="The confidence that a value needs, for this entity.")
    critical: bool = Field(False, description="Writes from two devices that did not see each other are a conflict.")
    event: Name | None = Field(None, description="The name of an event that is recorded when the value changes.")

    @model_validator(mode="after")
    def _keys_suit_the_type(self) -> Self:
        for key, types in _TYPES_OF_KEY.items():
            if self.type not in types and getattr(self, key) != Entity.model_fields[key].default:
                fix = f"Remove it, or set the type to {' or '.join(types)}."
                raise Fault(f"an entity of type {self.type} takes no {key!r}", key, fix=fix)
        if self.type == "pattern" and self.pattern is None:
            raise Fault("the entity has no pattern", fix=r"Add one, such as pattern: '[A-Z]-\d{5}'.")
        if self.type == "choice" and not self.values:
            raise Fault("the choice has no values", fix="Add them, such as values: [small, large].")
        if self.type == "boolean" and self.many:
            raise Fault("a boolean cannot hold a list", "many", fix="Remove it, or use a choice.")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise Fault(f"min ({self.min:g}) is above max ({self.max:g})", "min", fix="Swap or correct them.")
        return self


class Budget(_Part):
    """Ceilings in tokens. What is left out stays as the pipeline has it."""

    total: int | None = Field(None, gt=0, description="The newest user message and all before it.")
    profile: Tokens | None = Field(None, description="The user's profile.")
    card: Tokens | None = Field(None, description="The state card.")
    summary: Tokens | None = Field(None, description="The rolling summary.")
    recalled: Tokens | None = Field(None, description="What is recalled for the question.")
    recent: Tokens | None = Field(None, description="The recent turns.")


def _total(value: Any) -> Any:
    return {"total": value} if isinstance(value, str | int | float) else value


class Intent(_Part):
    """A task that a user may have under way."""

    description: Text = Field("", description="What the user wants.")
    examples: Examples = Field((), description="What a user might say. [words](entity) marks an entity.")
    required: Several[Name] = Field((), description="Entities that show on the card as missing while they are empty.")
    optional: Several[Name] = Field((), description="Other entities that the task takes.")
    budget: Annotated[Budget, BeforeValidator(_total, json_schema_input_type=Budget | int)] | None = Field(
        None, description="The token budget during this task: a total, or ceilings by section."
    )
    output_budget: int | None = Field(None, gt=0, description="Tokens for the reply, for the caller to pass on.")
    cache: Duration | None = Field(None, description="How long an answer may be served again, such as 10m.")
    event: Name | None = Field(None, description="The name of an event that is recorded when this task starts.")
    recall_events: bool = Field(False, description="Recall the user's past events during this task.")


class Record(_Part):
    """A kind of business object that tools return."""

    key: Words = Field(description="A JSON object with this field is one record.")
    keep: Several[Words] = Field((), description="The fields that go on the card.")


class Tool(_Part):
    """What a tool's calls mean for the card and the cache."""

    cache: Duration | None = Field(None, description="How long a result stays fresh, such as 5m.")
    effect: Annotated[Literal["read", "write"], AnyCase] = Field(
        "read", description="A write is never cached, and a short receipt outlives the call."
    )
    sets: dict[Name, Words] = Field({}, description="For each entity, its path in the JSON result.")

    @model_validator(mode="after")
    def _writes_are_not_cached(self) -> Self:
        if self.effect == "write" and self.cache:
            raise Fault("a tool that writes is never cached", "cache", fix="Remove 'cache'.")
        return self


def _language_of_wording(fields: dict[str, Any]) -> Literal["en", "zh"]:
    intents = fields.get("intents", {}).values()
    texts = [example.text for intent in intents for example in intent.examples]
    texts = texts or [fields.get("name", "") + fields.get("description", ""), *fields.get("entities", {})]
    return "zh" if 2 * sum(bool(re.search("[\u4e00-\u9fff]", text)) for text in texts) >= len(texts) else "en"


class Domain(_Part):
    """One statecard domain."""

    name: Name = Field(description="Unique among the domains of a pipeline.")
    description: Text = Field("", description="What the domain is about.")
    timezone: Timezone | None = Field(None, description="IANA time zone, for a message time that has no offset.")
    intents: Annotated[dict[Name, Intent], at_most(2_000)] = Field(
        {}, description="The tasks that a user may have under way."
    )
    entities: Annotated[dict[Name, Entity], at_most(1_000)] = Field(
        {}, description="The values that the card can hold."
    )
    records: dict[Name, Record] = Field({}, description="Business objects that tools return.")
    tools: dict[Words, Tool] = Field({}, description="Tools, by the name that the model calls.")
    language: Annotated[Literal["en", "zh"], AnyCase] = Field(
        default_factory=_language_of_wording, description="By default, the language of the examples."
    )

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        if "." in self.name:
            fix = "Use an underscore: in labels a dot parts the domain from the intent."
            raise Fault("a domain's name cannot hold a dot", "name", fix=fix)
        for entity, path in self._references():
            if entity not in self.entities:
                fix = suggest(entity, self.entities) if self.entities else "Define it under 'entities'."
                raise Fault(f"no entity is named {entity!r}", *path, fix=fix)
        return self

    def _references(self) -> Iterator[tuple[str, tuple[str | int, ...]]]:
        for name, intent in self.intents.items():
            for key, entities in (("required", intent.required), ("optional", intent.optional)):
                yield from ((entity, ("intents", name, key, index)) for index, entity in enumerate(entities))
            for index, example in enumerate(intent.examples):
                yield from ((mention.entity, ("intents", name, "examples", index)) for mention in example.mentions)
        for name, tool in self.tools.items():
            yield from ((entity, ("tools", name, "sets", entity)) for entity in tool.sets)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the content: the same in every process, whatever the file's layout and comments."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:32]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Domain) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        copy = super().model_copy(update=update, deep=deep)
        vars(copy).pop("fingerprint", None)
        return copy
