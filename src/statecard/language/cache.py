"""The folder where what is slow to compute is kept between runs."""

from __future__ import annotations

import os
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

_KEPT_FILES = 48


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("STATECARD_CACHE") or user_cache_path("statecard"))


def cached_arrays(key: str, compute: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Compute named arrays once for each key. A damaged or read-only cache costs only time."""
    path = cache_folder() / "arrays" / f"{key}.npz"
    with suppress(OSError, ValueError, EOFError, zipfile.BadZipFile), path.open("rb") as file:
        return dict(np.load(file))
    arrays = compute()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            np.savez(draft := Path(scratch, path.name), **arrays)
            draft.replace(path)
        for old in sorted(path.parent.glob("*.npz"), key=os.path.getmtime)[:-_KEPT_FILES]:
            old.unlink()
    return arrays
