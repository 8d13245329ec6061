"""Token counts: tiktoken's where its vocabulary is on disk, and otherwise an estimate that errs high."""

from __future__ import annotations

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from statecard.history import Message
from statecard.prompt.estimate import estimate

MESSAGE_OVERHEAD = 4
_VOCABULARY_URL = "https://openaipublic.blob.core.windows.net/encodings/{}.tiktoken"


@dataclass(frozen=True, slots=True)
class Counter:
    text: Callable[[str], int]
    estimated: bool

    def message(self, message: Message) -> int:
        """Its text and its tool calls. Pictures and files, which providers bill in their own ways, count as none."""
        content = message.get("content") or ""
        if isinstance(content, list):
            content = "\n".join(part.get("text", "") for part in content)
        tools = [call.get("function") or call["custom"] for call in message.get("tool_calls") or ()]
        calls = [f"{tool.get('name', '')}{tool.get('arguments', tool.get('input', ''))}" for tool in tools]
        return MESSAGE_OVERHEAD + self.text("\n".join([content, *calls]))

    def messages(self, messages: Iterable[Message]) -> int:
        return sum(map(self.message, messages))


@cache
def counter_for(model: str = "gpt-4o") -> Counter:
    """The counter for a model or an encoding. It never touches the network."""
    import tiktoken

    try:
        name = tiktoken.encoding_name_for_model(model)
    except KeyError:
        name = model
    if not _is_on_disk(name):
        return Counter(estimate, estimated=True)
    encode = tiktoken.get_encoding(name).encode_ordinary
    return Counter(lambda text: len(encode(text)), estimated=False)


def _is_on_disk(encoding: str) -> bool:
    default = os.environ.get("DATA_GYM_CACHE_DIR", Path(tempfile.gettempdir(), "data-gym-cache"))
    folder = os.environ.get("TIKTOKEN_CACHE_DIR", default)
    name = hashlib.sha1(_VOCABULARY_URL.format(encoding).encode(), usedforsecurity=False).hexdigest()
    return bool(folder) and Path(folder, name).is_file()
