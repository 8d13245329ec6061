"""Has an LLM label dialogues turn by turn, under the same checks as the extractor."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace

from statecard.card.advance import advance
from statecard.card.reading import Extractor, Reading, Update, Utterance
from statecard.card.state import ANY, Card, Json, Value
from statecard.dialogues import Dialogue
from statecard.extract.values.recogniser import Recogniser
from statecard.history import Message, Turn
from statecard.labelling.disguise import SHAPED, Disguise, mask_of, rewritten
from statecard.llm.endpoint import LLM, Unusable
from statecard.llm.interpreter import Interpreter
from statecard.messages import time_of
from statecard.schema.model import Domain
from statecard.scribe import START, Scribe

MARK = "model-labelled"


class Labeller:
    def __init__(self, llm: LLM, domains: Sequence[Domain]) -> None:
        self._model, self._interpreter = llm.model, Interpreter(llm, domains)
        self._domains, self._recogniser = self._interpreter.domains, Recogniser(domains)
        local: Extractor | None = None
        if any(e.sensitive and e.type not in SHAPED for domain in domains for e in domain.entities.values()):
            from statecard.extract.extractor import LocalExtractor

            local = LocalExtractor.from_domains(domains)
        self._scribe = Scribe(domains, local)
        self._listener = Scribe(domains, None)

    def label(self, dialogue: Dialogue) -> Dialogue:
        """The dialogue up to the first turn whose reading fails its checks."""
        now = {"timestamp": dialogue["now"]} if "now" in dialogue else {}
        mask, disguise = (
            mask_of(self._domains, self._read_locally(dialogue["messages"])),
            Disguise(self._domains, self._recogniser),
        )
        labelled: list[Message] = []
        found: list[Update] = []
        last = START
        for given in dialogue["messages"]:
            message, reading = rewritten(given, mask, disguise), None
            if message["role"] == "user" and not (reading := self._read(last, now | message, found)):
                break
            last = self._listener.step(last, message)
            if reading:
                last = replace(last, card=advance(last.card, reading, self._domains, last.index))
                message |= self._labels(reading, last.card)
            labelled.append(message)
        # What only the LLM saw to be sensitive is masked now, in every message.
        mask = mask_of(self._domains, found)
        marks = {"domains": list(self._domains), "labels": MARK, "labeller": self._model}
        cut = {"cut_short": True} if len(labelled) < len(dialogue["messages"]) else {}
        messages = [rewritten(message, mask) for message in labelled]
        return {**dialogue, **marks, **cut, "messages": messages}

    def _read_locally(self, messages: Sequence[Message]) -> list[Update]:
        updates: list[Update] = []
        last = START
        for at, message in enumerate(messages):
            last = self._scribe.step(last, message, f"messages[{at}]")
            updates += last.reading.updates if last.reading else ()
        return updates

    def _read(self, last: Turn, message: Message, found: list[Update]) -> Reading | None:
        setting, card = last.setting, last.card
        if not message["content"].strip():
            return Reading(card.domain, card.intent)
        utterance = Utterance(
            message["content"], last.index + 1, setting.asked, setting.asked_turn, now=time_of(message)
        )
        try:
            finding = self._interpreter.read(utterance, card, list(self._domains))
        except Unusable:
            return None
        found += finding.updates
        if finding.refused or any(update.op == "doubt" for update in finding.updates):
            return None
        return Reading(*finding.task, finding.updates)

    def _labels(self, reading: Reading, card: Card) -> Message:
        updates: dict[str, dict[str, list[str] | None]] = {}
        for update in reading.updates:
            entity = self._domains[update.domain].entities[update.entity]
            if not entity.sensitive or entity.type in SHAPED:
                held = card.entities.get(update.domain, {}).get(update.entity)
                updates.setdefault(update.domain, {})[update.entity] = _spellings(held) if held else None
        intent = reading.intent and f"{reading.domain}.{reading.intent}"
        return {"intent": intent, "updates": updates} if updates else {"intent": intent}


def _spellings(held: Value) -> list[str]:
    if isinstance(held.value, list):
        return [", ".join(sorted(map(_spelt, held.value)))]
    is_its_words = held.value != ANY and not isinstance(held.value, bool)
    return list(dict.fromkeys([_spelt(held.value), *[held.text] * is_its_words]))


def _spelt(value: Json) -> str:
    value = value["amount"] if isinstance(value, dict) else value
    return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")
