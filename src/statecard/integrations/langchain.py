"""For LangChain and LangGraph. The model gets the short history, and the graph's state keeps the whole one."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from typing import Any

from statecard.card.state import Json
from statecard.errors import needs_extra
from statecard.history import Message
from statecard.integrations.adapting import or_original, trimmed
from statecard.integrations.api import assistant, tool_call
from statecard.pipeline import Pipeline

with needs_extra("langchain", "the LangChain adapter"):
    from langchain.agents.middleware import AgentMiddleware, ModelRequest
    from langchain_core import messages as lc
    from langchain_core.prompt_values import PromptValue
    from langchain_core.runnables import Runnable, RunnableLambda


def trimmer(pipeline: Pipeline) -> Runnable[Any, list[lc.BaseMessage]]:
    """A step to put before a chat model, as in `prompt | trimmer(pipeline) | model`."""

    def trim(given: Any) -> list[lc.BaseMessage]:
        listed = given.to_messages() if isinstance(given, PromptValue) else [given] if isinstance(given, str) else given
        messages = lc.convert_to_messages(listed)
        return or_original(messages, lambda: list(trimmed(pipeline, messages, _as_message, _rewrite)))

    return RunnableLambda(trim, name="statecard")


class StatecardMiddleware(AgentMiddleware):
    """For `create_agent(..., middleware=[StatecardMiddleware(pipeline)])`."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._trimmer = trimmer(pipeline)

    def wrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], Any]) -> Any:
        short: Any = self._trimmer.invoke(request.messages)
        return handler(request.override(messages=short))

    async def awrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], Awaitable[Any]]) -> Any:
        short: Any = await self._trimmer.ainvoke(request.messages)
        return await handler(request.override(messages=short))


def _as_message(message: lc.BaseMessage) -> Message:
    if isinstance(message, lc.AIMessage):
        calls: list[Any] = [*message.tool_calls, *message.invalid_tool_calls]
        return assistant(
            [str(message.text)],
            [tool_call(call["id"], call["name"] or "", json.dumps(call["args"], ensure_ascii=False)) for call in calls],
        )
    content = message.content
    if isinstance(content, list):
        content = [{"type": "text", "text": part} if isinstance(part, str) else part for part in content]
    if isinstance(message, lc.ToolMessage):
        failed = message.status == "error"
        return {"role": "tool", "tool_call_id": message.tool_call_id, "content": content, "is_error": failed}
    role = "user" if isinstance(message, lc.HumanMessage) else getattr(message, "role", "system")
    return {"role": role, "content": content}


def _rewrite(message: lc.BaseMessage | None, content: Json) -> lc.BaseMessage:
    return message.model_copy(update={"content": content}) if message else lc.HumanMessage(content)
