"""Reads the JSON that a command is given, from a file or standard input."""

from __future__ import annotations

import json
import re
import sys
from pathlib import Path

from statecard.card.state import Json
from statecard.errors import InputError

DEMO = Path(__file__).with_name("demo")
MAX_BYTES = 256 * 2**20
_SPACE = re.compile(r"\s*")


def name_of(path: Path | None) -> str:
    return "standard input" if path is None else str(path)


def read_values(path: Path | None) -> list[Json]:
    """Each JSON value in turn: one for a JSON file, and one a line for JSON Lines."""
    place, decoder, values = name_of(path), json.JSONDecoder(), []
    try:
        with sys.stdin.buffer if path is None else path.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise InputError(f"it is over the limit of {MAX_BYTES >> 20} MB", place=place, fix="Give a smaller one.")
        text, at = raw.decode(json.detect_encoding(raw)), 0
        while (at := _SPACE.match(text, at).end()) < len(text):  # type: ignore[union-attr]
            value, at = decoder.raw_decode(text, at)
            values.append(value)
    except OSError as error:
        raise InputError(f"it cannot be read ({error.strerror})", place=place, fix="Check the path.") from None
    except UnicodeDecodeError:
        raise InputError("it is not UTF-8 text", place=place, fix="Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        place = f"{place}:{error.lineno}:{error.colno}"
        raise InputError(f"this is not JSON ({error.msg})", place=place, fix="Correct it at that point.") from None
    except RecursionError:
        raise InputError("the JSON is nested too deep", place=place, fix="Put deep data in a string.") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("a number has too many digits", place=place, fix="Put it in a string.") from None
    if not values:
        raise InputError("it is empty", place=place, fix="Give JSON.")
    return values
