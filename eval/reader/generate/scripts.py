"""Reads the script format of `written/README.md`, and the domains that scripts are about."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

Schema = dict[str, Any]

MARK = re.compile(r"\[([^\[\]]+)\]\(([~!]?)([^()=]+?)(?:([+-]?=)([^()]*))?\)")
_TOKEN = re.compile(MARK.pattern + r"|[{}]")
_LINE = re.compile(r"([UA])[:：]\s*(.*?)(?:\s*\|\s*([^|]*))?")


class ScriptError(ValueError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


class Mark(NamedTuple):
    words: str
    stance: str
    """Empty where the value is set or offered, `~` where it sets nothing, `!` where it is turned down."""
    entity: str
    op: str
    key: str


class Line(NamedTuple):
    role: str
    parts: tuple[str | Mark, ...]
    """Plain text, marks, and the braces of remarks as parts of their own."""
    directives: tuple[str, ...] = ()
    number: int = 0


class Script(NamedTuple):
    domains: tuple[str, ...]
    """The first is the one that bare names belong to."""
    lines: tuple[Line, ...]


def read_yaml(path: Path) -> Any:
    """Read every scalar as a string, so that `no` and `10:30` stay as they were typed."""
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def read_schema(path: Path) -> Schema:
    schema: Schema = read_yaml(path)
    for entity in schema["entities"].values():
        if "values" in entity:
            values = entity["values"]
            entity["values"] = {key: list(values[key] or ()) if isinstance(values, dict) else [] for key in values}
        for key in entity.keys() & {"many", "sensitive", "min", "max"}:
            entity[key] = yaml.safe_load(entity[key])
    return schema


def split_parts(text: str) -> tuple[str | Mark, ...]:
    parts: list[str | Mark] = []
    position = 0
    for match in _TOKEN.finditer(text):
        parts += text[position : match.start()], Mark(*match.groups("")) if match[1] else match[0]
        position = match.end()
    parts.append(text[position:])
    return tuple(filter(None, parts))


def parse_line(text: str, number: int = 0) -> Line:
    match = _LINE.fullmatch(text)
    if not match or not match[2]:
        raise ScriptError(number, "a line is 'U: text' or 'A: text'")
    parts = split_parts(match[2])
    if not re.fullmatch(r"(\{\})*", "".join(part for part in parts if part in ("{", "}"))):
        raise ScriptError(number, "the braces of a remark do not pair up")
    if any(isinstance(part, str) and "](" in part for part in parts):
        raise ScriptError(number, "a mark is malformed")
    return Line("user" if match[1] == "U" else "assistant", parts, tuple((match[3] or "").split()), number)


def blocks(path: Path) -> Iterator[list[tuple[int, str]]]:
    """Yield the numbered lines of each dialogue in a file."""
    block: list[tuple[int, str]] = []
    for number, text in enumerate([*path.read_text(encoding="utf-8").splitlines(), ""], 1):
        if not text.strip() and block:
            yield block
            block = []
        elif text.strip() and not text.startswith("#"):
            block.append((number, text.strip()))


def parse_script(block: list[tuple[int, str]], domain: str) -> Script:
    domains = [domain]
    if block[0][1].startswith("domains:"):
        domains += block[0][1].split()[1:]
        block = block[1:]
    return Script(tuple(dict.fromkeys(domains)), tuple(parse_line(text, number) for number, text in block))
