"""For pydantic-ai: a model around your model.

A history processor would put the short history in place of the run's own, and what was cut could never come back.
"""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from statecard.card.state import Json
from statecard.errors import needs_extra
from statecard.history import Message
from statecard.integrations.adapting import or_original, trimmed
from statecard.integrations.api import assistant, tool_call
from statecard.pipeline import Pipeline

with needs_extra("pydantic-ai", "the pydantic-ai adapter"):
    from pydantic_ai import messages as pai
    from pydantic_ai.models import Model, StreamedResponse
    from pydantic_ai.models.wrapper import WrapperModel


class StatecardModel(WrapperModel):
    """For `Agent(StatecardModel("openai:gpt-4o", pipeline))`."""

    def __init__(self, wrapped: Model | str, pipeline: Pipeline) -> None:
        super().__init__(wrapped)
        self.pipeline = pipeline

    async def request(self, messages: list[pai.ModelMessage], *args: Any, **kwargs: Any) -> pai.ModelResponse:
        return await super().request(await self._trim(messages), *args, **kwargs)

    @asynccontextmanager
    async def request_stream(
        self, messages: list[pai.ModelMessage], *args: Any, **kwargs: Any
    ) -> AsyncIterator[StreamedResponse]:
        async with super().request_stream(await self._trim(messages), *args, **kwargs) as stream:
            yield stream

    async def _trim(self, messages: list[pai.ModelMessage]) -> list[pai.ModelMessage]:
        return await asyncio.to_thread(or_original, messages, lambda: _shorten(self.pipeline, messages))


class _Piece(NamedTuple):
    """A response, or one part of a request: what one chat message is."""

    value: Any
    request: pai.ModelRequest | None = None


def _shorten(pipeline: Pipeline, messages: list[pai.ModelMessage]) -> list[pai.ModelMessage]:
    pieces: list[_Piece] = []
    for message in messages:
        is_request = isinstance(message, pai.ModelRequest)
        pieces += [_Piece(part, message) for part in message.parts] if is_request else [_Piece(message)]  # type: ignore[arg-type]
    short: list[pai.ModelMessage] = []
    for is_request, group in groupby(
        trimmed(pipeline, pieces, _as_message, _rewrite), lambda one: one.request is not None
    ):
        values, requests = zip(*group, strict=True)
        short += [replace(requests[-1], parts=list(values))] if is_request else values
    return short


def _as_message(piece: _Piece) -> Message:
    match value := piece.value:
        case pai.ModelResponse():
            calls = [tool_call(call.tool_call_id, call.tool_name, call.args_as_json_str()) for call in value.tool_calls]
            return assistant([value.text or ""], calls)
        case pai.UserPromptPart(content=str()):
            return {"role": "user", "content": value.content}
        case pai.UserPromptPart():
            parts = [
                {"type": "text", "text": item} if isinstance(item, str) else {"type": "file", "at": at}
                for at, item in enumerate(value.content)
            ]
            return {"role": "user", "content": parts}
        case pai.BaseToolReturnPart():
            return {"role": "tool", "tool_call_id": value.tool_call_id, "content": value.model_response_str()}
        case _ if value.part_kind == "retry-prompt" and value.tool_name:
            return {
                "role": "tool",
                "tool_call_id": value.tool_call_id,
                "content": value.model_response(),
                "is_error": True,
            }
    # Any other part is the application's or the framework's own, and is always sent.
    return {"role": "system", "content": value.content if isinstance(value, pai.SystemPromptPart) else ""}


def _rewrite(piece: _Piece | None, content: Json) -> _Piece:
    if piece is None:
        return _Piece(pai.UserPromptPart(content), pai.ModelRequest([]))
    part = piece.value
    if isinstance(content, list):
        content = [part.content[one["at"]] if "at" in one else one["text"] for one in content]
    elif isinstance(part, pai.BaseToolReturnPart) and part.files:
        content = [content, *part.files]
    return piece._replace(value=replace(part, content=content))
