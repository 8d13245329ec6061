"""Streams the requests or transcripts of a log: JSON Lines or one JSON array, plain or gzipped."""

from __future__ import annotations

import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

from statecard.card.state import Json
from statecard.errors import InputError
from statecard.importers.corpus import Data
from statecard.messages import parse

_FIX = 'Give one request or transcript on each line, as {"messages": [...]}.'


def read_log(path: Path) -> Iterator[Data]:
    """Each request, with its `messages` checked."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            first = True
            for number, line in enumerate(file, 1):
                if first and line.lstrip().startswith("["):
                    records = _decode(line + file.read(), path, number)
                    yield from (_request(record, f"{path}[{index}]") for index, record in enumerate(records))
                elif line.strip():
                    first = False
                    yield _request(_decode(line.rstrip(), path, number), f"{path}:{number}")
    except (OSError, EOFError, zlib.error, UnicodeError, RecursionError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"cannot be read ({reason})", place=str(path), fix="Give a JSON Lines file in UTF-8."
        ) from None


def _decode(text: str, path: Path, line: int) -> Json:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"this is not JSON ({error.msg})", place=f"{path}:{line + error.lineno - 1}", fix=_FIX
        ) from None


def _request(record: Json, place: str) -> Data:
    # Batch files and most loggers keep the request under a key of its own.
    wrapped = [record, record.get("request"), record.get("body")] if isinstance(record, dict) else []
    for request in wrapped:
        if isinstance(request, dict) and isinstance(messages := request.get("messages"), list):
            return request | {"messages": [parse(one, f"{place}: messages[{at}]") for at, one in enumerate(messages)]}
    raise InputError("there is no list of `messages`", place=place, fix=_FIX)
