"""What every importer gives, and how it reads a corpus's files."""

from __future__ import annotations

import gzip
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from statecard.errors import InputError, StatecardError

Data: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Imported:
    schemas: list[Data]
    """Each is valid for `Domain.model_validate`."""
    dialogues: list[Data] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    """What could not be carried over, and how many times."""


def json_files(paths: Iterable[str | Path]) -> list[Path]:
    """The files given, and the JSON files that stand directly in the folders given."""
    files = []
    for path in map(Path, paths):
        found = sorted([*path.glob("*.json"), *path.glob("*.json.gz")]) if path.is_dir() else [path]
        if not found:
            raise InputError(
                "the folder has no .json or .json.gz file", place=str(path), fix="Name the corpus's files."
            )
        files += found
    return files


@contextmanager
def reading(path: Path, corpus: str) -> Iterator[Any]:
    """Give the JSON in a file of a corpus, to a block that is `shaped_as` it."""
    try:
        raw = path.read_bytes()
        data = json.loads(gzip.decompress(raw) if path.suffix == ".gz" else raw)
    except json.JSONDecodeError as error:
        fix = "Give the corpus's own .json or .json.gz file."
        raise InputError(f"this is not JSON ({error.msg})", place=f"{path}:{error.lineno}", fix=fix) from None
    except (OSError, EOFError, zlib.error, ValueError, RecursionError) as error:
        reason = getattr(error, "strerror", None) or error
        fix = "Give a .json or .json.gz file in UTF-8, and unpack a .zip first."
        raise InputError(f"the file cannot be read ({reason})", place=str(path), fix=fix) from None
    with shaped_as(corpus, path):
        yield data


@contextmanager
def shaped_as(kind: str, path: Path) -> Iterator[None]:
    """A key that the block misses, or finds of another type, is a fault of the file that it reads."""
    try:
        yield
    except StatecardError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        detail = f" (it lacks {error})" if isinstance(error, KeyError) else ""
        fix = "Check the file, and the name of the format."
        raise InputError(f"this is not in the format of {kind}{detail}", place=str(path), fix=fix) from None


def name_after(path: Path) -> str:
    """A domain's name, from that of a file or a folder."""
    return re.sub(r"\W+", "_", path.stem).strip("_")[:100] or "imported"
