"""What differs between a provider's APIs: where the history stands in a request, and the reply in an answer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from statecard.history import Message

Data: TypeAlias = dict[str, Any]

SOURCE = "statecard_source"
"""On a converted message: what it was made from. The pipeline passes unknown keys through."""


@dataclass(frozen=True, slots=True)
class Tokens:
    input: int
    output: int
    cached: int | None = None
    """None where the provider says nothing of a cache."""

    @classmethod
    def read(cls, usage: Data | None, input: str, output: str) -> Tokens | None:
        """From a provider's `usage`, in which the two counts have these names."""
        if not usage:
            return None
        cached = (usage.get(f"{input}_details") or {}).get("cached_tokens")
        return cls(int(usage[input]), int(usage.get(output) or 0), None if cached is None else int(cached))


class Listener(Protocol):
    """Follows one answer. Its methods may raise anything on an answer of another shape."""

    finished: bool
    tokens: Tokens | None

    def hear(self, event: Data) -> None:
        """Take one event of a stream."""

    def hear_whole(self, answer: Data) -> None: ...

    def reply(self) -> Message:
        """All of it once `finished`, and until then what has come."""


class Api(Protocol):
    def history(self, body: Data) -> list[Message] | None:
        """The request's history as chat messages, or None where it cannot be trimmed."""

    def request(self, body: Data, messages: list[Message], output_budget: int | None, *, count: bool) -> Data:
        """`body` with a shorter history. With `count`, a stream is asked to tell its usage."""

    def listener(self) -> Listener: ...

    def replay(self, body: Data, reply: Message, id: str) -> tuple[Data, list[Data | str]]:
        """A stored reply as an answer, and as the events of a stream."""


def without(data: Data, *keys: str) -> Data:
    return {key: value for key, value in data.items() if key not in keys}


def tool_call(id: str, name: str, arguments: str) -> Data:
    return {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}


def assistant(texts: list[str], calls: list[Data]) -> Message:
    text = "\n".join(texts)
    return (
        {"role": "assistant", "content": text or None, "tool_calls": calls}
        if calls
        else {"role": "assistant", "content": text}
    )
