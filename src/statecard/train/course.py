"""Replays a labelled dialogue as a perfect reader would, and makes a lesson of each user message."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from statecard.card.advance import advance
from statecard.card.reading import Reading, Update, Utterance
from statecard.card.state import Card, Value
from statecard.extract.reader.layout import Stage, View
from statecard.extract.reader.reader import WINDOW
from statecard.extract.reader.scene import Task
from statecard.extract.reader.signals import Pointer
from statecard.extract.router import ALL_AT_ONCE, MOST_ENTITIES, MOST_INTENTS
from statecard.messages import text_of
from statecard.train.lesson import Lesson
from statecard.train.marking import Labels, Marking
from statecard.train.truth import Key, Truth, truths

Labelled = dict[str, Any]

BYSTANDER = 0.2
"""How often a domain that the turn is not about is shown too, as the router will."""
MISSED = 0.06
"""How often a value is kept off the card, as an unsure reader will."""
HIDING = 0.05
"""How often an entity that the message fills is hidden, so that the message says more than the card holds."""


@dataclass(frozen=True, slots=True)
class Course:
    stage: Stage
    chance: random.Random
    quiet_share: float = 1.0
    """The share kept of the messages that change nothing, which are many and mostly easy."""
    narrow_share: float = 0.0
    """The share of dialogues shown with a few of their entities only, so that the reader learns to leave values be."""

    def lessons(self, dialogue: Labelled) -> Iterator[Lesson]:
        domains = {name: sheet.domain for name, sheet in self.stage.sheets.items()}
        card, state = Card(), dict[Key, Truth]()
        has_state = any("updates" in message for message in dialogue["messages"])
        unshown = self._unshown()
        for message, utterance, offers in exchanges(dialogue):
            updates = truths(message, "updates")
            state = {key: truth for key, truth in (state | updates).items() if truth}
            labels = self._labels(message, updates, state, offers)
            words = self.stage.vocabulary.split(utterance.text)
            task = labels.tasks[-1] if labels.tasks else (card.domain, card.intent) if card.domain else None
            views = _without(self._views(card, labels, task), unshown)
            if lost := [truth for key, truth in updates.items() if key in unshown]:
                spoken = any(truth and (truth.span or truth.spelt_in(utterance.text)) for truth in lost)
                labels = replace(labels, remark=spoken or labels.remark or None)
            marking = Marking(self.stage.scene(utterance, words[:WINDOW], card, views), labels)
            lesson = marking.lesson()
            if marking.typed and self.chance.random() < HIDING:
                fewer = _without(views, {self.chance.choice(sorted(marking.typed))})
                scene = self.stage.scene(utterance, words[:WINDOW], card, fewer)
                lesson = Marking(scene, replace(labels, remark=True)).lesson()
            if not has_state:
                lesson = replace(lesson, marks=[], pointers=[q for q in lesson.pointers if q.pointer != Pointer.OWNER])
            changes = updates or labels.remark or (task or (None, None)) != (card.domain, card.intent)
            if 0 < len(words) <= WINDOW and (changes or self.chance.random() < self.quiet_share):
                yield lesson
            card = advance(card, self._reading(marking, task, utterance), domains, utterance.turn)

    def _unshown(self) -> set[Key]:
        if self.chance.random() >= self.narrow_share:
            return set()
        unshown = set()
        for domain, sheet in self.stage.sheets.items():
            shown = self._some((), sheet.entities, self.chance.randint(2, 4))
            unshown |= {(domain, name) for name in sheet.entities if name not in shown}
        return unshown

    def _labels(
        self,
        message: Labelled,
        updates: dict[Key, Truth | None],
        state: dict[Key, Truth],
        offers: dict[Key, Truth | None] | None,
    ) -> Labels:
        tasks: list[Task | None] = []
        if "intent" in message:
            domain, _, intent = (message["intent"] or "").partition(".")
            tasks = [(domain, intent) if intent else None]
        for domain in dict.fromkeys(domain for domain, _ in updates) if not tasks else ():
            if len(intents := self.stage.sheets[domain].intents) <= 1:
                tasks.append((domain, next(iter(intents), None)))
        unreadable = frozenset(
            (domain, name) for domain, names in message.get("unreadable", {}).items() for name in names
        )
        refused = truths(message, "refused") if message.get("refusals_labelled") or "refused" in message else None
        return Labels(updates, state, offers, refused, unreadable, tasks, message.get("remark"), "partial" in message)

    def _views(self, card: Card, labels: Labels, task: Task | None) -> list[View]:
        sheets, chance = self.stage.sheets, self.chance
        names = [*list(card.activity)[-1:], *(task[:1] if task else ()), *(domain for domain, _ in labels.updates)]
        if sum(sheet.size for sheet in sheets.values()) <= ALL_AT_ONCE:
            names += sheets
        elif not names or (len(set(names)) == 1 and chance.random() < (BYSTANDER if card.domain else 2 * BYSTANDER)):
            names.append(chance.choice(list(sheets)))
        views = []
        for name in dict.fromkeys(names):
            intents = [pair[1] for pair in ((card.domain, card.intent), task) if pair and pair[0] == name and pair[1]]
            entities = [entity for domain, entity in labels.updates if domain == name]
            sheet = sheets[name]
            views.append(
                View(
                    sheet,
                    self._some(entities, sheet.entities, MOST_ENTITIES),
                    self._some(intents, sheet.intents, MOST_INTENTS),
                )
            )
        return views

    def _some(self, needed: Sequence[str], known: Mapping[str, object], most: int) -> list[str]:
        others = self.chance.sample(list(known), min(len(known), most))
        return list(dict.fromkeys([*needed, *others]))[: max(most, len(needed))]

    def _reading(self, marking: Marking, task: Task | None, utterance: Utterance) -> Reading:
        updates = []
        for key in {**marking.labels.updates, **marking.values, **dict.fromkeys(sorted(marking.labels.unreadable))}:
            value = marking.values.get(key) if self.chance.random() >= MISSED else None
            updates.append(Update(*key, "set", replace(value, turn=utterance.turn)) if value else Update(*key, "clear"))
        offers: dict[str, dict[str, Value]] = {}
        for (domain, name), offer in marking.offers.items():
            offers.setdefault(domain, {})[name] = replace(offer, turn=utterance.asked_turn)
        about, intent = task or (None, None)
        return Reading(about, intent, tuple(updates), offers)


def _without(views: Sequence[View], hidden: set[Key]) -> list[View]:
    return [replace(v, entities=[n for n in v.entities if (v.sheet.domain.name, n) not in hidden]) for v in views]


def exchanges(dialogue: Labelled) -> Iterator[tuple[Labelled, Utterance, dict[Key, Truth | None] | None]]:
    """Each user message in its setting, with the labelled offers that it answers."""
    run: list[Labelled] = []
    asked_turn, answered = None, False
    for turn, message in enumerate(m for m in dialogue["messages"] if m["role"] not in ("system", "developer")):
        if message["role"] == "assistant" and text_of(message):
            run, asked_turn, answered = [message] if answered else [*run, message], turn, False
        elif message["role"] == "user":
            time = message.get("timestamp") or dialogue.get("now")
            asked = "\n".join(map(text_of, run))
            offers = {key: truth for said in run for key, truth in truths(said, "offers").items()}
            utterance = Utterance(
                text_of(message), turn, asked, asked_turn, answered, time and datetime.fromisoformat(time)
            )
            yield message, utterance, offers if all("offers" in said for said in run) else None
            answered = True
