"""Messages as callers give them, checked and copied into plain JSON."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from statecard.card.state import Json
from statecard.errors import InputError, suggest
from statecard.history import Message

OWN_ROLES = ("system", "developer")
ROLES = (*OWN_ROLES, "user", "assistant", "tool")

MAX_MESSAGES = 100_000
MAX_TEXT = 2_000_000
"""Characters of text in one message."""
MAX_SIZE = 64_000_000
"""Characters in one message, inline pictures and files included."""
MAX_DEPTH = 32
_ITEM_SIZE = 64


def check_history(messages: Any) -> None:
    if isinstance(messages, str | bytes) or not isinstance(messages, Sequence):
        fix = 'Give a list such as [{"role": "user", "content": "Hello"}].'
        raise InputError(f"a {type(messages).__name__} is not a list of messages", place="messages", fix=fix)
    if len(messages) > MAX_MESSAGES:
        problem = f"{len(messages):,} messages are over the limit of {MAX_MESSAGES:,}"
        raise InputError(problem, place="messages", fix="Send the newer ones.")


def parse(given: Any, place: str = "message") -> Message:
    """A checked copy of a dict or an SDK object, which shares nothing that can be changed. It keeps its timestamp."""
    message = as_json(given, place)
    if not isinstance(message, dict):
        fix = 'Give one such as {"role": "user", "content": "Hello"}.'
        raise InputError(f"a {type(given).__name__} is not a message", place=place, fix=fix)
    role = message["role"] = str(message.get("role") or "").strip().lower()
    if role not in ROLES:
        problem = f"{role[:40]!r} is not a role" if role else "the message has no role"
        raise InputError(problem, place=f"{place}.role", fix=suggest(role, ROLES))
    _check_content(message, f"{place}.content")
    _check_calls(message.get("tool_calls"), f"{place}.tool_calls")
    if role == "tool" and not isinstance(message.get("tool_call_id"), str):
        raise InputError("a tool result needs a 'tool_call_id'", place=place, fix="Give the id of its call.")
    time_of(message, place)
    return message


def as_json(given: Any, place: str) -> Json:
    """A copy of any value from a caller, under the limits of a message."""
    return _Copier(place).copy(given, 0)


def text_of(message: Message) -> str:
    """The text parts of a message's content, joined by newlines."""
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(part["text"] for part in content if "text" in part)


def time_of(message: Message, place: str = "message") -> datetime | None:
    return as_time(message.get("timestamp"), f"{place}.timestamp")


def as_time(given: Any, place: str = "now") -> datetime | None:
    """The time with a fixed offset or none, which is all that survives being stored."""
    if given is None:
        return None
    try:
        return datetime.fromisoformat(given.isoformat() if isinstance(given, datetime) else given.strip().upper())
    except (AttributeError, TypeError, ValueError):
        fix = "Write it in ISO 8601, such as 2025-01-20T10:00:00-05:00."
        raise InputError(f"{repr(given)[:60]} is not a time", place=place, fix=fix) from None


def without_time(message: Message) -> Message:
    return {key: value for key, value in message.items() if key != "timestamp"}


def size_of(value: Json) -> int:
    """Roughly what a parsed message takes in memory, in bytes."""
    if isinstance(value, dict | list):
        return 2 * _ITEM_SIZE + sum(map(size_of, value.values() if isinstance(value, dict) else value))
    return value.__sizeof__()  # type: ignore[no-any-return]


class _Copier:
    """Counts as it copies, so that a huge or self-referring message is refused early."""

    def __init__(self, place: str) -> None:
        self.place, self.room = place, MAX_SIZE

    def copy(self, value: Any, depth: int) -> Json:
        self.room -= _ITEM_SIZE + (len(value) if isinstance(value, str) else 0)
        if self.room < 0:
            fix = "Send large files by URL or file id."
            raise InputError(f"the message is over the limit of {MAX_SIZE:,} characters", place=self.place, fix=fix)
        if depth > MAX_DEPTH:
            fix = "Put deep data in a JSON string."
            raise InputError(f"the message is nested more than {MAX_DEPTH} deep", place=self.place, fix=fix)
        if isinstance(value, str):
            return _whole_characters(str.__str__(value))
        if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
            return value
        if isinstance(value, Mapping):
            return {_whole_characters(str(key)): self.copy(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.copy(item, depth + 1) for item in value]
        if isinstance(value, datetime):
            return value.isoformat()
        if hasattr(value, "model_dump"):
            return self.copy(value.model_dump(mode="json", exclude_unset=True), depth + 1)
        fix = "Use dicts, lists, strings and finite numbers."
        raise InputError(f"a value of type {type(value).__name__} cannot be sent as JSON", place=self.place, fix=fix)


def _whole_characters(text: str) -> str:
    """Half an emoji, as a client that cuts UTF-16 leaves it, can be neither tokenised nor sent."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _check_content(message: Message, place: str) -> None:
    content = message.get("content")
    if content is None and message["role"] != "assistant":
        raise InputError(f"a {message['role']} message needs content", place=place, fix='Give "" if it is empty.')
    if not (content is None or isinstance(content, str | list)):
        fix = "Give a string (json.dumps for a tool's result) or a list of parts."
        raise InputError(f"a value of type {type(content).__name__} is not content", place=place, fix=fix)
    for index, part in enumerate(content if isinstance(content, list) else ()):
        if not (isinstance(part, dict) and "type" in part and isinstance(part.get("text", ""), str)):
            fix = 'Give one such as {"type": "text", "text": "Hello"}, or use json.dumps for a tool\'s result.'
            raise InputError("this is not a content part", place=f"{place}[{index}]", fix=fix)
    if (length := len(text_of(message))) > MAX_TEXT:
        problem = f"{length:,} characters of text are over the limit of {MAX_TEXT:,}"
        raise InputError(problem, place=place, fix="Shorten it.")


def _check_calls(calls: Json, place: str) -> None:
    if calls is not None and not isinstance(calls, list):
        raise InputError("tool calls come in a list", place=place, fix="Put the call in one.")
    for index, call in enumerate(calls or ()):
        match call:
            case {"id": str(), "function": {"name": str(), "arguments": str()}} | {"id": str(), "custom": dict()}:
                continue
        fix = 'Give {"id": ..., "type": "function", "function": {"name": ..., "arguments": "{...}"}}, all strings.'
        raise InputError("this is not a tool call", place=f"{place}[{index}]", fix=fix)
