"""What is left of a session in the prompt when the user comes back after a pause."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from statecard.card.reading import Reading
from statecard.card.state import Card, Json, Value
from statecard.extract.cues import refers_to_past
from statecard.history import Turn
from statecard.memory.decay import Decay
from statecard.scribe import START, Scribe


@dataclass(frozen=True, slots=True)
class View:
    turns: Sequence[Turn]
    anchors: dict[str, Json] = field(default_factory=dict)
    has_profile: bool = True
    is_whole: bool = True


def fade(turns: Sequence[Turn], visits: Sequence[float], decay: Decay, scribe: Scribe) -> View:
    """`visits` are the times at which the user was active in any session."""
    start, pause = _last_pause(turns, decay.everything)
    began = turns[start].time if turns else None
    away = min((began.timestamp() - visit for visit in visits if visit < began.timestamp()), default=0) if began else 0
    has_profile = (min(pause.total_seconds(), away) if start else away) <= decay.profile.total_seconds()
    if (not start and has_profile) or any(t.role == "user" and refers_to_past(t.text) for t in turns[start:]):
        return View(turns)
    anchors = _anchors(turns[start - 1].card, scribe) if start and pause <= decay.anchors else {}
    return View(_from(turns, start, scribe), anchors, has_profile, is_whole=False)


def _last_pause(turns: Sequence[Turn], longest: timedelta) -> tuple[int, timedelta]:
    for at in reversed(range(1, len(turns))):
        if turns[at].role == "user" and (after := turns[at].time) and (before := turns[at - 1].time):
            pause = timedelta(seconds=after.timestamp() - before.timestamp())
            if pause > longest:
                return at, pause
    return 0, timedelta(0)


def _anchors(card: Card, scribe: Scribe) -> dict[str, Json]:
    if card.domain is None or card.intent is None:
        return {}
    held, required = card.entities.get(card.domain, {}), scribe.domains[card.domain].intents[card.intent].required
    values = {name: held[name].value for name in required if name in held}
    return {"earlier_task": {"intent": f"{card.domain}.{card.intent}", **values}}


def _from(turns: Sequence[Turn], start: int, scribe: Scribe) -> list[Turn]:
    """The turns from `start` on as a history of their own, with no message read again."""
    kept = [START]
    for turn in turns[start:]:
        message = {**turn.message, "timestamp": turn.time and turn.time.isoformat()}
        again = scribe.step(kept[-1], message, reading=turn.reading and _shifted(turn.reading, start))
        kept.append(replace(again, key=turn.key + str(start).encode()))
    return kept[1:]


def _shifted(reading: Reading, start: int) -> Reading:
    def moved(value: Value) -> Value:
        if value.turn is None or value.turn < start:
            return replace(value, turn=None, span=None)
        return replace(value, turn=value.turn - start)

    updates = tuple(replace(update, value=update.value and moved(update.value)) for update in reading.updates)
    return replace(reading, updates=updates, offers={})
