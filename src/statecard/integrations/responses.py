"""OpenAI's Responses API: its items to chat messages and back."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from itertools import groupby

from statecard.card.state import Json
from statecard.history import Message
from statecard.integrations.api import SOURCE, Data, Tokens, assistant, tool_call, without
from statecard.messages import text_of

_HELD_BY_SERVER = ("previous_response_id", "conversation", "background")
_ENDS = ("response.completed", "response.incomplete")


def to_messages(items: Sequence[Data]) -> list[Message] | None:
    """None where an item stands for history that we cannot see, or is of a kind that we cannot place."""
    messages: list[Message] = []
    for side, run in groupby(items, _side):
        if side == "model":
            messages.append(_from_model(list(run)))
        elif side == "result":
            messages += map(_from_result, run)
        elif side == "caller":
            messages += ({**item, "content": _retyped(item["content"], "input_text", "text")} for item in run)
        else:
            return None
    return messages


def to_items(messages: Sequence[Message]) -> list[Data]:
    return [item for message in messages for item in _items(message)]


def _side(item: Data) -> str | None:
    kind = item.get("type") or ("message" if "role" in item else "item_reference")
    if kind == "message":
        return "model" if item["role"] == "assistant" else "caller"
    if kind.endswith("_call_output"):
        return "result" if "call_id" in item else None
    return "model" if kind.endswith("_call") or kind in ("reasoning", "mcp_list_tools") else None


def _from_model(items: list[Data]) -> Message:
    """One message for a run of items, so that reasoning stays or goes with the call that it led to."""
    texts = [text_of(item) for item in items if "role" in item]
    calls = [
        tool_call(item["call_id"], item.get("name") or item["type"], item.get("arguments") or item.get("input") or "")
        for item in items
        if "call_id" in item
    ]
    message = assistant(texts, calls)
    return message if items == list(_items(message)) else {**message, SOURCE: items}


def _from_result(item: Data) -> Message:
    output = item.get("output")
    is_content = isinstance(output, str) or (isinstance(output, list) and all("type" in part for part in output))
    content, rest = (_retyped(output, "input_text", "text"), without(item, "output")) if is_content else ("", item)
    return {"role": "tool", "tool_call_id": item["call_id"], "content": content, SOURCE: rest}


def _items(message: Message) -> Iterator[Data]:
    content = _retyped(message.get("content"), "text", "input_text")
    if message["role"] == "tool":
        rest = message.get(SOURCE, {"type": "function_call_output", "call_id": message["tool_call_id"]})
        yield {"output": content, **rest}
    elif message["role"] != "assistant":
        yield {**message, "content": content}
    elif SOURCE in message:
        yield from message[SOURCE]
    else:
        calls = message.get("tool_calls") or ()
        if text_of(message) or not calls:
            yield {"type": "message", "role": "assistant", "content": text_of(message)}
        yield from ({"type": "function_call", "call_id": call["id"], **call["function"]} for call in calls)


def _retyped(content: Json, old: str, new: str) -> Json:
    if not isinstance(content, list):
        return content
    return [{**part, "type": new} if part.get("type") == old else part for part in content]


class Responses:
    def history(self, body: Data) -> list[Message] | None:
        given = body.get("input")
        if not given or any(body.get(key) for key in _HELD_BY_SERVER):
            return None
        messages = to_messages([{"role": "user", "content": given}] if isinstance(given, str) else given)
        own = [{"role": "system", "content": body["instructions"]}] if body.get("instructions") else []
        return messages and own + messages

    def request(self, body: Data, messages: list[Message], output_budget: int | None, *, count: bool) -> Data:
        body = {**body, "input": to_items(messages[bool(body.get("instructions")) :])}
        if output_budget and not body.get("max_output_tokens"):
            body["max_output_tokens"] = output_budget
        return body

    def listener(self) -> ResponsesListener:
        return ResponsesListener()

    def replay(self, body: Data, reply: Message, id: str) -> tuple[Data, list[Data | str]]:
        output = [_spoken(one["content"], id) if isinstance(one.get("content"), str) else one for one in _items(reply)]
        usage: Data = dict.fromkeys(("input_tokens", "output_tokens", "total_tokens"), 0)
        usage |= {"input_tokens_details": {"cached_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}
        head = {"id": f"resp_{id}", "object": "response", "created_at": int(time.time()), "model": body.get("model")}
        head |= {"tools": body.get("tools", []), "tool_choice": "auto", "parallel_tool_calls": True}
        whole = {**head, "status": "completed", "output": output, "usage": usage}
        events = [
            ("created", {"response": {**head, "status": "in_progress", "output": []}}),
            *((name, {**data, "output_index": at}) for at, item in enumerate(output) for name, data in _events(item)),
            ("completed", {"response": whole}),
        ]
        return whole, [
            {"type": f"response.{name}", "sequence_number": at, **data} for at, (name, data) in enumerate(events)
        ]


class ResponsesListener:
    def __init__(self) -> None:
        self.finished = False
        self.tokens: Tokens | None = None
        self._output: list[Data] = []
        self._pieces: list[str] = []

    def hear(self, event: Data) -> None:
        if event.get("type") in _ENDS:
            self.hear_whole(event["response"])
        elif isinstance(event.get("delta"), str):
            self._pieces.append(event["delta"])

    def hear_whole(self, answer: Data) -> None:
        self.tokens = Tokens.read(answer.get("usage"), "input_tokens", "output_tokens")
        self._output, self.finished = answer["output"], answer.get("status") != "failed"

    def reply(self) -> Message:
        if not self.finished:
            return assistant(["".join(self._pieces)], [])
        message = _from_model(self._output)
        # Items are sent back by id, which fails where the provider kept none. Words alone need no item.
        is_words = message["content"] and all(item["type"] in ("message", "reasoning") for item in self._output)
        return without(message, SOURCE) if is_words else message


def _spoken(text: str, id: str) -> Data:
    part = {"type": "output_text", "text": text, "annotations": []}
    return {"type": "message", "id": f"msg_{id}", "role": "assistant", "status": "completed", "content": [part]}


def _events(item: Data) -> Iterator[tuple[str, Data]]:
    is_message, named = item["type"] == "message", {"item_id": item.get("id")}
    empty: Data = {"content": []} if is_message else {"arguments": ""} if item["type"] == "function_call" else {}
    yield "output_item.added", {"item": item | empty}
    for at, part in enumerate(item["content"] if is_message else ()):
        where, field = {**named, "content_index": at}, "text" if "text" in part else "refusal"
        yield "content_part.added", {**where, "part": {**part, field: ""}}
        yield f"{part['type']}.delta", {**where, "delta": part[field], "logprobs": []}
        yield f"{part['type']}.done", {**where, field: part[field], "logprobs": []}
        yield "content_part.done", {**where, "part": part}
    if "arguments" in empty:
        yield "function_call_arguments.delta", {**named, "delta": item["arguments"]}
        yield "function_call_arguments.done", {**named, "arguments": item["arguments"], "name": item["name"]}
    yield "output_item.done", {"item": item}
