"""Turns the network's logits for one scene into values and their chances."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from statecard.card.reading import Utterance
from statecard.card.state import ANY, Json, Source, Value
from statecard.extract.odds import logit, sigmoid
from statecard.extract.proposal import Route, Verdict
from statecard.extract.reader.scene import NOTHING, Passage, Scene, Sighting, Slot, Task
from statecard.extract.reader.signals import ASSISTANT_LIKENESS, IMPLIED_COUNTS, Flag, Link, Mark, Pointer
from statecard.extract.reader.vocabulary import Floats
from statecard.extract.values.hit import Hit
from statecard.extract.values.recogniser import Recogniser

NEGLIGIBLE = 0.01
LONGEST_VALUE = 40
"""In pieces."""
AMBIGUOUS = 0.8
"""The chance that a recogniser's first reading is the one meant, when it has others."""
OWNER_SHARE = 0.5
WORTH_KEEPING = 0.3
"""The chance from which an offer is remembered."""

_IMPLIED: dict[Mark, Json] = {Mark.ANY: ANY, **IMPLIED_COUNTS}


class Outcome(NamedTuple):
    chance: float
    value: Value | None
    route: Route

    @property
    def form(self) -> str:
        return _form(self.value and self.value.value)


@dataclass(frozen=True, slots=True)
class Decoder:
    scene: Scene
    marks: Floats
    pointers: Floats
    utterance: Utterance
    recogniser: Recogniser

    def tasks(self) -> dict[Task | None, float]:
        chances = self._pointed(Pointer.TASK, NOTHING, self.scene.task_places())
        return {None: float(chances[NOTHING])} | {task: float(chances[t]) for t, task in self.scene.tasks.items()}

    def whole(self) -> float:
        return float(self._pointed(Pointer.REMARK, NOTHING, self.scene.remark_places())[NOTHING])

    def offer(self, slot: Slot) -> Value | None:
        """What the assistant's last message proposes for the entity."""
        logits, places = self.pointers[Pointer.OFFER, slot.token], self.scene.offer_places(slot)
        if len(places) == 1 or logits[NOTHING] - logits[places[1:]].max() > 4:
            return None
        chances = self._pointed(Pointer.OFFER, slot.token, places)
        best = _likeliest(self._given(slot, chances, "assistant"))
        if best is None or best.value is None or best.chance < WORTH_KEEPING:
            return None
        value = [best.value.value] if slot.entity.many else best.value.value
        return replace(best.value, value=value, confidence=best.chance)

    def verdict(self, slot: Slot, offer: Value | None) -> Verdict:
        operations = slot.operations
        chances = dict(zip(operations, _softmax(self.marks[slot.token, operations]).tolist(), strict=True))
        stay, held = chances[Mark.KEEP], slot.held.value if slot.held else None
        if stay > 1 - NEGLIGIBLE:
            return Verdict(slot, None, "none", 0, stay)
        outcomes = [Outcome(chances[m], self._implied(v), "implied") for m, v in _IMPLIED.items() if m in chances]
        outcomes.append(Outcome(chances[Mark.CLEAR], None, "none"))
        given = [self._list(slot)] if slot.entity.many else self._values(slot, offer)
        outcomes += [outcome._replace(chance=outcome.chance * chances[Mark.SET]) for outcome in given]
        stay += sum(outcome.chance for outcome in outcomes if outcome.form == _form(held))
        best = _likeliest([outcome for outcome in outcomes if outcome.form != _form(held)]) or Outcome(0, None, "none")
        chance = self._seconded(slot, best)
        stay = min(stay * (1 - chance) / (1 - best.chance + 1e-6), 1)
        return Verdict(slot, best.value, best.route, chance, stay, self._prompted(slot, best))

    def _prompted(self, slot: Slot, outcome: Outcome) -> bool:
        if outcome.value is None or outcome.route not in ("typed", "words") or slot.held:
            return False
        inputs = self.scene.inputs
        own = inputs.links[slot.token] == Link.GROUP
        named = inputs.features[own & (inputs.features[:, Flag.NAME] > 0), ASSISTANT_LIKENESS].max(initial=0) > 0.99
        return bool(named) and 2 * len(outcome.value.text) > len(self.utterance.text)

    def _seconded(self, slot: Slot, outcome: Outcome) -> float:
        """Average the odds that the entity takes these words with the odds that the words go to this entity."""
        if outcome.route not in ("typed", "words") or not (outcome.value and outcome.value.span):
            return outcome.chance
        words, owners = self.scene.said.covering(*outcome.value.span), self.scene.owner_places()
        owned = sum(self._pointed(Pointer.OWNER, word, owners)[slot.token] for word in words) / len(words)
        return sigmoid((1 - OWNER_SHARE) * logit(outcome.chance) + OWNER_SHARE * logit(float(owned)))

    def refusals(self, slot: Slot) -> Iterator[Value]:
        if slot.entity.type == "choice":
            for token, option in slot.options.items():
                if (odds := self.marks[token, Mark.REFUSED] - self.marks[token, Mark.UNREFUSED]) > 1:
                    yield replace(self._option(slot, option, "user"), confidence=sigmoid(odds))

    def _values(self, slot: Slot, offer: Value | None) -> list[Outcome]:
        chances = self._pointed(Pointer.VALUE, slot.token, self.scene.value_places(slot))
        outcomes = self._given(slot, chances, "user", offer)
        if not slot.closed:
            offers = [(offer, offer.confidence)] if offer else []
            if slot.offer:
                offers.append((slot.offer, slot.offer.confidence * (1 - (offer.confidence if offer else 0))))
            outcomes += [Outcome(float(chances[self.scene.the_offer]) * p, value, "offer") for value, p in offers]
            outcomes += [
                Outcome(float(chances[t]) * v.confidence, replace(v, locked=False), "carried")
                for t, v in slot.sources.items()
            ]
        return outcomes

    def _list(self, slot: Slot) -> Outcome:
        chance, items = 1.0, []
        for token, option in slot.options.items():
            odds = self.marks[token, Mark.LISTED] - self.marks[token, Mark.UNLISTED]
            chance *= sigmoid(abs(odds))
            items += [option] if odds > 0 else []
        if slot.entity.type == "text":
            chances = self._pointed(Pointer.VALUE, slot.token, self.scene.value_places(slot))
            added = _likeliest(self._given(slot, chances, "user"))
            if added and added.value and added.chance > chances[NOTHING] and added.value.value not in items:
                chance, items = chance * added.chance, [*items, added.value.value]
            else:
                chance *= float(chances[NOTHING])
        return Outcome(chance, self._implied(items) if items else None, "list")

    def _given(self, slot: Slot, chances: Floats, source: Source, offer: Value | None = None) -> list[Outcome]:
        """The values that a pointer finds among the options or in the words of `source`."""
        if slot.closed:
            return [self._chosen(slot, option, float(chances[t]), source, offer) for t, option in slot.options.items()]
        passage, sightings = self._side(slot, source)
        near = offer or slot.held or slot.offer
        outcomes, rest = [], chances[passage.first : passage.tokens.stop].copy()
        for hit, tokens in sightings if slot.entity.type != "text" else ():
            if (chance := float(chances[tokens.start : tokens.stop].sum())) > NEGLIGIBLE:
                outcomes.append(self._typed(slot, hit, chance, source, near))
            rest[tokens.start - passage.first : tokens.stop - passage.first] = 0
        for first in (np.argsort(-rest)[:3] + passage.first).tolist():
            if rest[first - passage.first] > NEGLIGIBLE:
                outcomes += self._worded(slot, first, float(chances[first]), source, near)
        return outcomes

    def _chosen(self, slot: Slot, option: Json, chance: float, source: Source, offer: Value | None) -> Outcome:
        value = self._option(slot, option, source)
        offered = next((each for each in (offer, slot.offer) if each and each.value == option), None)
        if any(hit.value == option for hit, _ in self._side(slot, source)[1]):
            return Outcome(chance, value, "typed")
        if offered and slot.entity.type == "choice":
            return Outcome(chance, offered, "offer")
        return Outcome(chance, value, "implied")

    def _option(self, slot: Slot, option: Json, source: Source) -> Value:
        hits = [hit for hit, _ in self._side(slot, source)[1] if hit.value == option]
        return self._value(option, source, (hits[-1].start, hits[-1].end)) if hits else self._implied(option, source)

    def _typed(self, slot: Slot, hit: Hit, chance: float, source: Source, near: Value | None) -> Outcome:
        value = self._value(hit.value, source, (hit.start, hit.end))
        if near and near.value != ANY and slot.entity.type in ("date", "time") and (hit.alternatives or not hit.exact):
            settled = self.recogniser.parse(slot.domain, slot.name, value.text, self.utterance.now, near.value)
            value = value if settled is None else replace(value, value=settled)
        return Outcome(chance * (AMBIGUOUS if hit.alternatives and not hit.exact else 1), value, "typed")

    def _worded(self, slot: Slot, first: int, chance: float, source: Source, near: Value | None) -> Iterator[Outcome]:
        passage = self._side(slot, source)[0]
        lasts = range(first, min(first + LONGEST_VALUE, passage.tokens.stop))
        ends = self._pointed(Pointer.VALUE_END if source == "user" else Pointer.OFFER_END, slot.token, lasts)
        for last in np.argsort(-ends)[:2].tolist():
            if ends[last] > NEGLIGIBLE:
                start, end = _whole_words(passage.text, *passage.span(first, last))
                words, now = passage.text[start:end], self.utterance.now
                parsed = self.recogniser.parse(slot.domain, slot.name, words, now, near and near.value)
                if parsed is not None:
                    yield Outcome(chance * float(ends[last]), self._value(parsed, source, (start, end)), "words")

    def _side(self, slot: Slot, source: Source) -> tuple[Passage, Sequence[Sighting]]:
        return (self.scene.said, slot.said) if source == "user" else (self.scene.asked, slot.asked)

    def _value(self, value: Json, source: Source, span: tuple[int, int]) -> Value:
        utterance = self.utterance
        text, turn = (utterance.text, utterance.turn) if source == "user" else (utterance.asked, utterance.asked_turn)
        return Value(value, text[span[0] : span[1]], 1.0, source, span, turn)

    def _implied(self, value: Json, source: Source = "user") -> Value:
        """A value that no single phrase names has for its words all that was shown."""
        passage = self.scene.said if source == "user" else self.scene.asked
        return self._value(value, source, passage.span(passage.first, passage.tokens[-1]) if passage.pieces else (0, 0))

    def _pointed(self, pointer: Pointer, token: int, places: Sequence[int]) -> Floats:
        chances = np.zeros(len(self.marks), np.float32)
        chances[places] = _softmax(self.pointers[pointer, token, places])
        return chances


def _likeliest(outcomes: Sequence[Outcome]) -> Outcome | None:
    """Outcomes with the same value add up."""
    totals: dict[str, Outcome] = {}
    for outcome in sorted(outcomes, key=lambda outcome: -outcome.chance):
        first = totals.get(outcome.form, outcome._replace(chance=0))
        totals[outcome.form] = first._replace(chance=first.chance + outcome.chance)
    return max(totals.values(), key=lambda outcome: outcome.chance, default=None)


def _form(value: Json) -> str:
    return repr(sorted(map(repr, value)) if isinstance(value, list) else value).lower()


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    def inside_a_word(at: int) -> bool:
        pair = text[max(at - 1, 0) : at + 1]
        return len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())

    while inside_a_word(start):
        start -= 1
    while inside_a_word(end):
        end += 1
    return start, end


def _softmax(logits: Floats) -> Floats:
    odds: Floats = np.exp(logits - logits.max())
    odds /= odds.sum()
    return odds
