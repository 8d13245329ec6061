"""Marks the card after each user message against the labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from statecard.card.state import Card, Json
from statecard.dialogues import Dialogue
from statecard.evaluate.cases import Fault
from statecard.evaluate.meter import words_of
from statecard.evaluate.moments import Key, Moment, updates_of
from statecard.evaluate.tally import Tally
from statecard.history import Message
from statecard.labels import agrees, fold, spell
from statecard.prepared import Prepared

_STEPS, _BINS = 200, 10


@dataclass(slots=True)
class Breakdown:
    """Where the card's mistakes lie. These are counts, and hold no text of the dialogues."""

    entities: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By entity, the turns on which it was `held` by the card, `true`, and `right`."""
    intents: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By label and by what the card had. No intent is the empty string."""
    confidence: Counter[tuple[float, bool]] = field(default_factory=Counter)
    confidence_right: Counter[tuple[float, bool]] = field(default_factory=Counter)
    """Turns that change something, by their rounded score and by whether they were right."""

    def add(self, other: Breakdown) -> None:
        for name in self.__dataclass_fields__:
            getattr(self, name).update(getattr(other, name))

    def as_dict(self) -> dict[str, Json]:
        names = sorted({name for name, _ in self.entities})
        confused = sorted((-turns, label, got) for (label, got), turns in self.intents.items() if label != got)
        return {
            "entities": {name: {k: self.entities[name, k] for k in ("held", "true", "right")} for name in names},
            "confusions": [{"label": label or None, "card": got or None, "turns": -n} for n, label, got in confused],
            "coverage": list(self._coverage()),
            "reliability": list(self._reliability()),
        }

    def _coverage(self) -> Iterator[dict[str, float]]:
        turns = right = 0
        for least in sorted({score for score, _ in self.confidence}, reverse=True):
            right += self.confidence[least, True]
            turns += self.confidence[least, True] + self.confidence[least, False]
            share = turns / self.confidence.total()
            yield {"confidence": least, "share": round(share, 3), "accuracy": round(right / turns, 3)}

    def _reliability(self) -> Iterator[dict[str, float]]:
        bins: dict[int, list[tuple[float, bool, int]]] = {}
        for (score, right), turns in sorted(self.confidence_right.items()):
            bins.setdefault(min(int(score * _BINS), _BINS - 1), []).append((score, right, turns))
        for rows in bins.values():
            turns = sum(count for *_, count in rows)
            mean, accuracy = (round(sum(row[at] * row[2] for row in rows) / turns, 3) for at in (0, 1))
            yield {"confidence": mean, "accuracy": accuracy, "turns": turns}


class Marker:
    """Follows one dialogue, a user message at a time."""

    def __init__(self, dialogue: Dialogue, tally: Tally, breakdown: Breakdown) -> None:
        self._tally, self._breakdown = tally, breakdown
        self._has_state = any("updates" in message for message in dialogue["messages"])
        self._remarks = [fold(need) for probe in dialogue.get("probes", ()) for need in probe["needs"]]
        self._spelt: dict[Key, str] = {}
        self._intent: str | None = None

    def mark(self, prepared: Prepared, moment: Moment, message: Message) -> list[Fault]:
        """Count this turn, and return the mistakes that begin with it."""
        held = _values(prepared.card) if self._has_state else {}
        right = {key for key in held.keys() & moment.state.keys() if agrees(held[key], moment.state[key].spellings)}
        wrong = {*held, *moment.state} - right
        if self._has_state:
            self._tally.add("card_precision", len(right), len(held))
            self._tally.add("card_recall", len(right), len(moment.state))
            self._tally.add("joint_accuracy", not wrong)
            for kind, keys in (("held", held), ("true", moment.state), ("right", right)):
                self._breakdown.entities.update((".".join(key), kind) for key in keys)
        spelt = {key: spell(value) for key, value in held.items()}
        touched = {key for key, _ in spelt.items() ^ self._spelt.items()} | updates_of(message).keys()
        faults = [_value_fault(key, held, moment) for key in sorted(touched & wrong)]

        label, intent = message.get("intent"), prepared.card.intent and f"{prepared.card.domain}.{prepared.card.intent}"
        is_new = label not in (None, self._intent)
        mistaken = [Fault("wrong intent", "intent", label, intent)] if "intent" in message and intent != label else []
        if "intent" in message:
            self._tally.add("intent_accuracy" if label else "no_intent_recall", not mistaken)
            self._breakdown.intents[label or "", intent or ""] += 1
        if touched or is_new:
            self._judge(prepared, right=not faults and not (is_new and mistaken))
        if self._remarks and any(map(fold(words_of(message)).__contains__, self._remarks)):
            self._tally.add("remarks_kept_raw", prepared.fallback)
        self._spelt, self._intent = spelt, label or self._intent
        return faults + mistaken

    def _judge(self, prepared: Prepared, *, right: bool) -> None:
        self._tally.confidences.append((prepared.confidence_right, right))
        self._tally.add("confident_share", not prepared.fallback)
        if not prepared.fallback:
            self._tally.add("confident_accuracy", right)
        self._breakdown.confidence[int(prepared.confidence * _STEPS) / _STEPS, right] += 1
        self._breakdown.confidence_right[round(prepared.confidence_right, 3), right] += 1


def _values(card: Card) -> dict[Key, Json]:
    return {(domain, name): held.value for domain, values in card.entities.items() for name, held in values.items()}


def _value_fault(key: Key, held: dict[Key, Json], moment: Moment) -> Fault:
    fact = moment.state.get(key)
    kind = "missed value" if key not in held else "wrong value" if fact else "extra value"
    return Fault(kind, ".".join(key), fact and fact.spellings[0], held.get(key))
