"""Streams the requests or transcripts of a log, with what the logger kept beside them."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from statecard.card.state import Json
from statecard.errors import InputError
from statecard.history import Message
from statecard.importers.corpus import Data
from statecard.json_lines import read_records
from statecard.messages import check_history, parse

_FIX = 'Give one request or transcript on each line, as {"messages": [...]}.'
_WRAPPERS = ("request", "body", "request_body")
_RESPONSES = ("response", "response_body")
_TIMES = ("timestamp", "time", "ts", "created_at", "created", "start_time", "startTime")
_SESSIONS = ("session_id", "session", "conversation_id", "thread_id", "user_id", "user")
_REQUEST_IDS = ("idempotency_key", "request_id", "custom_id")
_OUTPUT_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_DEEPEST = 3
_LAST_SECOND = 1e11
"""A larger time is in milliseconds."""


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
    request = next((layer for layer in layers if isinstance(layer.get("messages"), list)), None)
    if request is None:
        raise InputError("there is no list of `messages`", place=place, fix=_FIX)
    response = _layers(_first(layers, _RESPONSES, dict | str), ("body",))
    around = [*layers, *(tags for layer in layers for tags in _layers(layer.get("metadata"), ())), *response]
    status = str(_first(around, ("status_code", "status"), int | str) or "")
    return Logged(
        place,
        _messages(request, place),
        [tool for tool in _first([request], ("tools",), list) or () if isinstance(tool, dict)],
        _first([request, *around], ("model",), str) or "",
        _reply(response, place),
        in_envelope=request is not record or bool(response),
        time=_seconds(_first(around, _TIMES, int | float | str)),
        session=_first(around, _SESSIONS, int | str),
        request_id=_first(around, _REQUEST_IDS, int | str),
        rejected=status.isdecimal() and status.startswith(("4", "5")),
        limits_output=bool(_first([request], _OUTPUT_LIMITS, int)),
        has_usage=bool(_first(around, ("usage", "prompt_tokens", "input_tokens"), dict | int)),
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


def _messages(request: Data, place: str) -> list[Message]:
    check_history(given := request["messages"])
    return [parse(one, f"{place}: messages[{at}]") for at, one in enumerate(given)]


def _reply(response: list[Data], place: str) -> Message | None:
    for layer in response:
        match layer:
            case {"choices": [{"message": dict() as message}, *_]}:
                return parse({"role": "assistant", **message}, f"{place}: response")
    return None


def _seconds(given: float | str | None) -> float | None:
    if given is None:
        return None
    with contextlib.suppress(ValueError, OverflowError):
        return number / 1000 if (number := float(given)) > _LAST_SECOND else number
    from dateutil.parser import parse as parse_time

    try:
        time = parse_time(str(given), default=datetime(2000, 1, 1))
    except (ValueError, OverflowError):
        return None
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp()
