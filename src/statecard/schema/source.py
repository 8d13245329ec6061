"""A YAML file's text, mended where people type what YAML would refuse or misread. Every line keeps its number."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from statecard.errors import SchemaError

MAX_BYTES = 2_000_000

_OPENS_BLOCK = re.compile(r"(?::|^ *-) +[|>][-+\d]{0,2}(?: +#.*)?$")
_ITEM_OR_PATTERN = re.compile(r"( *(?:-|pattern:))[ \t]+(\S.*)")
_STARTS_WITH_MARK = re.compile(r"\[[^\[\]]*\][(（]")
_NUMBER_SIGN = re.compile(r" #(?:\[|[A-Za-z-]{0,9}\d)")


def read_lines(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SchemaError(f"cannot be read ({error.strerror})", place=str(path), fix="Check the path.") from None
    if len(raw) > MAX_BYTES:
        raise SchemaError(f"the file is larger than {MAX_BYTES:,} bytes", place=str(path), fix="Split it up.")
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise SchemaError("the text is not in UTF-8", place=f"{path}:{line}", fix="Save the file as UTF-8.") from None
    # Text copied from a web page has non-breaking spaces, which YAML would take for letters.
    lines = [line.rstrip() for line in re.split(r"\r\n?|\n", text.replace("\xa0", " "))]
    return list(_quoted(_indented_with_spaces(lines, path)))


def _indented_with_spaces(lines: list[str], path: Path) -> list[str]:
    """Tabs throughout are unambiguous. Among spaces, their width could only be guessed."""
    lines = [line.lstrip() if line.lstrip().startswith("#") and line[0] == "\t" else line for line in lines]
    indents = [line[: len(line) - len(line.lstrip())] for line in lines]
    spaces = any(indent[:1] == " " and line.lstrip()[0] != "#" for indent, line in zip(indents, lines, strict=True))
    for number, indent in enumerate(indents, 1):
        if indent.strip(" \t"):
            problem = "the line is indented with full-width spaces"
        elif spaces and "\t" in indent:
            problem = "the line is indented with a tab, and others with spaces"
        else:
            continue
        raise SchemaError(problem, place=f"{path}:{number}", fix="Indent with plain spaces.")
    return [indent.expandtabs() + line[len(indent) :] for indent, line in zip(indents, lines, strict=True)]


def _quoted(lines: list[str]) -> Iterator[str]:
    block = None  # the indent of the line that opened a block of literal text
    for line in lines:
        indent = len(line) - len(line.lstrip())
        if block is not None and (not line or indent > block):
            yield line
            continue
        block = indent if _OPENS_BLOCK.search(line) else None
        if (match := _ITEM_OR_PATTERN.fullmatch(line)) is None:
            yield line
            continue
        lead, value = match.groups()
        words = value.partition(" # ")[0].rstrip()
        yield "{} '{}'".format(lead, words.replace("'", "''")) if _needs_quotes(lead, words) else f"{lead} {value}"


def _needs_quotes(lead: str, words: str) -> bool:
    """YAML would take `[words](entity)` or `[A-Z]` for a list, and the end of `order #123` for a comment."""
    if lead.endswith(":"):
        return words.startswith("[")
    plain = words[0] not in "'\"[{&*" and ": " not in words
    return bool(_STARTS_WITH_MARK.match(words) or (plain and _NUMBER_SIGN.search(f" {words}")))
