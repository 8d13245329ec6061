"""Lays a turn out for the network: the last exchange, then the parts of the schema with their state."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from statecard.card.reading import Utterance
from statecard.card.state import ANY, Card, Json, Value
from statecard.extract.reader.canvas import Canvas, unit
from statecard.extract.reader.scene import Passage, Scene, Sighting, Slot, Task
from statecard.extract.reader.sheet import Options, Sheet, digits_of
from statecard.extract.reader.signals import KIND_BITS, Flag, Link, bits
from statecard.extract.reader.vocabulary import OPENER, SEPARATOR, Pieces, Vocabulary
from statecard.extract.values.hit import Hit
from statecard.extract.values.recogniser import Recogniser
from statecard.extract.values.scan import kinds
from statecard.schema.model import Domain, Entity

ASKED_HEAD, ASKED_TAIL = 30, 50
"""Of a long assistant message, the pieces kept from its start and from its end."""
MOST_OPTIONS = 10
MOST_SOURCES = 10
LATELY = 4
"""In messages."""


@dataclass(frozen=True, slots=True)
class View:
    """The part of a domain that one pass shows."""

    sheet: Sheet
    entities: Sequence[str]
    intents: Sequence[str]


@dataclass(frozen=True, slots=True)
class Stage:
    """What stays the same from turn to turn."""

    vocabulary: Vocabulary
    recogniser: Recogniser
    sheets: Mapping[str, Sheet]

    @classmethod
    def of(cls, domains: Sequence[Domain], vocabulary: Vocabulary) -> Self:
        return cls(vocabulary, Recogniser(domains), {domain.name: Sheet.of(domain, vocabulary) for domain in domains})

    def scene(self, utterance: Utterance, words: Pieces, card: Card, views: Sequence[View]) -> Scene:
        """Show `words`, which are some or all of the user's message."""
        return _Layout(self, utterance, words, card).scene(views)


class _Layout:
    def __init__(self, stage: Stage, utterance: Utterance, words: Pieces, card: Card) -> None:
        self.stage, self.utterance, self.card = stage, utterance, card
        before = stage.vocabulary.split(utterance.asked)
        if len(before) > ASKED_HEAD + ASKED_TAIL:
            before = before[:ASKED_HEAD] + before[-ASKED_TAIL:]
        self.asked = Passage(utterance.asked, before, 1)
        self.said = Passage(utterance.text, words, len(before) + 2)
        self.words = stage.vocabulary.vectors([OPENER, *before.ids, SEPARATOR, *words.ids])
        self.canvas = Canvas(self.words)
        self.slots: list[Slot] = []
        self.tasks: dict[int, Task] = {}

    def scene(self, views: Sequence[View]) -> Scene:
        self._flag_words(self.asked, bits(Flag.ASSISTANT) | self.utterance.follows_user << Flag.STALE)
        self._flag_words(self.said, bits(Flag.USER))
        self.canvas.flags[0] = (self.card.intent is not None) << Flag.VISITED | (
            self.card.domain is None
        ) << Flag.CURRENT
        for number, view in enumerate(views):
            self._add_domain(number, view)
        self._add_sources({view.sheet.domain.name for view in views})
        return Scene(self.canvas.inputs(self.said, self.asked), self.asked, self.said, self.slots, self.tasks)

    def _flag_words(self, passage: Passage, role: int) -> None:
        flags, text, previous = self.canvas.flags, passage.text, -1
        for token, (start, end) in enumerate(passage.pieces.spans, passage.first):
            flags[token] = role | text[start].isupper() << Flag.CAPITAL | (start == previous) << Flag.ATTACHED
            previous = end
        for start, end, kind in kinds(text):
            for token in passage.covering(start, end):
                flags[token] |= KIND_BITS[kind]

    def _add_domain(self, number: int, view: View) -> None:
        sheet, domain, card, canvas = view.sheet, view.sheet.domain, self.card, self.canvas
        standing = self._standing(domain.name)
        head = canvas.group(sheet.head.vectors, [sheet.head.flags[0] | standing], number)
        if not domain.intents:
            self.tasks[head] = (domain.name, None)
        said, asked = (
            self.stage.recogniser.find(passage.text, self.utterance.now, domain.name)
            for passage in (self.said, self.asked)
        )
        slots = {
            name: self._add_entity(number, sheet, name, said.get(name, ()), asked.get(name, ()))
            for name in view.entities
        }
        for name in view.intents:
            intent, part = domain.intents[name], sheet.intents[name]
            token = canvas.group(part.vectors, part.flags, number)
            self.tasks[token] = (domain.name, name)
            used = [slots[entity] for entity in (*intent.required, *intent.optional) if entity in slots]
            missing = [slot for slot in used if slot.name in intent.required and slot.held is None]
            canvas.link(token, [slot.token for slot in used], Link.USES)
            canvas.flags[token] |= standing | bool(missing) << Flag.REQUIRED
            if (card.domain, card.intent) == (domain.name, name):
                canvas.flags[token] |= bits(Flag.CURRENT)
                for slot in used:
                    canvas.flags[slot.token] |= bits(Flag.CURRENT) | (slot.name in intent.required) << Flag.REQUIRED

    def _standing(self, domain: str) -> int:
        activity = self.card.activity
        return (domain == next(reversed(activity), None)) << Flag.ACTIVE | (domain in activity) << Flag.VISITED

    def _add_entity(self, number: int, sheet: Sheet, name: str, said: Sequence[Hit], asked: Sequence[Hit]) -> Slot:
        domain, part, canvas = sheet.domain.name, sheet.entities[name], self.canvas
        held, offer = (values.get(domain, {}).get(name) for values in (self.card.entities, self.card.offers))
        token = canvas.group(part.vectors, part.flags, number)
        entity = sheet.domain.entities[name]
        slot = Slot(domain, name, entity, token, held, offer, _sighted(self.said, said), _sighted(self.asked, asked))
        canvas.flags[token] |= self._standing(domain) | self._state(slot)
        self._link_hits(token, slot.said, slot.asked)
        if held and not entity.many:
            self._link_held(slot, held)
        if slot.closed or entity.many:
            self._add_options(slot, sheet.options.get(name))
        self.slots.append(slot)
        return slot

    def _state(self, slot: Slot) -> int:
        held, offer = slot.held, slot.offer
        flags = bits(Flag.HELD) | (held.value == ANY) << Flag.HELD_ANY if held else 0
        if offer and not (held and (_same(held.value, offer.value) or (held.turn or 0) > (offer.turn or 0))):
            flags |= bits(Flag.OFFERED) | (self.utterance.turn - (offer.turn or 0) <= LATELY) << Flag.OFFERED_LATELY
        return flags

    def _link_hits(self, token: int, said: Sequence[Sighting], asked: Sequence[Sighting]) -> None:
        for sightings, flag in ((said, Flag.USER_HIT), (asked, Flag.ASSISTANT_HIT)):
            for _, words in sightings:
                self.canvas.link(token, words, Link.HIT)
                for hit in (token, *words):
                    self.canvas.flags[hit] |= 1 << flag

    def _link_held(self, slot: Slot, held: Value) -> None:
        sides = ((self.said, slot.said, Flag.USER_SAYS_HELD), (self.asked, slot.asked, Flag.ASSISTANT_SAYS_HELD))
        for passage, sightings, flag in sides:
            words = [token for hit, tokens in sightings if hit.value == held.value for token in tokens]
            if slot.entity.type == "text" and (start := passage.text.lower().find(str(held.value).lower())) >= 0:
                words += passage.covering(start, start + len(str(held.value)))
            self.canvas.link(slot.token, words, Link.HELD)
            for token in (slot.token, *words) if words else ():
                self.canvas.flags[token] |= 1 << flag

    def _add_options(self, slot: Slot, options: Options | None) -> None:
        """Choices, or for an open list the items that it holds and those that were just said."""
        held, offered = _items(slot.held), _items(slot.offer)
        values = _distinct(
            [*(hit.value for hit, _ in slot.said), *held, *offered, *(hit.value for hit, _ in slot.asked)]
        )
        if options:
            rows = self._likely(options, values)
            values, vectors = [options.values[row] for row in rows], options.vectors[rows]
        elif values := values[: 4 * MOST_OPTIONS]:
            vocabulary = self.stage.vocabulary
            vectors = np.stack([vocabulary.blend(vocabulary.split(str(value)).ids) for value in values])
        else:
            return
        flags = [bits(Flag.OPTION) | (v in held) << Flag.HELD | (v in offered) << Flag.OFFERED for v in values]
        slot.options = dict(zip(self.canvas.attach(vectors, flags, slot.token), values, strict=True))
        for token, value in slot.options.items():
            self._link_hits(token, *([s for s in side if s[0].value == value] for side in (slot.said, slot.asked)))

    def _likely(self, options: Options, present: list[Json]) -> list[int]:
        """The choices that are named or held, then those nearest to the words of the exchange."""
        rows = [row for row, value in enumerate(options.values) if value in present][: 4 * MOST_OPTIONS]
        # No paraphrase of "100-200" lacks its digits, and the recognisers read numbers in words.
        digits = digits_of(self.said.text) if any(options.digits) else frozenset()
        others = [row for row, needs in enumerate(options.digits) if row not in rows and needs <= digits]
        room = max(MOST_OPTIONS - len(rows), 0)
        if len(others) > room:
            nearness = (unit(options.vectors[others]) @ unit(self.words).T).max(axis=1)
            others = [others[at] for at in np.argsort(-nearness, kind="stable")[:room]]
        return sorted(rows + others) or [0]

    def _add_sources(self, shown: set[str]) -> None:
        """Values that an entity could take over. Those of domains out of view get one token each."""
        sources = [(slot.token, slot.entity, slot.held) for slot in self.slots if slot.held]
        takers = [slot for slot in self.slots if not slot.closed and not slot.entity.many]
        room, vocabulary = MOST_SOURCES, self.stage.vocabulary
        elsewhere = [name for name in reversed(self.card.activity) if name not in shown and name in self.stage.sheets]
        for age, domain in enumerate(elsewhere[:2]):
            sheet = self.stage.sheets[domain]
            for name, value in self.card.entities.get(domain, {}).items():
                entity = sheet.domain.entities[name]
                if room and any(_fits(entity, value, slot.entity) for slot in takers):
                    vector = 0.8 * sheet.entities[name].vectors[:1] + 0.4 * vocabulary.blend(
                        vocabulary.split(value.text).ids
                    )
                    flags = bits(Flag.SOURCE) | KIND_BITS[entity.type] | bool(age) << Flag.STALE
                    sources.append((self.canvas.group(vector, [flags], len(shown) + age), entity, value))
                    room -= 1
        for slot in takers:
            slot.sources = {
                t: value for t, entity, value in sources if t != slot.token and _fits(entity, value, slot.entity)
            }


def _fits(source: Entity, value: Value, target: Entity) -> bool:
    kind = "text" if source.type == "choice" else source.type
    return kind == target.type and not source.many and value.value != ANY


def _sighted(passage: Passage, hits: Sequence[Hit]) -> list[Sighting]:
    return [(hit, tokens) for hit in hits if (tokens := passage.covering(hit.start, hit.end))]


def _items(value: Value | None) -> list[Json]:
    if value is None or value.value == ANY:
        return []
    return value.value if isinstance(value.value, list) else [value.value]


def _distinct(values: Sequence[Json]) -> list[Json]:
    return list({repr(value): value for value in values}.values())


def _same(one: Json, other: Json) -> bool:
    return str(one).lower() == str(other).lower()
