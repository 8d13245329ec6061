"""What a log holds: one canonical JSON object for each thing that happened, with the format version under `v`.

Released fields are never renamed or given another meaning, and a new field has a default.
"""

from __future__ import annotations

import json
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from statecard.card.reading import Reading
from statecard.card.state import Json, Task, Value
from statecard.errors import StoreError
from statecard.history import Message
from statecard.store.base import corrupt

VERSION = 1
Form: TypeAlias = Literal["text", "message", "list"]
Vector: TypeAlias = dict[str, int]
"""A version vector: how many records each device has written."""


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Opened(_Record):
    """The first record of every log but a cache's."""

    kind: Literal["opened"] = "opened"
    session: str | None = None
    user: str | None = None


class Said(_Record):
    kind: Literal["message"] = "message"
    message: Message
    trace: str
    time: str | None = None
    clocked: bool = False
    """Whether `time` is from our clock and not the caller's."""
    reading: Reading | None = None
    schemas: str | None = None
    """The fingerprint of the schemas that `reading` is for."""
    reply_to: str | None = None
    form: Form = "list"
    """How the reply was handed in, and so how a retry gets it back."""
    device: str | None = None
    seen: Vector | None = None
    context: str | None = None
    """A digest of the system messages that it was sent with, which a cached answer depends on."""


class Reread(_Record):
    """Earlier messages as other schemas read them, by trace id."""

    kind: Literal["reread"] = "reread"
    schemas: str
    readings: dict[str, Reading]


class Rewound(_Record):
    """The caller edited its history: only so many messages still count."""

    kind: Literal["rewound"] = "rewound"
    keep: int


class Claimed(_Record):
    """A worker is getting the reply to a request. The first of these follows the request's messages."""

    kind: Literal["claim"] = "claim"
    request: str
    digest: str
    worker: str = ""
    until: float = 0.0


class Assigned(_Record):
    """A value that the application set, or cleared with None."""

    kind: Literal["set"] = "set"
    domain: str
    entity: str
    type: str
    value: Json = None
    locked: bool = False
    device: str | None = None
    seen: Vector | None = None


class Staged(_Record):
    kind: Literal["task"] = "task"
    name: str
    task: Task | None = None


class Noted(_Record):
    """Something that an LLM wrote about the session, such as a summary."""

    kind: Literal["note"] = "note"
    key: str
    text: str


class Retained(_Record):
    kind: Literal["retention"] = "retention"
    seconds: float | None = None


class Fact(_Record):
    """One entity of the profile. A session's log holds a copy of each that it took from another session."""

    kind: Literal["fact"] = "fact"
    entity: str
    type: str
    value: Value | None = None
    sure: bool = True
    refusals: dict[str, int] = Field(default_factory=dict)
    trace: str | None = None


class Preferred(_Record):
    kind: Literal["preference"] = "preference"
    text: str
    stands: bool = True
    trace: str | None = None


class Event(_Record):
    """Something that happened to a user. A later record with the same `id` replaces it."""

    kind: Literal["event"] = "event"
    id: str
    name: str
    time: str
    text: str = ""
    values: dict[str, Json] = Field(default_factory=dict)
    session: str | None = None
    """The session whose messages tell of it. None where the application recorded it."""
    trace: str | None = None


class Visited(_Record):
    kind: Literal["visit"] = "visit"
    time: float


class Wrote(_Record):
    """A tool wrote something, so the user's cached reads are stale."""

    kind: Literal["write"] = "write"


class Bound(_Record):
    """Digests of the signals of a user's device."""

    kind: Literal["device"] = "device"
    device: str
    signals: dict[str, str]


class Audited(_Record):
    kind: Literal["audit"] = "audit"
    action: Literal["undo", "reset", "unbind", "forget"]
    time: str
    session: str | None = None
    messages: int = 0
    """How many were erased."""
    traces: tuple[str, ...] = ()
    """Their trace ids, which a later `forget` still hands to downstream erasers."""
    receipt: str | None = None


class Cached(_Record):
    kind: Literal["cached"] = "cached"
    value: Json


SessionRecord: TypeAlias = Opened | Said | Reread | Rewound | Claimed | Assigned | Staged | Noted | Retained | Fact
Record: TypeAlias = SessionRecord | Preferred | Event | Visited | Wrote | Bound | Audited | Cached
_ANY: TypeAdapter[Record] = TypeAdapter(Annotated[Record, Field(discriminator="kind")], config={"defer_build": True})


def encode(record: Record) -> str:
    return canonical({**record.model_dump(mode="json", exclude_defaults=True), "kind": record.kind, "v": VERSION})


def canonical(data: Json) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False)


def decode(text: str, place: str) -> Record:
    """A record that cannot be read is an error and is never skipped. The error does not quote it."""
    try:
        data = json.loads(text)
        if data["v"] > VERSION:
            raise StoreError(f"a record is in format version {data['v']}", place=place, fix="Upgrade statecard.")
        return _ANY.validate_python(data)
    except (ValidationError, ValueError, TypeError, KeyError):
        raise corrupt(place, "a record cannot be read") from None
