"""OpenAI's Chat Completions, whose messages are our own format."""

from __future__ import annotations

import time

from statecard.history import Message
from statecard.integrations.api import SOURCE, Data, Tokens, without

_REPEATED = ("role", "id", "type", "name")
"""Some servers send these again in each delta. Every other string comes in pieces."""


class Chat:
    def history(self, body: Data) -> list[Message] | None:
        messages = body.get("messages")
        return messages if isinstance(messages, list) and messages else None

    def request(self, body: Data, messages: list[Message], output_budget: int | None, *, count: bool) -> Data:
        body = {**body, "messages": [without(one, SOURCE) if SOURCE in one else one for one in messages]}
        if output_budget and not (body.get("max_tokens") or body.get("max_completion_tokens")):
            body["max_completion_tokens"] = output_budget
        if count and body.get("stream") and not body.get("stream_options"):
            body["stream_options"] = {"include_usage": True}
        return body

    def listener(self) -> ChatListener:
        return ChatListener()

    def replay(self, body: Data, reply: Message, id: str) -> tuple[Data, list[Data | str]]:
        reply = without(reply, SOURCE)
        head = {"id": f"chatcmpl-{id}", "created": int(time.time()), "model": body.get("model")}
        finish = "tool_calls" if reply.get("tool_calls") else "stop"
        usage = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
        choice = {"index": 0, "message": reply, "finish_reason": finish}
        calls = [{**call, "index": at} for at, call in enumerate(reply.get("tool_calls") or ())]
        chunk = {**head, "object": "chat.completion.chunk"}
        events: list[Data | str] = [
            {**chunk, "choices": [{"index": 0, "delta": delta, "finish_reason": reason}]}
            for delta, reason in (({**reply, "tool_calls": calls} if calls else reply, None), ({}, finish))
        ]
        if (body.get("stream_options") or {}).get("include_usage"):
            events.append({**chunk, "choices": [], "usage": usage})
        return {**head, "object": "chat.completion", "choices": [choice], "usage": usage}, [*events, "[DONE]"]


class ChatListener:
    """Of several choices, the first is the reply."""

    def __init__(self) -> None:
        self.finished = False
        self.tokens: Tokens | None = None
        self._message: Data = {}
        self._calls: dict[object, Data] = {}

    def hear(self, event: Data) -> None:
        self.tokens = Tokens.read(event.get("usage"), "prompt_tokens", "completion_tokens") or self.tokens
        for choice in event.get("choices") or ():
            if not choice.get("index"):
                delta = choice.get("delta") or {}
                _grow(self._message, without(delta, "tool_calls"))
                for call in delta.get("tool_calls") or ():
                    _grow(self._calls.setdefault(call.get("index", call.get("id")), {}), without(call, "index"))
                self.finished |= choice.get("finish_reason") not in (None, "", "error")

    def hear_whole(self, answer: Data) -> None:
        self.tokens = Tokens.read(answer.get("usage"), "prompt_tokens", "completion_tokens")
        self._message = answer["choices"][0]["message"]
        self._calls = dict(enumerate(self._message.get("tool_calls") or ()))
        self.finished = True

    def reply(self) -> Message:
        said = {key: value for key, value in self._message.items() if value and key != "annotations"}
        if self._calls:
            # Providers want their own fields, such as reasoning, back with a call, and refuse them later.
            return {"content": None, **said, "role": "assistant", "tool_calls": list(self._calls.values())}
        if "refusal" in said:
            return {"role": "assistant", "content": said.get("content"), "refusal": said["refusal"]}
        return {"role": "assistant", "content": said.get("content") or said.get("audio", {}).get("transcript", "")}


def _grow(whole: Data, delta: Data) -> None:
    for key, piece in delta.items():
        if not whole.get(key):
            whole[key] = whole.get(key) if piece is None else piece
        elif isinstance(piece, dict):
            _grow(whole[key], piece)
        elif isinstance(piece, str | list) and key not in _REPEATED:
            whole[key] += piece
