"""A result as one HTML page."""

from __future__ import annotations

import os
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from statecard.card.state import Json
from statecard.errors import InputError
from statecard.evaluate.figures import FAULTS, KEPT, OF_CARD, OF_PROMPT, Result
from statecard.pages.page import chart_library, render_page


def check_target(path: Path) -> None:
    """Raise now whatever would stop the report from being written at the end of a long run."""
    chart_library()
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError("a report is an HTML file", place=str(path), fix="Give a name such as report.html.")
    if path.is_dir() or not (path.parent.is_dir() and os.access(path if path.exists() else path.parent, os.W_OK)):
        raise InputError("cannot be written", place=str(path), fix="Give a file in a folder that you can write to.")


def render_report(result: Result, cases: Sequence[Json], name: str) -> str:
    script, style = (files(__package__).joinpath(f"report.{kind}").read_text("utf-8") for kind in ("js", "css"))
    names = {"kept": KEPT, "prompt": OF_PROMPT, "card": OF_CARD, "faults": (*FAULTS, "reader_errors")}
    return render_page(f"statecard eval: {name}", script, {**result, "cases": cases, "names": names}, style=style)
