"""Reads a whole history, and remembers its turns so that the next call pays only for what is new."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

from statecard.card.reading import Reading
from statecard.history import Message, Turn
from statecard.messages import OWN_ROLES, check_history, parse, size_of, without_time
from statecard.scribe import START, Scribe
from statecard.volatile import track

Own: TypeAlias = list[tuple[int, Message]]
"""The caller's system and developer messages, each with the number of turns before it."""
_Slot: TypeAlias = tuple[bytes, object, object]

CAPACITY = 32_000_000
"""Bytes, roughly."""
_TURN_SIZE, _CARD_SIZE, _RECORD_SIZE = 800, 2500, 40


class _Known(NamedTuple):
    message: Message
    turn: Turn
    size: int


class Prefixes:
    """A tree of histories, kept flat: a turn is found by the key of the one before it and by its own message."""

    def __init__(self, scribe: Scribe, capacity: int = CAPACITY) -> None:
        self._scribe, self._capacity = scribe, capacity
        self._known: OrderedDict[_Slot, _Known] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()
        track(self)

    def read(self, messages: Sequence[Any], now: datetime | None) -> tuple[Own, list[Turn]]:
        check_history(messages)
        own: Own = []
        turns: list[Turn] = []
        path: list[_Slot] = []
        last, newest = START, _newest_user(messages)
        try:
            for position, given in enumerate(messages):
                # Comparing dicts is many times faster than digesting them, and this loop sees every old message.
                if (
                    position != newest
                    and type(given) is dict
                    and (known := self._known.get(slot := _slot(last, given)))
                    and known.message == given
                ):
                    last = known.turn
                    path.append(slot)
                elif (message := parse(given, place := f"messages[{position}]"))["role"] in OWN_ROLES:
                    own.append((len(turns), without_time(message)))
                    continue
                elif position == newest and message.get("timestamp") is None:
                    last = self._dated(last, message, place, path, now)
                else:
                    last = self._step(last, message, place, path)
                turns.append(last)
        finally:
            self._evict(path)
        return own, turns

    def cache_clear(self) -> None:
        with self._lock:
            self._known.clear()
            self._size = 0

    def _dated(self, last: Turn, message: Message, place: str, path: list[_Slot], now: datetime | None) -> Turn:
        """The newest user message is dated now and will be undated in the next call. Mostly one reading serves both."""
        undated = self._find(last, message)
        reading = undated.reading if undated and undated.reading and not undated.reading.dated else None
        if now is None and (reading or not self._scribe.extractor):
            return self._step(last, message, place, path)
        time = now or self._scribe.clock().replace(second=0)
        turn = self._step(last, {**message, "timestamp": time.isoformat()}, place, path, reading)
        if turn.reading and not turn.reading.dated:
            undated = self._step(last, message, place, path, turn.reading)
            return turn if now else undated
        return turn

    def _find(self, last: Turn, message: Message) -> Turn | None:
        known = self._known.get(_slot(last, message))
        return known.turn if known and known.message == message else None

    def _step(
        self, last: Turn, message: Message, place: str, path: list[_Slot], reading: Reading | None = None
    ) -> Turn:
        path.append(slot := _slot(last, message))
        if turn := self._find(last, message):
            return turn
        turn = self._scribe.step(last, message, place, reading)
        known = _Known(message, turn, weigh(turn, last))
        with self._lock:
            replaced = self._known.get(slot)
            self._size += known.size - (replaced.size if replaced else 0)
            self._known[slot] = known
        return turn

    def _evict(self, path: list[_Slot]) -> None:
        """Drop the least recently used turns, the end of a history before its start, and never those of this call."""
        with self._lock:
            for slot in reversed(path):
                if slot in self._known:
                    self._known.move_to_end(slot)
            while self._size > self._capacity and len(self._known) > len(path):
                self._size -= self._known.popitem(last=False)[1].size


def weigh(turn: Turn, last: Turn) -> int:
    """Roughly the bytes that `turn` adds to those of the turns before it."""
    size = _TURN_SIZE + size_of(turn.message) + (_CARD_SIZE if turn.card is not last.card else 0)
    if turn.card.records is not last.card.records:
        size += _RECORD_SIZE * sum(map(len, turn.card.records.values())) + len(turn.text)
    return size


def _slot(last: Turn, message: Message) -> _Slot:
    content, stamp = message.get("content"), message.get("timestamp")
    return last.key, type(content) is str and content, type(stamp) is str and stamp


def _newest_user(messages: Sequence[Any]) -> int:
    for position in range(len(messages) - 1, -1, -1):
        given = messages[position]
        role = given.get("role") if type(given) is dict else None
        if role not in ("assistant", "tool") and parse(given, f"messages[{position}]")["role"] == "user":
            return position
    return -1
