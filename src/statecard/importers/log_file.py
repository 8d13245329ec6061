"""Streams the requests or transcripts of a log: JSON Lines or one JSON array, plain or gzipped."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from statecard.card.state import Json
from statecard.errors import InputError
from statecard.importers.corpus import Data
from statecard.json_lines import read_records
from statecard.messages import parse

_FIX = 'Give one request or transcript on each line, as {"messages": [...]}.'


def read_log(path: Path) -> Iterator[Data]:
    """Each request, with its `messages` checked."""
    return (_request(record, place) for place, record in read_records(path, _FIX))


def _request(record: Json, place: str) -> Data:
    # Batch files and most loggers keep the request under a key of its own.
    wrapped = [record, record.get("request"), record.get("body")] if isinstance(record, dict) else []
    for request in wrapped:
        if isinstance(request, dict) and isinstance(messages := request.get("messages"), list):
            return request | {"messages": [parse(one, f"{place}: messages[{at}]") for at, one in enumerate(messages)]}
    raise InputError("there is no list of `messages`", place=place, fix=_FIX)
