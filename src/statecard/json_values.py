"""The plain values in JSON data, such as a tool's arguments."""

from __future__ import annotations

from collections.abc import Iterator

from statecard.card.state import Json


def leaves(value: Json, name: str = "") -> Iterator[tuple[str, str]]:
    """Each string and number as text, after the name of the nearest field that it stands under."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from leaves(item, key)
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, name)
    elif value is not None and not isinstance(value, bool):
        yield name, str(int(value) if isinstance(value, float) and value.is_integer() else value)
