"""Streams the records of a file: JSON Lines or one JSON array, plain or gzipped, compact or indented."""

from __future__ import annotations

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from statecard.card.state import Json
from statecard.errors import InputError

MAX_RECORD = 32_000_000
"""In characters."""
_CHUNK = 1 << 16
_GAP = re.compile(r"[\s,\ufeff]*")  # Files that were joined end to end keep each one's byte-order mark.


def read_records(path: Path, fix: str) -> Iterator[tuple[str, Json]]:
    """Each record, after the file and line where it starts. `fix` tells the user what a record should look like."""
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
            yield from _Cursor(file, path, fix).records()
    except UnicodeError:
        raise InputError("the text is not in UTF-8", place=str(path), fix="Save the file as UTF-8.") from None
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read ({reason})", place=str(path), fix="Check the path and the file.") from None


class _Cursor:
    """Holds one record and one chunk of the file at a time."""

    def __init__(self, file: IO[str], path: Path, fix: str) -> None:
        self._file, self._path, self._fix = file, path, fix
        self._text, self._at, self._line = "", 0, 1
        self._decoder = json.JSONDecoder()

    def records(self) -> Iterator[tuple[str, Json]]:
        in_array = False
        while sign := self._next_sign():
            if sign == ("]" if in_array else "["):
                in_array = not in_array
                self._at += 1
            else:
                yield self._place, self._record()
        if in_array:
            raise InputError("the file ends inside its array", place=self._place, fix="Check that it is whole.")

    @property
    def _place(self) -> str:
        return f"{self._path}:{self._line}"

    def _next_sign(self) -> str:
        while True:
            gap = _GAP.match(self._text, self._at)
            self._move(gap.end() if gap else self._at)
            if self._at < len(self._text) or not self._refill():
                return self._text[self._at : self._at + 1]

    def _record(self) -> Json:
        while True:
            try:
                record, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                # No JSON token spans two lines, so a fault with a line end after it is not for want of more text.
                lines_on = self._text.count("\n", self._at, error.pos)
                if self._text.find("\n", error.pos) < 0 and self._refill():
                    continue
                where = f"line {self._line + lines_on}" if lines_on else f"character {error.pos - self._at + 1}"
                problem = f"this is not JSON ({error.msg.removesuffix(' at')} at {where})"
            except (RecursionError, ValueError):
                problem = "this record is nested too deep, or holds a number that is too long"
            else:
                self._move(end)
                return record
            raise InputError(problem, place=self._place, fix=self._fix)

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _refill(self) -> bool:
        rest = self._text[self._at :]
        if len(rest) >= MAX_RECORD:
            problem = f"this record is over the limit of {MAX_RECORD:,} characters"
            raise InputError(problem, place=self._place, fix=self._fix)
        more = self._file.read(min(max(_CHUNK, len(rest)), MAX_RECORD - len(rest)))
        if more:
            self._text, self._at = rest + more, 0
        return bool(more)
