"""The extractor that needs no key: it reads each message with the models of its language."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from statecard.card.reading import Reading, Update, Utterance
from statecard.card.state import Card
from statecard.extract.judgement import Judge
from statecard.extract.model import Model
from statecard.extract.proposer import Proposer
from statecard.language.script import language_of
from statecard.schema.model import Domain

LONGEST_READ = 20_000
"""In characters. A longer message is a pasted document, and stays raw."""
SENTENCE = 4
"""From this many English words, a message is English even while a Chinese task is under way."""


@dataclass(frozen=True, slots=True)
class Desk:
    """The domains of one language, with their models."""

    domains: frozenset[str]
    proposer: Proposer
    judge: Judge

    @classmethod
    def of(cls, domains: Sequence[Domain], model: Model, threshold: float | None = None) -> Self:
        calibration = model.calibration()
        judge = Judge(calibration, calibration.threshold if threshold is None else threshold)
        proposer = Proposer(domains, model.reader(), model.classifier(domains))
        return cls(frozenset(domain.name for domain in domains), proposer, judge)

    def read(self, utterance: Utterance, card: Card) -> Reading:
        return self.judge.reading(self.proposer.propose(utterance, card), utterance, card)


class LocalExtractor:
    def __init__(self, desks: Mapping[str, Desk]) -> None:
        self.desks = desks

    @classmethod
    def from_domains(
        cls, domains: Sequence[Domain], threshold: float | None = None, model: str | Path | None = None
    ) -> Self:
        spoken: dict[str, list[Domain]] = {}
        for domain in domains:
            if domain.intents or domain.entities:
                spoken.setdefault(domain.language, []).append(domain)
        return cls({language: Desk.of(own, Model.of(language, model), threshold) for language, own in spoken.items()})

    def read(self, utterance: Utterance, card: Card) -> Reading:
        if not utterance.text.strip():
            return Reading(card.domain, card.intent, reasons=("it has no text",), dated=False)
        if len(utterance.text) > LONGEST_READ:
            return _unread(card, "it is too long to read")
        desk = self._desk(utterance.text, card)
        return desk.read(utterance, card) if desk else _unread(card, "it is in a language that the models cannot read")

    def _desk(self, text: str, card: Card) -> Desk | None:
        language, chinese = language_of(text), self.desks.get("zh")
        if language != "en":
            return chinese if language else None
        under_way = chinese and next(reversed(card.activity), None) in chinese.domains
        return chinese if under_way and len(text.split()) < SENTENCE else self.desks.get("en", chinese)


def _unread(card: Card, reason: str) -> Reading:
    """A message that was not read may have changed any value of the task under way."""
    domain = next(reversed(card.activity), "")
    doubts = tuple(Update(domain, name, "doubt", sure=False) for name in card.entities.get(domain, ()))
    return Reading(card.domain, card.intent, doubts, reasons=(reason,), dated=False)
