"""A log as the model calls that it stands for: one for a request, and one for each reply in a transcript."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, TypeAlias

from cachetools import LRUCache

from statecard.history import Message
from statecard.importers.log_file import Logged
from statecard.messages import OWN_ROLES, text_of, time_of
from statecard.prompt.tokens import Counter

Kind: TypeAlias = Literal["requests", "transcripts"]

REMEMBERED = 100_000
"""Entries in each of the audit's tables. They hold digests and counts, so memory does not grow with the log."""
_SHORTEST_FACT = 40
"""Bytes in a line."""
_CONTINUED_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Part:
    """A message, or a request's tool definitions."""

    key: int
    role: str
    tokens: int
    facts: tuple[tuple[int, int], ...] = ()
    """The digest and the tokens of each long line."""


@dataclass(frozen=True, slots=True)
class Call:
    logged: Logged
    model: str
    time: float | None
    messages: Sequence[Message]
    parts: Sequence[Part]
    """One for each message."""
    definitions: Part
    reply: Message | None
    output_tokens: int

    @property
    def turns(self) -> list[Part]:
        return [part for part in self.parts if part.role not in OWN_ROLES]


class Weigher:
    """Counts each distinct message once, however often it is resent."""

    def __init__(self, counter: Counter) -> None:
        self._counter = counter
        self._parts: LRUCache[int, Part] = LRUCache(REMEMBERED, lambda part: min(1 + len(part.facts), REMEMBERED))

    def message(self, message: Message) -> Part:
        if (part := self._parts.get(key := _key(message))) is None:
            lines = {line.strip() for line in text_of(message).splitlines() if len(line.encode()) >= _SHORTEST_FACT}
            facts = tuple((hash(line), self._counter.text(line)) for line in lines)
            role = "system" if message["role"] in OWN_ROLES else message["role"]
            part = self._parts[key] = Part(key, role, self._counter.message(message), facts)
        return part

    def definitions(self, logged: Logged) -> Part:
        text = json.dumps(logged.tools, ensure_ascii=False, separators=(",", ":")) if logged.tools else ""
        if (part := self._parts.get(key := hash(text))) is None:
            part = self._parts[key] = Part(key, "definitions", self._counter.text(text))
        return part


def kind_of(sample: Sequence[Logged]) -> Kind:
    """Requests carry each other on, or have the marks of an API call. A transcript is a conversation, once."""
    endings: set[tuple[int, ...]] = set()
    continued = marked = 0
    for logged in sample:
        turns = [message for message in logged.messages if message["role"] not in OWN_ROLES]
        keys, roles = list(map(_key, turns)), [message["role"] for message in turns]
        asked = keys[: _before_reply(roles)]
        earlier = asked[: last_reply(roles[: len(asked)])]
        continued += bool(earlier) and tuple(earlier[-3:]) in endings
        endings.add(tuple(asked[-3:]))
        marked += logged.in_envelope or (asked == keys and (bool(logged.model) or "assistant" not in roles))
    return "requests" if continued >= _CONTINUED_SHARE * len(sample) or 2 * marked > len(sample) else "transcripts"


def calls_of(logged: Logged, kind: Kind, model: str, weigher: Weigher) -> Iterator[Call]:
    messages, definitions = logged.messages, weigher.definitions(logged)
    parts = list(map(weigher.message, messages))
    roles = [part.role for part in parts]
    if kind == "requests":
        ends = [len(roles) if logged.reply else _before_reply(roles)]
    else:
        ends = [at for at in range(1, len(roles)) if roles[at] == "assistant" and roles[at - 1] in ("user", "tool")]
    for end in filter(None, ends):
        reply = messages[end] if end < len(messages) else logged.reply
        time = stamp.timestamp() if kind == "transcripts" and (stamp := time_of(messages[end - 1])) else logged.time
        output = weigher.message(reply).tokens if reply else 0
        yield Call(logged, model, time, messages[:end], parts[:end], definitions, reply, output)


def last_reply(roles: Sequence[str]) -> int:
    """Where the newest run of assistant messages starts, which is where the call before this one ended. Or 0."""
    end = next((at + 1 for at in reversed(range(len(roles))) if roles[at] == "assistant"), 0)
    return _before_reply(roles[:end])


def prefix_keys(seed: object, parts: Iterable[Part]) -> list[int]:
    """A digest of the first 0, 1, 2... parts."""
    return list(accumulate((part.key for part in parts), lambda before, key: hash((before, key)), initial=hash(seed)))


def _before_reply(roles: Sequence[str]) -> int:
    return next((at + 1 for at in reversed(range(len(roles))) if roles[at] != "assistant"), 0)


def _key(message: Message) -> int:
    content, calls = message.get("content") or "", message.get("tool_calls")
    rest = json.dumps([content, calls], sort_keys=True) if calls or isinstance(content, list) else content
    return hash((message["role"], rest, message.get("tool_call_id")))
