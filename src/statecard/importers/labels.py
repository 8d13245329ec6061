"""Turns a corpus's states and dialogue acts into the labels of a message."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from statecard.importers.corpus import Data

_SMALL_NUMBERS = dict(
    enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])
)


def locate(spellings: Iterable[str], text: str) -> tuple[int, int] | None:
    """Where the longest of the spellings stands in the text, as whole words and in any letter case."""
    lowered = text.lower() if len(text.lower()) == len(text) else text
    forms = [form.lower() for form in spellings if form]
    forms += [_SMALL_NUMBERS[number] for number in _SMALL_NUMBERS if str(number) in forms]
    for form in sorted(forms, key=len, reverse=True):
        start = lowered.find(form)
        while start >= 0:
            end = start + len(form)
            if not _runs_on(lowered, start) and not _runs_on(lowered, end):
                return start, end
            start = lowered.find(form, start + 1)
    return None


def _runs_on(text: str, at: int) -> bool:
    return at > 0 and bool(re.fullmatch(r"[a-z]{2}|\d\d", text[at - 1 : at + 1]))


def offer(message: Data, domain: str, entity: str, spellings: list[str]) -> None:
    """Label a value that the assistant puts forward, its own words first. Of several, the first one stands."""
    span = locate(spellings, message["content"])
    words = [message["content"][slice(*span)]] if span else []
    message["offers"].setdefault(domain, {}).setdefault(entity, list(dict.fromkeys(words + spellings)))


class State:
    """One dialogue's state, which labels each user message with what it changes."""

    def __init__(self) -> None:
        self._held: dict[str, dict[str, list[str]]] = {}

    def replace(self, message: Data, domain: str, values: Mapping[str, list[str]]) -> None:
        """Take a domain's whole state: what it no longer holds is cleared."""
        for entity in [entity for entity in self._held.get(domain, {}) if entity not in values]:
            self.clear(message, domain, entity)
        for entity, spellings in values.items():
            self.set(message, domain, entity, spellings)

    def clear(self, message: Data, domain: str, entity: str) -> None:
        self._held.get(domain, {}).pop(entity, None)
        message.setdefault("updates", {}).setdefault(domain, {})[entity] = None

    def set(self, message: Data, domain: str, entity: str, spellings: list[str]) -> None:
        held = self._held.setdefault(domain, {})
        known = held.get(entity, [])
        if any(spelling in known for spelling in spellings):
            # The earlier label is this very list, so it gains the new spellings of its value.
            known += [spelling for spelling in dict.fromkeys(spellings) if spelling not in known]
        else:
            held[entity] = list(dict.fromkeys(spellings))
            message.setdefault("updates", {}).setdefault(domain, {})[entity] = held[entity]
