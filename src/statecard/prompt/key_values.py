"""Fits the card and the knowledge from outside into their room, the values that matter most first."""

from __future__ import annotations

import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from statecard.card.render import as_dict, to_json
from statecard.card.state import Card, Json
from statecard.language.words import content_words
from statecard.prompt import layout
from statecard.prompt.knowledge import Knowledge
from statecard.trim.pieces import Count

Path: TypeAlias = tuple[Any, ...]

_FRESH = 3
_SENT_APART = ("profile", "preferences", "tasks", "conflicts")
_WITH_TASK = ("on_behalf_of", "other_people")


@dataclass(frozen=True, slots=True)
class Fitted:
    data: dict[str, Json]
    lacks: tuple[str, ...] = ()
    """The entities of the task under way that did not fit."""


def fit_card(card: Card, question: str, cut: int, room: int, reserve: int, count: Count) -> Fitted:
    """The task under way may take all of `room`, and everything else leaves `reserve` of it free."""
    data = {name: part for name, part in as_dict(card).items() if name not in _SENT_APART}

    def size(some: Mapping[str, Json]) -> int:
        return count(to_json(_by_domain(some)))

    if size(data) <= room - reserve:
        return Fitted(_by_domain(data))
    held = {**card.guesses.get(card.domain or "", {}), **card.entities.get(card.domain or "", {})}
    # A value that the newest exchange spells out is in the prompt anyway.
    shown = {name for name, value in held.items() if value.span and value.turn is not None and value.turn >= cut}
    task = [path for path in _values(data, card.domain) if path[2] not in shown]
    task += [(name,) for name in _WITH_TASK if name in data]
    order = [*task, *_others(data, card, question)]
    order += [path for path in _values(data, card.domain) if path[2] in shown]
    labels = [(name,) for name in ("intent", "missing") if name in data]
    order = order + labels if room < layout.ROOMY else task + labels + order[len(task) :]
    kept = _most(data, order, room - reserve, size)
    if kept < len(task):
        kept = _most(data, task, room, size)
    lacks = tuple(path[2] for path in task[kept:] if path[0] == "entities")
    return Fitted(_by_domain(_only(data, set(order[:kept]))), lacks)


def _by_domain(data: Mapping[str, Json]) -> dict[str, Json]:
    """The card with each domain named once, which saves a tenth of its tokens."""
    entities, unsure = data.get("entities", {}), data.get("unsure", {})
    domains = {
        name: entities.get(name, {}) | ({"unsure": unsure[name]} if name in unsure else {})
        for name in (*entities, *unsure)
    }
    rest = {name: part for name, part in data.items() if name not in ("entities", "unsure")}
    if domains.keys() & rest.keys() or any("unsure" in values for values in entities.values()):
        return dict(data)
    return {name: rest[name] for name in ("intent", "missing") if name in rest} | domains | rest


def known_values(
    head: str, knowledge: Knowledge, remembered: Mapping[str, Json], room: int, ceiling: int | None, count: Count
) -> tuple[str, list[Json]]:
    """`head` and then the profile and the state from outside, within `room`; and the values that fitted."""
    left = room - count(head)
    state = _fit_values(knowledge.state, left - layout.TAGS, count)
    left -= count(layout.values("state", state)) + layout.TAGS
    profile = _fit_values({**knowledge.profile, **remembered}, within(left, ceiling), count)
    return layout.stack(head, layout.values("profile", profile), layout.values("state", state)), [profile, state]


def event_lines(events: Sequence[str], room: int, count: Count) -> str:
    """As many of the first events as fit, one on a line."""
    lines = [f"event: {' '.join(event.split())}" for event in events]
    while lines and count(layout.escape(layout.stack(*lines))) > room:
        lines.pop()
    return layout.stack(*lines)


def within(room: int, ceiling: int | None) -> int:
    return room if ceiling is None else min(room, ceiling)


def _fit_values(values: Mapping[str, Json], room: int, count: Count) -> dict[str, Json]:
    """As many of the first values as fit."""
    data, order = dict(values), [(name,) for name in values]
    if data and count(to_json(data)) > room:
        data = _only(data, set(order[: _most(data, order, room, lambda some: count(to_json(some)))]))
    return data


def _values(data: Mapping[str, Json], domain: str | None) -> Iterator[Path]:
    for part in ("entities", "unsure"):
        yield from ((part, domain, name) for name in data.get(part, {}).get(domain, ()))


def _others(data: Mapping[str, Json], card: Card, question: str) -> list[Path]:
    """What the question mentions, the newest records and receipts, other tasks from the newest, then old records."""
    domains = list(dict.fromkeys([*reversed(card.activity), *card.entities, *card.guesses]))
    tasks = [list(_values(data, domain)) for domain in domains if domain != card.domain]
    lists: list[list[Path]] = [[("records", kind, key) for key in group][::-1] for kind, group in card.records.items()]
    lists.append([("receipts", at) for at in reversed(range(len(card.receipts)))])
    groups = [[path] for paths in lists for path in paths[:_FRESH]] + tasks
    groups += [[path] for paths in lists for path in paths[_FRESH:]]
    asked = set(content_words(question))
    groups.sort(key=lambda group: not any(asked.intersection(_words(data, path)) for path in group))
    return [path for group in groups for path in group]


def _words(data: Json, path: Path) -> Sequence[str]:
    for step in path:
        data = data[step]
    name = path[2] if path[0] == "records" else path[1]
    return content_words(f"{name} {data if isinstance(data, str) else ''}".replace("_", " ") + f" {name}")


def _most(data: Json, order: Sequence[Path], room: int, size: Callable[[Json], int]) -> int:
    """How many of the first paths fit."""
    numbers = range(1, min(len(order), room // 2) + 1)
    return bisect.bisect_right(numbers, room, key=lambda number: size(_only(data, set(order[:number]))))


def _only(data: Json, paths: set[Path], at: Path = ()) -> Json:
    """The parts of `data` at those paths, in their own order."""
    kept = {}
    for step, part in data.items() if isinstance(data, Mapping) else enumerate(data):
        if (*at, step) in paths:
            kept[step] = part
        elif len(at) < 2 and isinstance(part, Mapping | list) and (inner := _only(part, paths, (*at, step))):
            kept[step] = inner
    return kept if isinstance(data, Mapping) else list(kept.values())
