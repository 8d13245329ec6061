"""HTTP as the wrapper and the proxy both speak it: answers of our own, and server-sent events."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from statecard.card.state import Json
from statecard.errors import InputError, StatecardError
from statecard.integrations.api import Data
from statecard.integrations.ids import PREFIX

JSON, EVENTS = "application/json", "text/event-stream"
_EVENT_END = re.compile(rb"\r?\n\r?\n")
# These describe one connection, or a body that we may have changed or decompressed.
_NOT_PASSED = {
    *("connection", "keep-alive", "proxy-authenticate", "proxy-authorization", "te", "trailer", "upgrade", "expect"),
    *("transfer-encoding", "content-length", "host", "accept-encoding"),
}


@dataclass(frozen=True, slots=True)
class Answer:
    """Given in place of the upstream's."""

    status: int
    body: bytes
    type: str = JSON


def refusal(error: Exception, status: int | None = None) -> Answer:
    """An error in the provider's form. Only our own errors are quoted, since others may hold the user's words."""
    message = f"statecard: {error if isinstance(error, StatecardError) else type(error).__name__}"
    details = {"message": message, "type": "statecard_error", "code": type(error).__name__, "param": None}
    return Answer(status or (400 if isinstance(error, InputError) else 503), dumps({"error": details}))


def passed_on(headers: Iterable[tuple[str, str]], *also_not: str) -> list[tuple[str, str]]:
    lowered = ((name.lower(), value) for name, value in headers)
    return [
        (name, value)
        for name, value in lowered
        if not (name in _NOT_PASSED or name in also_not or name.startswith(PREFIX))
    ]


def dumps(data: Json) -> bytes:
    # Half an emoji becomes the JSON escape that it came as.
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def loads(raw: bytes) -> Data | None:
    """None for anything but a JSON object."""
    try:
        data = json.loads(raw)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def event(data: Data | str) -> bytes:
    if isinstance(data, str):
        return f"data: {data}\n\n".encode()
    return (f"event: {data['type']}\n".encode() if "type" in data else b"") + b"data: " + dumps(data) + b"\n\n"


def as_event(refusal: Answer | None) -> bytes | None:
    """For an error that comes once a stream has begun."""
    return b"event: error\ndata: " + refusal.body + b"\n\n" if refusal else None


def is_stream(status: int, content_type: str) -> bool:
    return status < 300 and content_type.lower().startswith(EVENTS)


class Events:
    """Cuts a stream into its events as the bytes come."""

    def __init__(self) -> None:
        self.rest = bytearray()

    def feed(self, chunk: bytes) -> Iterator[tuple[bytes, Data | None]]:
        """Each event that `chunk` completes: its bytes, and its data."""
        searched = max(len(self.rest) - 3, 0)
        self.rest += chunk
        while end := _EVENT_END.search(self.rest, searched):
            raw, searched = bytes(self.rest[: end.end()]), 0
            del self.rest[: len(raw)]
            yield raw, loads(b"\n".join(line[5:] for line in raw.splitlines() if line.startswith(b"data:")))
