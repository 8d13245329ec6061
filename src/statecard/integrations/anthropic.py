"""Anthropic's Messages format, to chat messages and back.

request = from_chat(pipeline.prepare(to_chat(messages, system)).messages)
client.messages.create(model=..., max_tokens=..., **request)
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from statecard.card.state import Json
from statecard.errors import InputError
from statecard.history import Message
from statecard.integrations.api import SOURCE, Data, assistant, tool_call, without
from statecard.integrations.wire import loads
from statecard.messages import OWN_ROLES, check_history, parse

OPENER = "[The conversation begins]"
"""The user message that comes first where the assistant spoke first."""
_PLAIN = {"text": ("type", "text"), "tool_use": ("type", "id", "name", "input")}
_DATA_URL = re.compile(r"data:([^;,]+);base64,(.*)", re.DOTALL)
_NOT_IN_ID = re.compile(r"[^a-zA-Z0-9_-]")


def to_chat(messages: Sequence[Any], system: Any = None) -> list[Message]:
    """From dicts or the SDK's objects. Blocks that chat has no form for, such as thinking, ride along unchanged."""
    check_history(messages)
    chat = [parse({"role": "system", "content": system}, "system")] if system else []
    for at, given in enumerate(messages):
        message = parse(given, place := f"messages[{at}]")
        try:
            chat += _from_assistant(message) if message["role"] == "assistant" else _from_user(message)
        except (KeyError, TypeError, AttributeError):
            raise InputError("a block is incomplete", place=place, fix="Give it as Anthropic's API takes it.") from None
    return chat


def from_chat(messages: Sequence[Any]) -> Data:
    """The `messages` of a request, and its `system` if there is one, in the order that Anthropic requires."""
    check_history(messages)
    chat = [parse(given, f"messages[{at}]") for at, given in enumerate(messages)]
    own = [message["content"] for message in chat if message["role"] in OWN_ROLES and message["content"]]
    names = _CallIds()
    spoken = [_spoken(message, names) for message in chat if message["role"] not in OWN_ROLES]
    spoken = [(role, content) for role, content in spoken if content]
    if not spoken or spoken[0][0] != "user":
        spoken.insert(0, ("user", OPENER))
    merged = [
        {"role": role, "content": _joined([content for _, content in run])}
        for role, run in groupby(spoken, lambda pair: pair[0])
    ]
    return {"system": _joined(own), "messages": merged} if own else {"messages": merged}


def _from_assistant(message: Message) -> Iterator[Message]:
    blocks = _blocks(message.get("content"))
    uses = [block for block in blocks if block["type"] == "tool_use"]
    calls = [tool_call(use["id"], use["name"], json.dumps(use["input"], ensure_ascii=False)) for use in uses]
    chat = assistant([block["text"] for block in blocks if block["type"] == "text"], calls)
    is_plain = all(
        block["type"] in _PLAIN and not any(without(block, *_PLAIN[block["type"]]).values()) for block in blocks
    )
    yield chat if is_plain else {**chat, SOURCE: blocks}


def _from_user(message: Message) -> Iterator[Message]:
    blocks = _blocks(message["content"])
    for block in blocks:
        if block["type"] == "tool_result":
            rest = without(block, "type", "tool_use_id")
            yield {
                "role": "tool",
                "tool_call_id": block["tool_use_id"],
                **rest,
                "content": _parts(rest.get("content", "")),
            }
    if isinstance(message["content"], str):
        yield message
    elif others := [block for block in blocks if block["type"] != "tool_result"]:
        yield {**message, "content": _parts(others)}


def _parts(content: Json) -> Json:
    return content if isinstance(content, str) else [_part(block) for block in content]


def _part(block: Data) -> Data:
    match block:
        case {"type": "image", "source": {"type": "base64", "media_type": kind, "data": data}}:
            url = f"data:{kind};base64,{data}"
        case {"type": "image", "source": {"type": "url", "url": url}}:
            pass
        case _:
            return block
    return {**without(block, "source"), "type": "image_url", "image_url": {"url": url}}


def _block(part: Data) -> Data:
    match part:
        case {"type": "image_url", "image_url": {"url": url}}:
            kind = "image"
        case {"type": "file", "file": {"file_data": url}}:
            kind = "document"
        case {"type": "refusal", "refusal": text}:
            return {"type": "text", "text": text}
        case _:
            return part
    inline = _DATA_URL.fullmatch(url)
    source = {"type": "base64", "media_type": inline[1], "data": inline[2]} if inline else {"type": "url", "url": url}
    return {**without(part, part["type"]), "type": kind, "source": source}


class _CallIds:
    """Anthropic wants each call's id to be plain and unique, and chat transcripts reuse theirs."""

    def __init__(self) -> None:
        self._used: set[str] = set()
        self._waiting: dict[str, list[str]] = {}

    def call(self, given: str) -> str:
        name = _NOT_IN_ID.sub("_", given)
        while name in self._used or not name:
            name += f"_{len(self._used)}"
        self._used.add(name)
        self._waiting.setdefault(given, []).append(name)
        return name

    def result(self, given: str) -> str:
        return waiting.pop(0) if (waiting := self._waiting.get(given)) else given


def _spoken(message: Message, names: _CallIds) -> tuple[str, Json]:
    if message["role"] == "tool":
        kept: Data = {key: message[key] for key in ("is_error", "cache_control") if key in message}
        result: Data = {"type": "tool_result", "tool_use_id": names.result(message["tool_call_id"]), **kept}
        return "user", [{**result, "content": content} if (content := _content(message["content"])) else result]
    if message["role"] == "user" or not (message.get("tool_calls") or SOURCE in message):
        return message["role"], _content(message.get("content") or message.get("refusal"))
    blocks = message.get(SOURCE) or _assistant_blocks(message)
    return "assistant", [{**one, "id": names.call(one["id"])} if one["type"] == "tool_use" else one for one in blocks]


def _assistant_blocks(message: Message) -> list[Data]:
    blocks = _blocks(_content(message.get("content")))
    for call in message.get("tool_calls") or ():
        tool = call.get("function") or call["custom"]
        text = tool.get("arguments", tool.get("input")) or "{}"
        arguments = {"input": text} if (parsed := loads(text.encode())) is None else parsed
        blocks.append({"type": "tool_use", "id": call["id"], "name": tool["name"], "input": arguments})
    return blocks


def _content(content: Json) -> Json:
    """Anthropic refuses blank text."""
    if isinstance(content, list):
        return [_block(part) for part in content if part["type"] != "text" or part.get("text", "").strip()]
    return content if content and content.strip() else ""


def _blocks(content: Json) -> list[Data]:
    return list(content) if isinstance(content, list) else [{"type": "text", "text": content}] if content else []


def _joined(contents: list[Json]) -> Json:
    return contents[0] if len(contents) == 1 else [block for content in contents for block in _blocks(content)]
