"""Streams the requests or transcripts of a log, with what the logger kept beside them."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from statecard.card.state import Json
from statecard.errors import InputError
from statecard.history import Message
from statecard.importers.corpus import Data
from statecard.integrations.anthropic import to_chat
from statecard.integrations.responses import Responses, to_messages
from statecard.json_lines import read_records
from statecard.messages import check_history, parse

_FIX = 'Give one request or transcript on each line, as {"messages": [...]}.'
_WRAPPERS = ("request", "body", "request_body")
_RESPONSES = ("response", "response_body")
_TIMES = ("timestamp", "time", "ts", "created_at", "created", "start_time", "startTime", "now")
_SESSIONS = ("session_id", "session", "conversation_id", "thread_id", "user_id", "user")
_REQUEST_IDS = ("idempotency_key", "request_id", "custom_id")
_OUTPUT_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_NO_CHAT = re.compile("embed|moderation|tts")
_REFUSED = re.compile(r"[45]\d\d\b")
_PLAIN = int | float | str
"""Exports write a number as 429, 429.0 or "429"."""
_DEEPEST = 3
_LAST_SECOND = 1e11
_UNITS = (1, 1e3, 1e6, 1e9)
"""A time since 1970 comes in seconds, or in thousandths, millionths or billionths of one."""


@dataclass(frozen=True, slots=True)
class Logged:
    place: str
    messages: list[Message]
    """Checked, and in the form of Chat Completions."""
    tools: list[Data]
    model: str = ""
    reply: Message | None = None
    in_envelope: bool = False
    """Whether it stands under a key such as `request`, or beside a response."""
    time: float | None = None
    session: str | None = None
    """Or else the user."""
    request_id: str | None = None
    rejected: bool = False
    """Whether the provider answered with an error, for which it bills nothing."""
    limits_output: bool = False
    has_usage: bool = False


def read_log(path: Path, skip: Callable[[InputError], None] | None = None) -> Iterator[Logged]:
    """Each record in turn. The fault of one that is no chat request goes to `skip`, if given, and reading goes on."""
    for place, record in read_records(path, _FIX):
        try:
            yield _logged(record, place)
        except InputError as error:
            if skip is None:
                raise
            skip(error)


def _logged(record: Json, place: str) -> Logged:
    layers = _layers(record, _WRAPPERS)
    request = next((layer for layer in layers if _is_request(layer)), None)
    if request is None:
        raise InputError("there is no list of `messages`", place=place, fix=_FIX)
    response = _layers(_first(layers, _RESPONSES, dict | str), ("body",))
    around = [*layers, *(tags for layer in layers for tags in _layers(layer.get("metadata"), ())), *response]
    status = str(_first(around, ("status_code", "status"), _PLAIN) or "")
    try:
        messages, reply = _messages(request), _reply(response)
    except InputError as error:
        raise InputError(error.problem, place=f"{place}: {error.place}", fix=error.fix) from None
    except (AttributeError, LookupError, TypeError):
        raise InputError("an item of its input or output is incomplete", place=place, fix=_FIX) from None
    return Logged(
        place,
        messages,
        [tool for tool in _first([request], ("tools",), list) or () if isinstance(tool, dict)],
        _first([request, *around], ("model",), str) or "",
        reply,
        in_envelope=request is not record or bool(response),
        time=_seconds(_first(around, _TIMES, _PLAIN)),
        session=_first(around, _SESSIONS, _PLAIN),
        request_id=_first(around, _REQUEST_IDS, _PLAIN),
        rejected=bool(_REFUSED.match(status)),
        limits_output=bool(_first([request], _OUTPUT_LIMITS, _PLAIN)),
        has_usage=bool(_first(around, ("usage", "prompt_tokens", "input_tokens"), dict | _PLAIN)),
    )


def _layers(value: Json, keys: tuple[str, ...], depth: int = _DEEPEST) -> list[Data]:
    """An object and those nested in it under `keys`, outermost first. HTTP logs keep a body as a string of JSON."""
    if isinstance(value, str):
        with contextlib.suppress(ValueError, RecursionError):
            value = json.loads(value)
    if not isinstance(value, dict) or not depth:
        return []
    return [value, *(layer for key in keys for layer in _layers(value.get(key), keys, depth - 1))]


def _first(layers: list[Data], keys: tuple[str, ...], kind: Json) -> Json:
    return next(
        (found for key in keys for layer in layers if isinstance(found := layer.get(key), kind) and found), None
    )


def _is_request(layer: Data) -> bool:
    # Embeddings and moderations have an `input` too.
    is_responses = "input" in layer and "model" in layer and not _NO_CHAT.search(str(layer["model"]))
    return isinstance(layer.get("messages"), list) or is_responses


def _messages(request: Data) -> list[Message]:
    """From Chat Completions, Responses or Anthropic's Messages."""
    given = request["messages"] if isinstance(request.get("messages"), list) else Responses().history(request)
    if given is None:
        raise InputError("the provider holds this request's history, so it cannot be trimmed", place="input")
    check_history(given)
    messages = [parse(one, f"messages[{at}]") for at, one in enumerate(given)]
    parts = (part for message in messages if isinstance(message.get("content"), list) for part in message["content"])
    if request.get("system") or any(part["type"] in ("tool_use", "tool_result") for part in parts):
        return to_chat(messages, request.get("system"))
    return messages


def _reply(response: list[Data]) -> Message | None:
    for layer in response:
        match layer:
            case {"choices": [{"message": dict() as message}, *_]}:
                return parse({**message, "role": "assistant"}, "response")
            case {"output": list() as items} if said := to_messages(items):
                return parse(said[0], "response")
            case {"role": "assistant"}:
                return _messages({"messages": [layer]})[0]
    return None


def _seconds(given: float | str | None) -> float | None:
    if given is None:
        return None
    with contextlib.suppress(ValueError, OverflowError):
        number = float(given)
        return next((number / unit for unit in _UNITS if 0 < number / unit < _LAST_SECOND), None)
    from dateutil.parser import parse as parse_time

    try:
        time = parse_time(str(given), default=datetime(2000, 1, 1))
    except (ValueError, OverflowError):
        return None
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
