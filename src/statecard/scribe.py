"""Reads one more message: the step that `prepare` and sessions share."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from statecard.card.advance import advance
from statecard.card.reading import Extractor, Reading, Utterance
from statecard.card.state import Card
from statecard.errors import InputError, SetupError
from statecard.extract.relations import relate
from statecard.extract.tools import ToolReader
from statecard.history import Call, Message, Setting, Turn
from statecard.messages import text_of, time_of, without_time

if TYPE_CHECKING:
    from statecard.schema.model import Domain

START = Turn(-1, b"", {}, "", None, None, Card())
"""What comes before the first message."""
_ASKED_LENGTH = 8000


class Scribe:
    def __init__(self, domains: Iterable[Domain], extractor: Extractor | None) -> None:
        self.domains = {domain.name: domain for domain in domains}
        self.extractor = extractor
        self.tools = ToolReader(self.domains)
        described = "".join(sorted(domain.fingerprint for domain in self.domains.values()))
        self.fingerprint = hashlib.sha256(described.encode()).hexdigest()[:16]
        self._zone = next((ZoneInfo(d.timezone) for d in self.domains.values() if d.timezone), None)

    def clock(self) -> datetime:
        """The time where the users are: in the first time zone that a schema names, or else the machine's."""
        return datetime.now().astimezone(self._zone).replace(microsecond=0)

    def step(self, last: Turn, parsed: Message, place: str = "message", reading: Reading | None = None) -> Turn:
        """The turn that follows `last`. A `reading` that is known already saves the extractor's work."""
        index, text, time = last.index + 1, text_of(parsed), time_of(parsed)
        message, card, setting = without_time(parsed), last.card, last.setting
        if message["role"] == "tool":
            call, setting = _answer(setting, message["tool_call_id"], place)
            card = self.tools.read(card, call, text, index, flagged=bool(message.get("is_error")))
        elif setting.waiting:
            problem = f"the tool call {setting.waiting[0].id!r} before this message has no result"
            raise InputError(problem, place=place, fix="Put a tool message with that 'tool_call_id' after the call.")
        elif message["role"] == "assistant":
            setting = _ask(setting, message, text, index)
        else:
            if self.extractor:
                utterance = Utterance(text, index, setting.asked, setting.asked_turn, setting.follows_user, time)
                reading, card = self._read(self.extractor, utterance, card, reading)
            setting = replace(setting, follows_user=True)
        return Turn(index, key_after(last.key, parsed), message, text, time, reading, card, setting)

    def _read(
        self, extractor: Extractor, utterance: Utterance, card: Card, known: Reading | None
    ) -> tuple[Reading, Card]:
        try:
            reading = known or relate(extractor.read(utterance, card), utterance, card, self.domains)
            return reading, advance(card, reading, self.domains, utterance.turn)
        except SetupError:
            raise
        except Exception as error:
            # The error's text may quote the user, so only its kind is kept.
            failure = f"extractor: {type(error).__name__}"
            unread = Reading(card.domain, card.intent, reasons=("the extractor failed",), relation=card.relation)
            return replace(unread, failures=(failure,)), card


def key_after(key: bytes, parsed: Message) -> bytes:
    time = time_of(parsed)
    canonical = json.dumps([without_time(parsed), time and time.isoformat()], sort_keys=True)
    return hashlib.blake2b(key + canonical.encode(), digest_size=16).digest()


def _ask(setting: Setting, message: Message, text: str, index: int) -> Setting:
    calls = tuple(_call(call, index) for call in message.get("tool_calls") or ())
    same_run = not setting.follows_user and len(setting.asked) < _ASKED_LENGTH
    return Setting("\n".join(filter(None, [setting.asked if same_run else "", text])), index, False, calls)


def _call(call: Message, index: int) -> Call:
    tool = call.get("function") or call["custom"]
    return Call(call["id"], tool.get("name", ""), tool.get("arguments", ""), index)


def _answer(setting: Setting, call_id: str, place: str) -> tuple[Call, Setting]:
    # Real transcripts reuse call ids, so a result pairs with the first call that still waits under its id.
    for at, call in enumerate(setting.waiting):
        if call.id == call_id:
            return call, replace(setting, waiting=setting.waiting[:at] + setting.waiting[at + 1 :])
    fix = "Put it straight after the assistant message that made the call, once."
    raise InputError(f"no tool call waits for the result {call_id[:60]!r}", place=place, fix=fix)
