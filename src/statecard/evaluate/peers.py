"""Baselines that other projects make, each called the way that its own documentation shows."""

from __future__ import annotations

import copy
import os
from functools import cache, lru_cache
from typing import Any

from statecard.evaluate.meter import Meter, Parts, words_of
from statecard.evaluate.ranked import Split
from statecard.history import Message

_LLMLINGUA_MODEL = "microsoft/llmlingua-2-bert-base-multilingual-cased-meetingbank"
_HEADROOM_SETTINGS = {
    "HEADROOM_OFFLINE": "1",
    "HEADROOM_TELEMETRY": "off",
    "HEADROOM_BEACON": "off",
    "HEADROOM_STATELESS": "1",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
}


def langchain(history: list[Message], budget: int, meter: Meter) -> list[Message]:
    """`trim_messages` keeps the newest messages that fit, from a user's on. The running turn comes on top."""
    from langchain_core.messages import trim_messages

    own, budgeted, running = Parts.of(history)
    sizes = [meter.count(message) for message in budgeted]
    kept = trim_messages(
        [_stand_in(message["role"], at) for at, message in enumerate(budgeted)],
        max_tokens=budget,
        token_counter=lambda messages: sum(sizes[int(message.id)] for message in messages),
        strategy="last",
        start_on="human",
    )
    return [*own, *budgeted[-max(len(kept), 1) :], *running]


@lru_cache(4096)
def _stand_in(role: str, index: int) -> Any:
    """The trimmer looks only at roles and sizes. Converting back and forth would change the messages."""
    from langchain_core.messages import AIMessage, HumanMessage

    return (HumanMessage if role == "user" else AIMessage)("", id=str(index))


def llmlingua(history: list[Message], budget: int, meter: Meter) -> list[Message]:
    """LLMLingua-2 compresses all before the last exchange into one message, aiming at the room that is left."""
    split = Split.of(history, budget, meter)
    older = [message for unit in split.older for message in unit]
    if not older or meter.tokens(older) <= split.room:
        return history
    target = split.room - meter.count({"role": "user"})
    if target <= 0:
        return split.around([])
    text = "\n".join(f"{message['role']}: {words_of(message)}" for message in older)
    short = _compressor().compress_prompt(text, target_token=target)["compressed_prompt"]
    return split.around([{"role": "user", "content": short}])


@cache
def _compressor() -> Any:
    from llmlingua import PromptCompressor

    return PromptCompressor(_LLMLINGUA_MODEL, device_map="cpu", use_llmlingua2=True)


def headroom(history: list[Message], budget: int, meter: Meter) -> list[Message]:
    """Headroom takes no budget. It runs offline, with its text model off, and neither reports nor stores anything."""
    os.environ.update(_HEADROOM_SETTINGS)
    from headroom import compress

    result = compress(copy.deepcopy(history), model="gpt-4o", kompress_model="disabled", compress_system_messages=False)
    return list(result.messages)
