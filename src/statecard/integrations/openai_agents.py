"""For the OpenAI Agents SDK. The model gets the short history, and the run and its session keep the whole one."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from statecard.integrations.adapting import or_original
from statecard.integrations.responses import Responses
from statecard.messages import as_json
from statecard.pipeline import Pipeline

if TYPE_CHECKING:
    from agents.run import CallModelData, ModelInputData


def input_filter(pipeline: Pipeline) -> Callable[[CallModelData[Any]], Awaitable[ModelInputData]]:
    """For `RunConfig(call_model_input_filter=input_filter(pipeline))`."""
    api = Responses()

    def shorten(given: ModelInputData) -> list[Any]:
        body = {"input": [as_json(item, "input") for item in given.input], "instructions": given.instructions}
        if (history := api.history(body)) is None:
            return given.input
        return list(api.request(body, pipeline.prepare(history).messages, None, count=False)["input"])

    async def trim(data: CallModelData[Any]) -> ModelInputData:
        given = data.model_data
        return replace(given, input=await asyncio.to_thread(or_original, given.input, lambda: shorten(given)))

    return trim
