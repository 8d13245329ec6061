"""YAML as people type it: every scalar is text, a key stands once, and each value knows its line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from statecard.errors import SchemaError
from statecard.schema.source import MAX_BYTES, read_lines

MAX_DEPTH = 20
MAX_VALUES = 100_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_Lines = dict[tuple[int, str | int], int]
"""The line of each entry, by the identity of its container and its key or index."""


@dataclass(frozen=True, slots=True)
class Document:
    path: Path
    data: Any
    """Dicts, lists and strings. A key with nothing, `~` or `null` after it has None."""
    lines: _Lines

    def place(self, keys: Iterable[str | int]) -> str:
        """`file:line: dotted.keys`, with the line of the deepest of the keys that the file has."""
        node, line, names = self.data, 1, []
        for key in keys:
            if isinstance(key, str) and key != "[key]":
                names.append(key)
            if (id(node), key) in self.lines:
                node, line = node[key], self.lines[id(node), key]
        return f"{self.path}:{line}" + (f": {'.'.join(names)}" if names else "")


def read_document(path: Path) -> Document:
    lines = read_lines(path)
    text = "\n".join(lines)
    builder = _Builder(path, yaml.parse(text, _Loader))
    try:
        return Document(path, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, lines, path) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        fix = "Remove it, and save the file as UTF-8."
        raise SchemaError("the line holds a control character", place=f"{path}:{line}", fix=fix) from None


def to_yaml(schema: dict[str, Any]) -> str:
    """A schema as the text of a file, with one example on each line."""
    return yaml.safe_dump(schema, allow_unicode=True, sort_keys=False, width=MAX_BYTES)


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str], path: Path) -> SchemaError:
    # An unclosed bracket or quote, or a missing colon, is noticed on a later line than its own.
    began_earlier = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if began_earlier else error.problem_mark
    index = min(mark.line, len(lines) - 1) if mark else 0
    if "escape" in (error.problem or ""):
        fix = "Use single quotes around a pattern: in double quotes a backslash starts an escape."
    elif "：" in lines[index] and ":" not in lines[index]:
        fix = "After a key, write ':' and a space in place of the full-width '：'."
    elif lines[index].startswith("```"):
        fix = "Remove the Markdown fence."
    else:
        fix = "Check the indentation and brackets, and put text that holds any of : [ ] { } , in single quotes."
    return SchemaError(f"this is not valid YAML ({error.problem})", place=f"{path}:{index + 1}", fix=fix)


class _Builder:
    """Builds data from the parser's events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path, self._events = path, events
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._size = self._values = 0
        self._kept: list[Any] = []  # a container that was freed could pass its identity to another
        self.lines: _Lines = {}

    def document(self) -> Any:
        data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and not _is_null(event):
                if data is not None:
                    raise self._error(event, "the file has a second document", "Keep one domain in each file.")
                data = self._node(event, 1)
        return data

    def _node(self, event: Any, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise self._error(event, f"the nesting is deeper than {MAX_DEPTH} levels", "Check the brackets.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                fix = "Define it above, or put text that starts with * in quotes."
                raise self._error(event, f"no anchor is named {event.anchor!r}", fix)
            value, size, values = self._anchors[event.anchor]
            self._grow(event, size, values)
            return value
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._error(
                event, "YAML tags are not read", "Remove the tag, or put text that starts with ! in quotes."
            )
        size, values = self._size, self._values
        self._grow(event, len(getattr(event, "value", "")), 1)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
        else:
            value = self._mapping(depth) if isinstance(event, yaml.MappingStartEvent) else self._sequence(depth)
            self._kept.append(value)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size, self._values - values
        return value

    def _grow(self, event: Any, size: int, values: int) -> None:
        self._size, self._values = self._size + size, self._values + values
        if self._size > MAX_BYTES or self._values > MAX_VALUES:
            problem = f"with any aliases expanded, the file is past {MAX_VALUES:,} values or {MAX_BYTES:,} characters"
            raise self._error(event, problem, "Split it up, or use fewer aliases.")

    def _sequence(self, depth: int) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if (item := self._node(event, depth + 1)) != "":
                self.lines[id(items), len(items)] = event.start_mark.line + 1
                items.append(item)
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            if not isinstance(key, str):
                raise self._error(event, "a key must be text", "Put text that starts with [ or { in quotes.")
            if (key := key.strip()) in mapping:
                problem = f"duplicate key {key!r}, first on line {self.lines[id(mapping), key]}"
                raise self._error(event, problem, "Merge the two, or rename one.")
            self.lines[id(mapping), key] = event.start_mark.line + 1
            value = self._node(event := next(self._events), depth + 1)
            mapping[key] = None if _is_null(event) else value
        merged = mapping.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, dict):
                raise self._error(event, "only a mapping can be merged with <<", "Refer to the anchor of a mapping.")
            mapping |= {key: value for key, value in other.items() if key not in mapping}
        return mapping

    def _error(self, event: Any, problem: str, fix: str) -> SchemaError:
        return SchemaError(problem, place=f"{self._path}:{event.start_mark.line + 1}", fix=fix)


def _is_null(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style and event.value in ("", "~", "null")
