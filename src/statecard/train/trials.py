"""Runs an extractor's desk over labelled dialogues, keeping what it proposed beside what was true."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from statecard.card.advance import advance
from statecard.card.reading import Utterance
from statecard.card.state import Card, Value
from statecard.extract.extractor import Desk
from statecard.extract.judgement import Judge
from statecard.extract.proposal import Proposal
from statecard.extract.values.recogniser import Recogniser
from statecard.labels import agrees, spell
from statecard.schema.model import Domain
from statecard.train.course import Labelled, exchanges
from statecard.train.truth import Key, Truth, truths


@dataclass(frozen=True, slots=True)
class Trial:
    """One user message."""

    domains: Mapping[str, Domain]
    recogniser: Recogniser
    message: Labelled
    utterance: Utterance
    card: Card
    """Before the message."""
    proposal: Proposal
    state: Mapping[Key, Truth] | None
    """After it. None where the dialogue labels no values."""
    new_intent: bool
    remark: bool | None

    def agrees(self, key: Key, value: Value | None) -> bool:
        truth = (self.state or {}).get(key)
        if value is None or truth is None:
            return value is None and truth is None
        if isinstance(value.value, list):
            return sorted(map(spell, value.value)) == sorted(map(spell, truth.items))
        if agrees(value.value, truth.spellings):
            return True
        # A label may give only the words.
        parsed = self.recogniser.parse(*key, truth.spellings[0], self.utterance.now, value.value)
        return parsed is not None and spell(parsed) == spell(value.value)

    def after(self, judge: Judge) -> Card:
        return advance(
            self.card, judge.reading(self.proposal, self.utterance, self.card), self.domains, self.utterance.turn
        )

    def touched(self, after: Card) -> set[Key]:
        """The entities that the message changes, in truth or on the card."""
        if self.state is None:
            return set()
        old, new = ({key: value.value for key, value in _flat(card).items()} for card in (self.card, after))
        return {key for key in {*old, *new} if old.get(key) != new.get(key)} | {*truths(self.message, "updates")}

    def is_right(self, after: Card) -> bool:
        values = _flat(after)
        return all(self.agrees(key, values.get(key)) for key in self.touched(after)) and (
            not self.new_intent or self.has_intent(after)
        )

    def is_all_right(self, after: Card) -> bool:
        values = _flat(after)
        return all(self.agrees(key, values.get(key)) for key in {*values, *(self.state or ())})

    def has_intent(self, after: Card) -> bool:
        return bool((after.intent and f"{after.domain}.{after.intent}") == self.message["intent"])


def trials(desk: Desk, domains: Sequence[Domain], dialogue: Labelled) -> Iterator[Trial]:
    named, recogniser = {domain.name: domain for domain in domains}, Recogniser(domains)
    card, state, intent = Card(), dict[Key, Truth](), None
    has_state = any("updates" in message for message in dialogue["messages"])
    for message, utterance, _ in exchanges(dialogue):
        state = {key: truth for key, truth in (state | truths(message, "updates")).items() if truth}
        previous, intent = intent, message.get("intent") or intent
        proposal = desk.proposer.propose(utterance, card)
        known = state if has_state else None
        trial = Trial(
            named, recogniser, message, utterance, card, proposal, known, intent != previous, message.get("remark")
        )
        yield trial
        card = trial.after(desk.judge)


def _flat(card: Card) -> dict[Key, Value]:
    return {(domain, name): value for domain, values in card.entities.items() for name, value in values.items()}
