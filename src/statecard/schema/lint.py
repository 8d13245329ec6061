"""Finds what is valid in a schema and still likely to be misread."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from statecard.schema.model import Domain
from statecard.schema.patterns import compile_pattern, narrow
from statecard.schema.samples import sample_ids

_ALIKE = 0.97
"""Two intents are alike when their examples are this close to each other's, as a share of how close to their own."""
_LONE = 0.8
"""Stands in for that closeness where an intent has one example: about that of two paraphrases."""


class Concern(NamedTuple):
    domain: str
    keys: tuple[str | int, ...]
    problem: str
    fix: str


def overlapping_patterns(domains: Sequence[Domain]) -> Iterator[Concern]:
    """Pairs of patterns that match one id. It is found by sampling, so a very narrow overlap can be missed."""
    patterns = [
        (domain, name, entity.pattern, sample_ids(entity.pattern))
        for domain in domains
        for name, entity in domain.entities.items()
        if entity.pattern
    ]
    for (home, first, one, its), (domain, second, other, others) in combinations(patterns, 2):
        # One id under one name in two domains is shared on purpose, and so is a translated schema's.
        if first == second or home.language != domain.language:
            continue
        shared = (text for texts, rival in ((its, other), (others, one)) for text in texts if _matches(rival, text))
        if text := next(shared, None):
            problem = f"the pattern overlaps that of {home.name}.{first}: both match {text!r}"
            fix = "Narrow one, or else only the words around such an id can say which it is."
            yield Concern(domain.name, ("entities", second, "pattern"), problem, fix)


def _matches(pattern: str, text: str) -> bool:
    return compile_pattern(pattern).fullmatch(text) is not None


def ambiguous_choices(domain: Domain) -> Iterator[Concern]:
    for name, entity in domain.entities.items():
        owners: dict[str, str] = {}
        for key, synonyms in entity.values.items():
            for words in (key, *synonyms):
                if (owner := owners.setdefault(_plain(words), key)) != key:
                    problem = f"{words!r} stands for both {owner!r} and {key!r}"
                    yield Concern(domain.name, ("entities", name, "values", key), problem, "Keep it under one.")


def unlearnable_intents(domain: Domain) -> Iterator[Concern]:
    """Intents with nothing to go by, and examples that stand under two intents."""
    owners: dict[str, str] = {}
    for name, intent in domain.intents.items():
        if not intent.examples:
            fix = "Add five or more things that a user might say."
            yield Concern(domain.name, ("intents", name), "the intent has no examples", fix)
        for index, example in enumerate(intent.examples):
            if (owner := owners.setdefault(_plain(example.text), name)) != name:
                problem = f"{example.text!r} is also an example of {owner!r}, so it cannot tell the two apart"
                yield Concern(domain.name, ("intents", name, "examples", index), problem, "Keep it under one.")


def alike_intents(domains: Sequence[Domain], embed: Callable[[list[str]], Any]) -> Iterator[Concern]:
    """Intents whose examples mean the same. `embed` gives a unit vector for each text."""
    names, centres = [], []
    for domain in domains:
        for name, intent in domain.intents.items():
            if texts := list(dict.fromkeys(example.text for example in intent.examples)):
                total, count = embed(texts).sum(axis=0), len(texts)
                within = (total @ total - count) / (count * (count - 1)) if count > 1 else _LONE
                names.append((domain.name, name))
                centres.append(total / count / np.sqrt(max(within, 0.1)))
    matrix = np.array(centres)
    for index in range(1, len(names)):
        closeness = matrix[:index] @ matrix[index]
        if closeness.max() >= _ALIKE:
            problem = f"the intent cannot be told apart from {'.'.join(names[closeness.argmax()])} by its examples"
            fix = "Merge the two, or give each examples that say what differs."
            yield Concern(names[index][0], ("intents", names[index][1]), problem, fix)


def _plain(text: str) -> str:
    return " ".join(narrow(text).casefold().split()).rstrip(".?!。")
