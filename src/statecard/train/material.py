"""Turns what a user has, a schema's examples and dialogues in the contract's format, into fully labelled dialogues."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from statecard.extract.intents import Labelled as LabelledText
from statecard.extract.values.recogniser import Recogniser
from statecard.labels import spell
from statecard.messages import text_of
from statecard.schema.model import Domain
from statecard.train.course import Labelled
from statecard.train.trials import Trial
from statecard.train.truth import Key, Truth, truths

SURE = 0.8


def from_examples(domain: Domain) -> Iterator[Labelled]:
    """Each example as a dialogue of one message."""
    recogniser = Recogniser([domain])
    for name, intent in domain.intents.items():
        for example in intent.examples:
            updates, spans = {}, {}
            for mention in example.mentions:
                entity, words = domain.entities[mention.entity], example.text[mention.start : mention.end]
                closed = entity.type in ("choice", "boolean")
                value = recogniser.parse(domain.name, mention.entity, words, None) if closed else words
                if value is not None and not entity.many:
                    updates[mention.entity], spans[mention.entity] = [value], [mention.start, mention.end]
            labels = {
                "intent": f"{domain.name}.{name}",
                "updates": {domain.name: updates},
                "spans": {domain.name: spans},
            }
            message = {"role": "user", "content": example.text, "partial": True, **labels}
            yield {"domains": [domain.name], "messages": [message]}


def with_remarks(dialogue: Labelled) -> Labelled:
    """A message that a probe needs has a remark, unless what is needed is a value that it sets."""
    needs = [spell(need) for probe in dialogue.get("probes", ()) for need in probe.get("needs", ())]

    def marked(message: Labelled) -> Labelled:
        values = {spell(s) for truth in truths(message, "updates").values() if truth for s in truth.spellings}
        needed = message["role"] == "user" and any(n in spell(text_of(message)) and n not in values for n in needs)
        return {"remark": True, **message} if needed else message

    return {**dialogue, "messages": [marked(message) for message in dialogue["messages"]]}


def completed(dialogue: Labelled, trials: Sequence[Trial]) -> Labelled:
    """Add the labels that people do not write, offers and remarks, so that training does not unlearn them.

    An offer is a true value that the assistant says before the user's answer sets it, or else what the reader
    already sees as one.
    """
    messages: list[dict[str, Any]] = deepcopy(
        [m for m in dialogue["messages"] if m["role"] not in ("system", "developer")]
    )
    coming: dict[Key, Truth | None] = {}
    for trial in reversed(trials):
        coming |= truths(trial.message, "updates")
        message, asked_turn = messages[trial.utterance.turn], trial.utterance.asked_turn
        if max(trial.proposal.whole, 1 - trial.proposal.whole) >= SURE:
            message.setdefault("remark", trial.proposal.whole < SURE)
        if asked_turn is not None:
            messages[asked_turn].setdefault("offers", _offers(trial, coming))
    for message in messages:
        if message["role"] == "assistant":
            message.setdefault("offers", {})
    return {**dialogue, "messages": messages}


def _offers(trial: Trial, coming: dict[Key, Truth | None]) -> dict[str, dict[str, list[Any]]]:
    offers = {
        domain: {name: [value.text, value.value] for name, value in values.items() if value.confidence >= SURE}
        for domain, values in trial.proposal.offers.items()
    }
    asked = trial.utterance.asked
    for (domain, name), truth in [*(trial.state or {}).items(), *coming.items()]:
        entity = trial.domains[domain].entities[name]
        if truth is None or entity.many:
            continue
        hits = trial.recogniser.find(asked, trial.utterance.now, domain).get(name, ())
        # A bare number or a common word can stand in a message without being offered.
        telling = entity.type not in ("integer", "number") or truths(trial.message, "updates").get((domain, name))
        if telling and (
            any(truth.is_value(hit.value) for hit in hits) or (entity.type == "text" and truth.spelt_in(asked))
        ):
            offers.setdefault(domain, {})[name] = list(truth.spellings)
    return offers


def openings(dialogue: Labelled) -> Iterator[LabelledText]:
    """The first message with an intent, and any before it without one. Later ones lean on what came before."""
    for message in dialogue["messages"]:
        if message["role"] == "user" and "intent" in message:
            domain, _, intent = (message["intent"] or "").partition(".")
            yield text_of(message), (domain, intent) if intent else None
            if intent:
                return
