"""The written domains of a language, with what their scripts show of each entity."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from generate.grammar import Grammar
from generate.scripts import Line, Mark, Schema, Script, blocks, parse_script, read_schema
from generate.values import Value

WRITTEN = Path(__file__).parents[1] / "written"

_CONNECTIVE = re.compile(
    r"^\W*(?:(?:oh|and|but|also|so|because|since|as|btw)\b\W*|另外|还有|对了|而且|不过|但是|因为)*\W*", re.I
)


class Corpus(NamedTuple):
    schemas: dict[str, Schema]
    scripts: list[Script]
    pools: dict[tuple[str, str], list[Value]]
    remarks: list[str]


def is_held_out(name: str) -> bool:
    """`name` is that of the domain: its file name without the extension."""
    return zlib.crc32(name.encode()) % 14 == 0


def locate(reference: str, script: Script) -> tuple[str, str]:
    domain, _, name = reference.rpartition(".")
    return domain or script.domains[0], name


def marks(line: Line) -> list[Mark]:
    return [part for part in line.parts if isinstance(part, Mark)]


@cache
def corpus(language: str, held_out: bool) -> Corpus:
    """A dialogue that touches a held-out domain is held out too."""
    paths = sorted((WRITTEN / language).glob("*.txt"))
    schemas = {path.stem: read_schema(path.with_suffix(".yaml")) for path in paths}
    scripts = [parse_script(block, path.stem) for path in paths for block in blocks(path)]
    scripts = [script for script in scripts if any(map(is_held_out, script.domains)) == held_out]
    pools = {
        (domain, name): [Value(str(words)) for words in entity.get("examples", ()) if "values" not in entity]
        + [Value(words, key) for key, synonyms in entity.get("values", {}).items() for words in (key, *synonyms)]
        for domain, schema in schemas.items()
        for name, entity in schema["entities"].items()
    }
    for script in scripts:
        for mark in (mark for line in script.lines for mark in marks(line)):
            domain, name = locate(mark.entity, script)
            pattern = schemas[domain]["entities"][name].get("pattern")
            if pattern and re.fullmatch(pattern, mark.words):
                pools[domain, name].append(Value(mark.words))
    remarks = {clause: None for script in scripts for line in script.lines for clause in _remarks(line)}
    return Corpus(schemas, scripts, pools, list(remarks))


def _remarks(line: Line) -> Iterator[str]:
    for start, part in enumerate(line.parts):
        if part == "{" and line.parts[start + 2 : start + 3] == ("}",) and isinstance(line.parts[start + 1], str):
            clause = _CONNECTIVE.sub("", str(line.parts[start + 1])).rstrip(" ,.;:-，。；、")
            if len(clause.encode()) >= 15:
                yield clause


@cache
def remarks(language: str, held_out: bool = False) -> list[str]:
    """Clauses of weight that no entity holds, without connectives or closing punctuation."""
    grammar = Grammar(language, Random(0))
    own = [grammar.say([way]) for way in grammar.rules["remark"] for _ in range(10) if not held_out]
    return list(dict.fromkeys(corpus(language, held_out).remarks + own))
