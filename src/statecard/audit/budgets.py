"""Runs each call through the trimmer at each budget: what it would cost, and what later tool calls would miss."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from statecard.audit.bill import Bill
from statecard.audit.calls import Call, Weigher, last_reply
from statecard.errors import InputError
from statecard.history import Message
from statecard.json_values import leaves
from statecard.labels import fold
from statecard.messages import OWN_ROLES, text_of
from statecard.prefixes import Prefixes
from statecard.prompt.composer import Composer
from statecard.prompt.result import Prompt
from statecard.prompt.settings import Settings
from statecard.scribe import Scribe
from statecard.volatile import text_cache

EXAMPLES = 20
_SHORTEST, _LONGEST = 3, 100
"""Bytes in a value. A shorter one turns up by chance, and a longer one is prose that the model composed."""
_FORGET_EVERY = 1000
"""Calls. A composer's caches are sized for a server, and would fill with conversations that are over."""


@dataclass(frozen=True, slots=True)
class Need:
    """A value that a tool call took from the history."""

    place: str
    tool: str
    argument: str
    value: str


@dataclass(slots=True)
class Trial:
    composer: Composer
    bill: Bill = field(default_factory=Bill)
    over_budget: int = 0
    lost: int = 0
    examples: list[Need] = field(default_factory=list)


class Trials:
    def __init__(self, budgets: Iterable[int], weigher: Weigher) -> None:
        self.by_budget = {budget: Trial(Composer(Settings(budget=budget))) for budget in sorted(set(budgets))}
        self.needed = self._calls = 0
        self._weigher, self._prefixes = weigher, Prefixes(Scribe((), None))

    def add(self, call: Call, *, is_retry: bool) -> None:
        """A history that cannot be trimmed is billed as it stands, and raises the reason."""
        self._calls += 1
        if self._calls % _FORGET_EVERY == 0:
            for trial in self.by_budget.values():
                trial.composer.forget()
        try:
            # Without the response in the log, a reply first shows in the next request.
            if not (call.reply or is_retry) and (end := last_reply([part.role for part in call.parts])):
                earlier = call.messages[:end]
                if needs := _needs(call.messages[end], earlier, call.logged.place):
                    self._check(needs, self._compose(earlier))
            prompts = self._compose(call.messages)
        except InputError as error:
            for trial in self.by_budget.values():
                trial.bill.send(call, call.parts)
            raise InputError(error.problem, place=f"{call.logged.place}: {error.place}") from None
        for trial, prompt in zip(self.by_budget.values(), prompts, strict=True):
            trial.bill.send(call, list(map(self._weigher.message, prompt.messages)))
            trial.over_budget += prompt.over_budget
        if call.reply and not is_retry:
            self._check(_needs(call.reply, call.messages, call.logged.place), prompts)

    def _compose(self, messages: Sequence[Message]) -> list[Prompt]:
        own, turns = self._prefixes.read(messages, None)
        return [trial.composer.compose(own, turns) for trial in self.by_budget.values()]

    def _check(self, needs: Sequence[Need], prompts: Sequence[Prompt]) -> None:
        self.needed += len(needs)
        for trial, prompt in zip(self.by_budget.values(), prompts, strict=True):
            lost = [need for need in needs if not _holds(prompt.messages, need.value)]
            trial.lost += len(lost)
            trial.examples += lost[: EXAMPLES - len(trial.examples)]


def _needs(reply: Message, history: Sequence[Message], place: str) -> list[Need]:
    """What the caller's own messages hold is never trimmed, and so never at stake."""
    found: dict[str, Need] = {}
    for call in reply.get("tool_calls") or ():
        with contextlib.suppress(KeyError, ValueError, RecursionError):
            for name, value in leaves(json.loads(call["function"]["arguments"])):
                if _SHORTEST <= len(value.encode(errors="replace")) <= _LONGEST and fold(value):
                    found.setdefault(fold(value), Need(place, call["function"]["name"], name, value))
    own = [message for message in history if message["role"] in OWN_ROLES] if found else []
    return [need for need in found.values() if _holds(history, need.value) and not _holds(own, need.value)]


def _holds(messages: Sequence[Message], value: str) -> bool:
    """A number counts only where it stands whole: 250 is not in 12504."""
    needle = fold(value)
    for message in reversed(messages):
        calls = (call.get("function", {}).get("arguments", "") for call in message.get("tool_calls") or ())
        for text in (text_of(message), *calls):
            if re.search(rf"(?<!\d){needle}(?!\d)", text) if value.isdecimal() else needle in _readable(text):
                return True
    return False


@text_cache(1024)
def _readable(text: str) -> str:
    """Folded, and with JSON's escapes undone, since `json.dumps` spells Chinese with them."""
    if "\\" in text:
        with contextlib.suppress(ValueError, RecursionError):
            return fold(text + "\0".join(value for _, value in leaves(json.loads(text))))
    return fold(text)
