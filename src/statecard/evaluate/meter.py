"""Measures a request and checks that it is whole, without asking the method that made it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from statecard.history import Message
from statecard.labels import fold
from statecard.messages import OWN_ROLES, text_of
from statecard.prompt.settings import Settings
from statecard.prompt.tokens import MESSAGE_OVERHEAD, counter_for

DEFAULTS = Settings()
_OPENER = 16
"""Room for a short user message, which some providers need before the assistant's."""


def words_of(message: Message) -> str:
    """All that a model reads of a message: its text, then each tool call's name and arguments."""
    if not message.get("tool_calls"):
        return text_of(message)
    tools = [call.get("function") or call["custom"] for call in message["tool_calls"]]
    calls = [f"{tool.get('name', '')}{tool.get('arguments', tool.get('input', ''))}" for tool in tools]
    return "\n".join([text_of(message), *calls])


class Parts(NamedTuple):
    own: list[Message]
    """The caller's system and developer messages."""
    budgeted: list[Message]
    """The others, up to the newest user message."""
    running: list[Message]
    """The tool rounds after it."""

    @classmethod
    def of(cls, messages: Sequence[Message]) -> Parts:
        own = [message for message in messages if message["role"] in OWN_ROLES]
        turns = [message for message in messages if message["role"] not in OWN_ROLES]
        end = next((at for at in range(len(turns), 0, -1) if turns[at - 1]["role"] == "user"), 0)
        return cls(own, turns[:end], turns[end:])


class Meter:
    """For one dialogue, whose messages come up again in request after request."""

    def __init__(self) -> None:
        self._count, self._fold = cache(counter_for().text), cache(fold)

    def count(self, message: Message) -> int:
        return MESSAGE_OVERHEAD + self._count(words_of(message))

    def tokens(self, messages: Iterable[Message]) -> int:
        return sum(map(self.count, messages))

    def folded(self, messages: Iterable[Message]) -> str:
        """The text to search. No match can run from one message into the next."""
        return "\0".join([self._fold(words_of(message)) for message in messages])

    def overruns(self, sent: Parts, history: Parts, budget: int) -> bool:
        """The last exchange has to be sent, so it alone may be larger than the budget."""
        return self.tokens(sent.budgeted) > max(budget, self.tokens(history.budgeted[-2:]) + _OPENER)

    def flaw(self, messages: Sequence[Message], history: Parts) -> str | None:
        """Why a provider would refuse this request, or the caller would not know it for theirs."""
        sent = Parts.of(messages)
        if any("timestamp" in message for message in messages):
            return "a timestamp was sent"
        if not _calls_pair_up(messages):
            return "a tool call and its result were parted"
        if sent.own != history.own:
            return "the system messages were changed"
        asked = words_of(history.budgeted[-1]) if history.budgeted else None
        if asked is not None and not (sent.budgeted and asked in words_of(sent.budgeted[-1])):
            return "the newest user message is missing"
        roles = [[message["role"] for message in parts.running] for parts in (sent, history)]
        if roles[0] != roles[1] and self.tokens(history.running) <= DEFAULTS.turn_limit:
            return "a tool round of the running turn is missing"
        return None


def _calls_pair_up(messages: Iterable[Message]) -> bool:
    called: list[str] = []
    answered: list[str] = []
    for message in [*messages, {"role": "end"}]:
        if message["role"] == "tool":
            answered.append(message["tool_call_id"])
        elif (called or answered) and Counter(called) != Counter(answered):
            return False
        else:
            called, answered = [call["id"] for call in message.get("tool_calls") or ()], []
    return True
