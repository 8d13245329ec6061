"""The kinds of field that schemas are made of, each in every form that people write it."""

from __future__ import annotations

import re
from datetime import timedelta
from typing import Annotated, Any, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from pydantic import (
    AfterValidator,
    BeforeValidator,
    FailFast,
    Field,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
)

from statecard.errors import SchemaError, suggest
from statecard.schema.markup import Example, parse_example
from statecard.schema.patterns import compile_pattern

MAX_TEXT = 2_000
"""The longest example, description or pattern, in characters."""

_SECONDS = {"s": 1, "m": 60, "h": 3_600, "d": 86_400, "w": 604_800}
_DURATION = re.compile(r"(\d{1,6}(?:\.\d{1,3})?) ?([smhdw]|(?:sec|second|min|minute|hour|day|week)s?)")

T = TypeVar("T")


class Fault(SchemaError):
    """A fault that a validator found further down, at the keys in `path`."""

    def __init__(self, problem: str, *path: str | int, fix: str) -> None:
        super().__init__(problem, fix=fix)
        self.path = path


def _name(name: str) -> str:
    if not name.isprintable() or set(name) & set("[]"):
        raise SchemaError(f"{name!r} cannot be a name", fix="Use letters, digits and underscores, in any script.")
    return name


def _listed(value: Any) -> Any:
    """One item stands for a list of one."""
    return () if value is None else (value,) if isinstance(value, str | int | float) else value


def _lines(value: Any) -> Any:
    """Rasa writes examples as one block of text, with a dash before each."""
    if isinstance(value, str):
        return [line.strip().removeprefix("- ") for line in value.splitlines() if line.strip()]
    return value


def _example(value: Any) -> Example:
    if isinstance(value, Example):
        return value
    if not isinstance(value, str):
        raise SchemaError("an example must be text", fix="Put it in quotes.")
    if len(value) > MAX_TEXT:
        raise SchemaError(f"the example is longer than {MAX_TEXT:,} characters", fix="Shorten it.")
    return parse_example(value)


def _duration(value: Any) -> timedelta:
    if isinstance(value, timedelta):
        return value
    if not (match := _DURATION.fullmatch(str(value).lower())) or not float(match[1]):
        raise SchemaError(f"{value!r} is not a length of time", fix="Give a number and a unit: 30s, 5m, 2h or 7d.")
    return timedelta(seconds=float(match[1]) * _SECONDS[match[2][0]])


def _spell_duration(duration: timedelta) -> str:
    seconds = duration.total_seconds()
    unit = next((unit for unit in "wdhm" if seconds % _SECONDS[unit] == 0), "s")
    return f"{seconds / _SECONDS[unit]:.9g}{unit}"


def _pattern(pattern: str) -> str:
    compile_pattern(pattern)
    return pattern


def _timezone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        hint = suggest(name, sorted(available_timezones()))
        fix = hint if hint.endswith("?") else "Use an IANA name, such as America/New_York or Asia/Shanghai."
        raise SchemaError(f"no time zone is named {name!r}", fix=fix) from None
    return name


def _choices(value: Any) -> Any:
    """A list of keys is a mapping with no synonyms. An item of it may still bring its own."""
    if isinstance(value, str):
        raise Fault("this must be a list", fix="Write it as [a, b], or as {a: [synonym], b: [synonym]}.")
    if not isinstance(value, list | tuple):
        return value
    if len(value) == 1 and isinstance(value[0], str) and set(value[0]) & set("，、"):
        raise Fault("a full-width comma does not separate choices", fix="Write ', ' between them.")
    choices: dict[str, Any] = {}
    for index, item in enumerate(value):
        if not isinstance(item, dict | str | int | float):
            raise Fault("a choice must be text", index, fix="Write synonyms as `key: [synonym, ...]`.")
        for key, synonyms in item.items() if isinstance(item, dict) else [(item, ())]:
            if str(key) in choices:
                raise Fault(f"the choice {key!r} is listed twice", index, fix="Remove one of them.")
            choices[str(key)] = synonyms
    return choices


def at_most(limit: int) -> BeforeValidator:
    """Refuses a mapping by its size, before any of its entries is worked on."""

    def check(value: Any) -> Any:
        if isinstance(value, dict) and len(value) > limit:
            raise SchemaError(f"there are more than {limit:,} entries", fix="Split the domain into several.")
        return value

    return BeforeValidator(check)


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


AnyCase = BeforeValidator(_lower)
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT)]
Words = Annotated[Text, StringConstraints(min_length=1)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), AfterValidator(_name)]
Tokens = Annotated[int, Field(ge=0)]
Several = Annotated[
    tuple[T, ...], FailFast(), BeforeValidator(_listed, json_schema_input_type=list[str | float] | str | None)
]
Pattern = Annotated[str, StringConstraints(max_length=MAX_TEXT), AfterValidator(_pattern)]
Timezone = Annotated[Words, AfterValidator(_timezone)]
Duration = Annotated[
    timedelta, PlainValidator(_duration, json_schema_input_type=str), PlainSerializer(_spell_duration, return_type=str)
]
_Example = Annotated[
    Example,
    PlainValidator(_example, json_schema_input_type=str),
    PlainSerializer(lambda example: example.markup, return_type=str),
]
Examples = Annotated[tuple[_Example, ...], FailFast(), BeforeValidator(_lines, json_schema_input_type=list[str] | str)]
_Synonyms = dict[str, list[str | float | bool] | str | None]
Choices = Annotated[
    dict[Words, Several[Words]],
    BeforeValidator(_choices, json_schema_input_type=_Synonyms | list[str | float | bool | _Synonyms]),
]
