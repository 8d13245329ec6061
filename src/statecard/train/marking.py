"""Works out the right answers for one scene from a turn's labels."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from statecard.card.state import ANY, Json, Value
from statecard.extract.reader.scene import NOTHING, Passage, Scene, Sighting, Slot, Task
from statecard.extract.reader.signals import IMPLIED_COUNTS, LISTING, REFUSING, Mark, Pointer
from statecard.labels import spell
from statecard.train.lesson import Lesson, Question
from statecard.train.truth import Key, Place, Truth

WORD_WEIGHT = 0.35
"""Of a question about one word, since a value has several."""


@dataclass(frozen=True, slots=True)
class Labels:
    """What is known of one user message."""

    updates: Mapping[Key, Truth | None]
    state: Mapping[Key, Truth]
    """After the message."""
    offers: Mapping[Key, Truth | None] | None
    """In the assistant's last message. None where that is not labelled."""
    refused: Mapping[Key, Truth | None] | None
    unreadable: frozenset[Key]
    tasks: Sequence[Task | None]
    """The right answers, if any is known."""
    remark: bool | None
    partial: bool = False
    """Whether values may have gone unlabelled, as in a schema's examples."""


@dataclass(slots=True)
class Marking:
    scene: Scene
    labels: Labels
    marks: list[Question] = field(default_factory=list)
    pointers: list[Question] = field(default_factory=list)
    values: dict[Key, Value] = field(default_factory=dict)
    """What a perfect reader would put on the card."""
    offers: dict[Key, Value] = field(default_factory=dict)
    typed: dict[Key, list[int]] = field(default_factory=dict)
    """The entities whose new value the user's own words give, with those words' tokens where they are known."""

    def lesson(self) -> Lesson:
        scene, labels = self.scene, self.labels
        for slot in scene.slots:
            self._offer(slot)
            self._slot(slot)
        self._owners()
        tasks = {NOTHING: None} | scene.tasks
        self._point(
            NOTHING, Pointer.TASK, scene.task_places(), [t for t, task in tasks.items() if task in labels.tasks]
        )
        if labels.remark is not None:
            self._point(
                NOTHING, Pointer.REMARK, scene.remark_places(), scene.said.tokens if labels.remark else [NOTHING]
            )
        return Lesson(scene.inputs, self.marks, self.pointers)

    def _point(self, token: int, pointer: Pointer, allowed: Sequence[int], good: Sequence[int]) -> None:
        if good and len(allowed) > 1:
            self.pointers.append(Question(token, allowed, good, pointer))

    def _owners(self) -> None:
        """A word may belong to an entity that changes by words unknown, or whose value it repeats."""
        scene, labels = self.scene, self.labels
        sure: dict[int, list[int]] = {}
        maybe = {token: [NOTHING] for token in scene.said.tokens}
        for slot in scene.slots:
            key, standing = (slot.domain, slot.name), labels.state.get((slot.domain, slot.name))
            for token in self.typed.get(key, ()):
                sure.setdefault(token, []).append(slot.token)
            if key in labels.updates and not self.typed.get(key) and (slot.closed or slot.entity.many):
                loose: Sequence[int] = scene.said.tokens
            else:
                repeats = Truth(standing.spellings).places(scene.said, slot.said) if standing else ()
                loose = [token for place in repeats for token in range(place.starts[0], place.last + 1)]
            for token in loose:
                maybe[token].append(slot.token)
        allowed = scene.owner_places()
        for token, good in (sure if labels.partial else maybe | sure).items():
            self.pointers.append(Question(token, allowed, good, Pointer.OWNER, WORD_WEIGHT))

    def _places(self, slot: Slot, truth: Truth, passage: Passage, sightings: Sequence[Sighting]) -> list[Place]:
        if slot.closed:
            named = [Place(range(t, t + 1), t, v, str(v)) for t, v in slot.options.items() if truth.is_value(v)]
            return named[:1]
        return truth.places(passage, () if slot.entity.type == "text" else sightings)

    def _offer(self, slot: Slot) -> None:
        key, scene, labelled = (slot.domain, slot.name), self.scene, self.labels.offers
        truth = (self.labels.updates if labelled is None else labelled).get(key)
        places = self._places(slot, Truth(truth.spellings), scene.asked, slot.asked) if truth else []
        if labelled is None and slot.closed and not any(truth and truth.is_value(hit.value) for hit, _ in slot.asked):
            places = []
        if places or (labelled is not None and truth is None):
            good = [token for place in places for token in place.starts] or [NOTHING]
            self._point(slot.token, Pointer.OFFER, scene.offer_places(slot), good)
        if places:
            value = [places[0].value] if slot.entity.many else places[0].value
            self.offers[key] = Value(value, places[0].words, 1.0, "assistant")
            if not slot.closed:
                self._point(slot.token, Pointer.OFFER_END, scene.asked.tokens, [place.last for place in places])

    def _slot(self, slot: Slot) -> None:
        key, labels = (slot.domain, slot.name), self.labels
        truth = labels.updates.get(key)
        if key in labels.unreadable:
            good = [Mark.UNREADABLE]
        elif key in labels.updates and truth is None and slot.entity.many and slot.held and slot.said:
            # The last item is taken off by name, which is no wish to drop whatever the list holds.
            self.marks += [Question(token, LISTING, [Mark.UNLISTED]) for token in slot.options]
            good = [Mark.SET]
        elif key in labels.updates and truth is None:
            good = [Mark.CLEAR] if slot.held else [Mark.CLEAR, Mark.KEEP]
        elif truth and truth.is_any:
            good, self.values[key] = [Mark.ANY], Value(ANY, ANY, 1.0)
            self.typed[key] = []
        elif truth:
            good = self._list(slot, truth) if slot.entity.many else self._value(slot, truth)
        else:
            good = self._unchanged(slot, labels.state.get(key))
        if truth and truth.is_held_by(slot.held):
            good.append(Mark.KEEP)
        if good:
            self.marks.append(Question(slot.token, slot.operations, good))
        if labels.refused is not None and slot.entity.type == "choice":
            refused = labels.refused.get(key)
            for token, option in slot.options.items():
                self.marks.append(Question(token, REFUSING, [REFUSING[bool(refused and refused.is_value(option))]]))

    def _unchanged(self, slot: Slot, standing: Truth | None) -> list[Mark]:
        if self.labels.partial and (slot.closed or slot.said):
            return []
        if standing is None or slot.entity.many:
            return [Mark.KEEP]
        offered = standing.is_held_by(self.offers.get((slot.domain, slot.name)))
        if slot.held is None and offered and not self.labels.updates:
            # The card missed this value, and the user lets the assistant's reading of it stand.
            return self._value(slot, Truth(standing.spellings))
        if slot.held is None and (offered or standing.is_held_by(slot.offer)):
            return []
        return [Mark.KEEP]

    def _value(self, slot: Slot, truth: Truth) -> list[Mark]:
        key, scene = (slot.domain, slot.name), self.scene
        places = self._places(slot, truth, scene.said, slot.said)
        good = [token for place in places for token in place.starts]
        found = [Value(place.value, place.words, 1.0) for place in places]
        worded = truth.places(scene.said, slot.said) if slot.closed else places
        if worded and (truth.span or slot.entity.type != "boolean"):
            self.typed[key] = [token for place in worded for token in range(place.starts[0], place.last + 1)]
        if not slot.closed:
            self._point(slot.token, Pointer.VALUE_END, scene.said.tokens, [place.last for place in places])
            others = {scene.the_offer: self.offers.get(key, slot.offer)} | slot.sources
            taken = {token: value for token, value in others.items() if value and truth.is_held_by(value)}
            good, found = [*good, *taken], [*found, *taken.values()]
        self._point(slot.token, Pointer.VALUE, scene.value_places(slot), good)
        self.values[key] = found[0] if found else Value(truth.spellings[0], truth.spellings[-1], 1.0)
        implied = [mark for mark, n in IMPLIED_COUNTS.items() if mark in slot.operations and truth.is_value(n)]
        return [Mark.SET] if good else implied or [Mark.UNREADABLE]

    def _list(self, slot: Slot, truth: Truth) -> list[Mark]:
        key, scene = (slot.domain, slot.name), self.scene
        wanted = {spell(item): item for item in truth.items}
        worded: dict[str, Json] = {spell(scene.said.text[hit.start : hit.end]): hit.value for hit, _ in slot.said}
        wanted = {spell(worded.get(form, item)): worded.get(form, item) for form, item in wanted.items()}
        self.values[key] = Value(list(wanted.values()), truth.spellings[0], 1.0)
        unlisted = [item for form, item in wanted.items() if form not in map(spell, slot.options.values())]
        places = Truth(unlisted).places(scene.said, ()) if len(unlisted) == 1 and slot.entity.type == "text" else []
        if unlisted and not places:
            return [Mark.UNREADABLE]
        for token, option in slot.options.items():
            self.marks.append(Question(token, LISTING, [LISTING[spell(option) in wanted]]))
        if slot.entity.type == "text":
            self._point(slot.token, Pointer.VALUE, scene.value_places(slot), [p.starts[0] for p in places] or [NOTHING])
            self._point(slot.token, Pointer.VALUE_END, scene.said.tokens, [place.last for place in places])
        return [Mark.SET]
