"""Puts new messages into a draft, with what they teach about the user."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from statecard.card.state import Json
from statecard.durable.journal import Request
from statecard.durable.keeper import Draft, Keeper, new_id
from statecard.errors import InputError
from statecard.extract.cues import preferences_in
from statecard.history import Message, Turn
from statecard.memory.events import noticed
from statecard.messages import check_history, parse, text_of, time_of
from statecard.store.records import Event, Form, Preferred, Said, Vector, Wrote


@dataclass(frozen=True, slots=True)
class Arrival:
    """The circumstances of one call."""

    now: datetime | None = None
    device: str | None = None
    seen: Vector | None = None


def as_messages(given: Any, role: str) -> tuple[list[Message], Form]:
    """A string, a message or a list of messages, as a list."""
    if isinstance(given, str):
        return [parse({"role": role, "content": given})], "text"
    if not isinstance(given, list | tuple):
        return [parse(given)], "message"
    check_history(given)
    if not given:
        raise InputError("the list is empty", place="messages", fix="Give at least one message.")
    return [parse(message, f"messages[{at}]") for at, message in enumerate(given)], "list"


def reply_of(request: Request) -> Json:
    """A copy of the stored reply, in the form that it was recorded in."""
    messages = [parse(said.message) for said in request.reply]
    if not messages or request.reply[0].form == "list":
        return messages or None
    return text_of(messages[0]) if request.reply[0].form == "text" else messages[0]


def catch_up(keeper: Keeper, draft: Draft) -> None:
    """Bring the profile, as other sessions have left it, onto the card."""
    for fact in list(keeper.profiler.news(draft.journal.last.card, draft.memory.facts)):
        draft.add(fact)


def take(
    keeper: Keeper, draft: Draft, messages: Sequence[Message], arrival: Arrival, undated: int = 0, **fields: Any
) -> None:
    """The first `undated` messages were written at a time that we do not know, and get no stamp."""
    for at, message in enumerate(messages):
        last = draft.journal.last
        time, clocked = (None, False) if at < undated else _stamp(keeper, draft, message, arrival.now)
        trace = new_id()
        source: dict[str, Any] = {"device": arrival.device, "seen": arrival.seen} if message["role"] == "user" else {}
        draft.add(Said(message=message, trace=trace, time=time, clocked=clocked, **source, **fields))
        _learn(keeper, draft, last, trace)


def blank_event(draft: Draft, trace: str, time: datetime) -> Event:
    return Event(id=trace, name="", time=time.isoformat(), session=draft.address.session, trace=trace)


def _stamp(keeper: Keeper, draft: Draft, message: Message, now: datetime | None) -> tuple[str | None, bool]:
    if time := time_of(message) or now:
        return time.isoformat(), False
    said = draft.journal.said
    # Where the caller dates the user's messages, our clock would put the replies in another year.
    if message["role"] != "user" and said and said[-1].time and not said[-1].clocked:
        return said[-1].time, False
    return keeper.scribe.clock().isoformat(), True


def _learn(keeper: Keeper, draft: Draft, last: Turn, trace: str) -> None:
    turn = draft.journal.last
    draft.remember(*keeper.profiler.changes(last.card, turn.card, trace))
    if turn.card.receipts is not last.card.receipts:
        draft.remember(Wrote())
    if turn.role == "user":
        draft.remember(*(Preferred(text=text, trace=trace) for text in preferences_in(turn.text)))
        blank = blank_event(draft, trace, turn.time or keeper.scribe.clock())
        draft.remember(*noticed(last.card, turn, draft.memory.events, keeper.scribe.domains, blank))
