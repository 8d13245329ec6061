"""The conversations in a log, each once, though a log of requests holds each at every length."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path

from statecard.dialogues import Dialogue
from statecard.errors import InputError
from statecard.history import Message
from statecard.importers.log_file import Logged, read_log
from statecard.messages import OWN_ROLES, text_of


def conversations(path: Path, skip: Callable[[InputError], None]) -> Iterator[Dialogue]:
    """Their text and tool calls only. An `id` is a digest of the messages, and so is the same on every run."""
    passed: set[str] = set()
    times: dict[str, str] = {}
    for logged in read_log(path, skip):
        keys = _keys(messages := _plain(logged.messages))
        passed.update(keys[:-1])
        if logged.time and messages and messages[-1]["role"] == "user":
            times.setdefault(keys[-1], _iso(logged.time))
    for logged in read_log(path, lambda _: None):
        keys = _keys(messages := _plain(logged.messages))
        if any(message["role"] == "user" for message in messages) and keys[-1] not in passed:
            passed.add(keys[-1])
            dated = [
                {"timestamp": times[key], **one} if key in times else one
                for key, one in zip(keys, messages, strict=True)
            ]
            yield _dialogue(logged, keys[-1], dated)


def _dialogue(logged: Logged, id: str, messages: list[Message]) -> Dialogue:
    now = {"now": _iso(logged.time)} if logged.time else {}
    return {"id": id, **now, "messages": messages + _plain([logged.reply] if logged.reply else [])}


def _plain(messages: list[Message]) -> list[Message]:
    plain = []
    for message in messages:
        if message["role"] not in OWN_ROLES:
            kept = {key: message[key] for key in ("tool_call_id", "timestamp") if message.get(key)}
            if calls := message.get("tool_calls"):
                kept["tool_calls"] = [
                    {"id": call["id"], "type": "function", "function": _function(call)} for call in calls
                ]
            plain.append({"role": message["role"], "content": text_of(message), **kept})
    return plain


def _function(call: Message) -> dict[str, str]:
    tool = call.get("function") or call["custom"]
    return {"name": tool.get("name", ""), "arguments": tool.get("arguments", tool.get("input", ""))}


def _keys(messages: list[Message]) -> list[str]:
    def after(key: str, message: Message) -> str:
        return hashlib.blake2b(json.dumps([key, message]).encode(), digest_size=8).hexdigest()

    return list(accumulate(messages, after, initial=""))[1:]


def _iso(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), UTC).isoformat()
