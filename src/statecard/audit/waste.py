"""Finds tokens that were paid for twice, and histories that only ever grow."""

from __future__ import annotations

import contextlib
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from statecard.audit.calls import REMEMBERED, Call, Part, last_reply, prefix_keys
from statecard.history import Message
from statecard.importers.logs import WRITES
from statecard.labels import fold
from statecard.messages import text_of

LONG_HISTORY = 4000
"""Tokens, without the caller's own messages."""
RETRY_SECONDS = 600
_WINDOW_SLACK = 1.5
_TELLING_TURNS = 3
"""Two strangers may well send the same history, if it is shorter than this."""
_RETRY_CALLS = 20
"""How soon a retry follows, in a log that tells neither the time nor the caller."""
_SHORTEST_QUESTION = 12
"""Bytes, without spaces and punctuation."""
_ASKS = re.compile(r"[?？]|[吗呢]\W*$|怎么|什么|多少|哪")
_QUOTED = 80


@dataclass(slots=True)
class Finding:
    count: int = 0
    tokens: int = 0
    place: str = ""
    """Of the case with the most tokens, as is `example`."""
    example: str = ""
    largest: int = 0

    def add(self, tokens: int, place: str, example: str = "") -> None:
        self.count += 1
        self.tokens += tokens
        if tokens > self.largest:
            self.largest, self.place, self.example = tokens, place, example[:_QUOTED] + "…" * (len(example) > _QUOTED)


class _Sent(NamedTuple):
    tokens: int
    ever_cut: bool


class Growth:
    """Follows each conversation through an interleaved log: a request carries on the one that it repeats."""

    def __init__(self) -> None:
        self.conversations = self.cut = 0
        self.histories = Finding()
        self._sent: LRUCache[int, _Sent] = LRUCache(REMEMBERED)
        self._window = 0
        """The longest history that the application went on to cut."""
        self._uncut: Counter[int] = Counter()
        """Conversations that were never cut, by the size of their latest history."""

    def add(self, call: Call, *, is_retry: bool) -> None:
        turns, session = call.turns, call.logged.session
        keys, end = prefix_keys(session, turns), last_reply([part.role for part in turns])
        whole = self._sent.get(keys[end]) if end else None
        before = whole or (self._sent.get(_ending(session, turns[:end])) if end else None)
        ever_cut = before is not None and (before.ever_cut or not whole)
        sent = _Sent(sum(part.tokens for part in turns), ever_cut)
        was_sent = keys[-1] in self._sent
        self._sent[keys[-1]] = self._sent[_ending(session, turns)] = sent
        self.histories.add(sent.tokens, call.logged.place)
        if is_retry and was_sent:
            return
        if before is None:
            self.conversations += 1
        elif not before.ever_cut:
            self._uncut[before.tokens] -= self._uncut[before.tokens] > 0
            self.cut += ever_cut
        if before and not whole:
            self._window = max(self._window, before.tokens)
        if end and not ever_cut:
            self._uncut[sent.tokens] += 1

    @property
    def unbounded(self) -> int:
        """Long and never cut. One that ended within the window which the log shows elsewhere does not count."""
        limit = max(LONG_HISTORY, _WINDOW_SLACK * self._window)
        return sum(count for tokens, count in self._uncut.items() if tokens > limit)


class Repeats:
    """Each call is searched only for what its newest messages repeat, so nothing counts twice."""

    def __init__(self) -> None:
        self.questions, self.tool_results, self.facts = Finding(), Finding(), Finding()
        self.reads = 0
        """Repeated results of tools that a cache may serve, going by their names."""
        self._calls = 0
        self._requests: LRUCache[int, tuple[int, float | None]] = LRUCache(REMEMBERED)
        self._openings: LRUCache[int, bool] = LRUCache(REMEMBERED)

    def is_resent(self, call: Call) -> bool:
        """Whether the same caller sent this very request a moment ago."""
        self._calls += 1
        logged, telling = call.logged, len(call.turns) >= _TELLING_TURNS
        if not (telling or logged.session or logged.request_id):
            return False
        caller = logged.session if telling else logged.session or logged.request_id
        # A system prompt may hold a clock, so only the turns must match.
        key = prefix_keys((call.model, caller), call.turns)[-1]
        earlier, self._requests[key] = self._requests.get(key), (self._calls, call.time)
        if earlier is None:
            return False
        number, then = earlier
        if then is not None and call.time is not None:
            return abs(call.time - then) <= RETRY_SECONDS
        return caller is not None or self._calls - number <= _RETRY_CALLS

    def add(self, call: Call) -> None:
        place = call.logged.place
        if tokens := _repeated_facts(call.parts):
            self.facts.add(tokens, place)
        if call.parts[-1].role == "user" and self._was_asked(call):
            self.questions.add(sum(part.tokens for part in call.parts), place, text_of(call.messages[-1]))
        elif call.parts[-1].role == "tool":
            fresh, seen = last_reply([part.role for part in call.parts]), set()
            for at, name, arguments in _results(call.messages):
                result = (name, arguments, text_of(call.messages[at]))
                if at > fresh and result in seen and result[-1].strip():
                    self.tool_results.add(call.parts[at].tokens, place, name)
                    self.reads += not WRITES.match(name)
                seen.add(result)

    def _was_asked(self, call: Call) -> bool:
        """An opening counts across conversations. A later question depends on its context, and counts within one."""
        *earlier, text = (text_of(message) for message in call.messages if message["role"] == "user")
        if len((plain := _plain(text)).encode()) < _SHORTEST_QUESTION:
            return False
        if earlier:
            return bool(_ASKS.search(text)) and any(plain == _plain(each) for each in earlier)
        seen, self._openings[hash(plain)] = hash(plain) in self._openings, True
        return seen


def is_doubled(call: Call) -> bool:
    """Whether the newest user message stands twice in a row, as a retry that appends it again leaves it."""
    return len(call.parts) > 1 and call.parts[-1].role == "user" and call.parts[-1].key == call.parts[-2].key


def _ending(session: str | None, turns: Sequence[Part]) -> int:
    return prefix_keys((session, "ending"), turns[-2:])[-1]


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _repeated_facts(parts: Sequence[Part]) -> int:
    """Tokens in long lines that an earlier message holds too. The assistant's own echoes are not the caller's doing."""
    seen: set[int] = set()
    repeated = 0
    for key, tokens in (fact for part in parts if part.role in ("system", "user") for fact in part.facts):
        repeated += tokens * (key in seen)
        seen.add(key)
    return repeated


def _results(messages: Sequence[Message]) -> Iterator[tuple[int, str, str]]:
    """The index of each tool result, with the name and the arguments of its call."""
    calls: dict[str, Message] = {}
    for at, message in enumerate(messages):
        calls |= {call["id"]: call.get("function") or call["custom"] for call in message.get("tool_calls") or ()}
        if message["role"] == "tool" and (tool := calls.get(message["tool_call_id"])):
            arguments = str(tool.get("arguments", tool.get("input")))
            with contextlib.suppress(ValueError, RecursionError):
                arguments = json.dumps(json.loads(arguments), sort_keys=True)
            yield at, str(tool.get("name")), arguments
