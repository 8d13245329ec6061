"""Reads one message with the models of one language."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from statecard.card.reading import Candidate, Utterance
from statecard.card.state import Card, Value
from statecard.extract.intents import IntentClassifier
from statecard.extract.odds import logit
from statecard.extract.proposal import Proposal, Verdict
from statecard.extract.reader.decode import Decoder
from statecard.extract.reader.layout import Stage, View
from statecard.extract.reader.reader import Reader, windows
from statecard.extract.reader.scene import Slot, Task
from statecard.extract.reader.vocabulary import Pieces
from statecard.extract.router import Router
from statecard.extract.tracking import choose, track
from statecard.schema.model import Domain

SHOWN_CANDIDATES = 3


class Proposer:
    def __init__(self, domains: Sequence[Domain], reader: Reader, classifier: IntentClassifier | None) -> None:
        self._reader, self._classifier = reader, classifier
        self._stage = Stage.of(domains, reader.vocabulary)
        self._router = Router(self._stage)

    def propose(self, utterance: Utterance, card: Card) -> Proposal:
        chances: Callable[[], Mapping[Task | None, float]] = cache(lambda: self._classify(utterance.text))
        passes = self._router.passes(utterance, card, chances)
        parts = windows(utterance.text, self._reader.vocabulary.split(utterance.text))
        read = [[self._decode(utterance, words, card, views) for views in passes] for words in parts]

        verdicts: dict[tuple[str, str], Verdict] = {}
        offers: dict[str, dict[str, Value]] = {}
        refusals: list[tuple[Slot, Value]] = []
        for decoder in (decoder for window in read for decoder in window):
            for slot in decoder.scene.slots:
                if offer := decoder.offer(slot):
                    offers.setdefault(slot.domain, {})[slot.name] = offer
                key, verdict = (slot.domain, slot.name), decoder.verdict(slot, offer)
                verdicts[key] = _later(verdicts[key], verdict) if key in verdicts else verdict
                refusals += [(slot, value) for value in decoder.refusals(slot)]

        current = (card.domain, card.intent) if card.domain else None
        boldest = min((window[0].tasks() for window in read), key=lambda tasks: tasks.get(current, 0))
        valued = max((v.chance for v in verdicts.values() if v.words), default=0)
        tasks = track(boldest, chances, card, valued=valued)
        task = choose(tasks)
        ranked = sorted(((p, t) for t, p in tasks.items() if t), key=lambda pair: -pair[0])[:SHOWN_CANDIDATES]
        return Proposal(
            task=task,
            task_chance=tasks[task],
            new_task=task != current,
            candidates=tuple(Candidate(domain, intent, p) for p, (domain, intent) in ranked if intent),
            verdicts=tuple(_contested(verdict, verdicts.values()) for verdict in verdicts.values()),
            refusals=tuple(refusals),
            offers=offers,
            whole=min(max(decoder.whole() for decoder in window) for window in read),
            dated=any(_dated(verdict, offers) for verdict in verdicts.values()) or len(read) > 1,
        )

    def _classify(self, text: str) -> dict[Task | None, float]:
        if self._classifier is None:
            return {None: 1.0}
        scores = self._classifier.scores(text)
        return {None: scores.none, **dict(zip(self._classifier.intents, scores.probability.tolist(), strict=True))}

    def _decode(self, utterance: Utterance, words: Pieces, card: Card, views: Sequence[View]) -> Decoder:
        scene = self._stage.scene(utterance, words, card, views)
        return Decoder(scene, *self._reader.logits(scene), utterance, self._stage.recogniser)


def _later(earlier: Verdict, later: Verdict) -> Verdict:
    """Of two windows' verdicts on an entity, the later one holds if it sees a change. Two changes leave doubt."""
    if later.stay >= 0.5 and (earlier.stay < 0.5 or earlier.chance > later.chance):
        return replace(earlier, chance=earlier.chance * later.stay, stay=earlier.stay * later.stay)
    same = (earlier.value and earlier.value.value) == (later.value and later.value.value)
    return replace(later, chance=later.chance * (1 if same else (1 + earlier.stay) / 2), stay=earlier.stay * later.stay)


def _contested(verdict: Verdict, verdicts: Iterable[Verdict]) -> Verdict:
    """The same words fill one entity, so those that claim them share the odds."""
    if (span := verdict.words) is None:
        return verdict
    rivals = [v.chance for v in verdicts if v.words and v.words[0] < span[1] and span[0] < v.words[1]]
    chance = math.exp(logit(verdict.chance)) / (1 + sum(math.exp(logit(rival)) for rival in rivals))
    return replace(verdict, chance=chance, stay=verdict.stay + max(verdict.chance - chance, 0))


def _dated(verdict: Verdict, offers: Mapping[str, Mapping[str, Value]]) -> bool:
    """Whether the time of the message can have made a difference to this entity."""
    slot = verdict.slot
    if any(hit.dated for hit, _ in (*slot.said, *slot.asked)):
        return True
    # Words that no recogniser found are parsed with the time too.
    return slot.entity.type in ("date", "time") and (
        verdict.route == "words" or slot.name in offers.get(slot.domain, ())
    )
