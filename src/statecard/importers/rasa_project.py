"""Gathers the YAML files of a Rasa 2 or 3 project into one record."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from statecard.errors import InputError
from statecard.importers.corpus import Data, shaped_as
from statecard.schema.document import read_document

_MARK = re.compile(r"\[([^\[\]]+)\](?:\(([^():]+)(?::([^()]+))?\)|(\{[^{}]*\})|(\[\{[^\[\]]*\}\]))")


@dataclass(frozen=True, slots=True)
class Mark:
    start: int
    end: int
    entity: str
    role: str | None


def _lists() -> defaultdict[str, list[Any]]:
    return defaultdict(list)


@dataclass(frozen=True, slots=True)
class Project:
    examples: defaultdict[str, list[tuple[str, list[Mark]]]] = field(default_factory=_lists)
    """By intent. One that is declared and has none has an empty list."""
    samples: defaultdict[str, list[str]] = field(default_factory=_lists)
    """The words marked with each entity. One that is declared and never marked has an empty list."""
    synonym: defaultdict[str, list[str]] = field(default_factory=_lists)
    regex: defaultdict[str, list[str]] = field(default_factory=_lists)
    lookup: defaultdict[str, list[str]] = field(default_factory=_lists)
    forms: defaultdict[str, list[str]] = field(default_factory=_lists)
    """The slots that each form requires."""
    fills: defaultdict[str, list[str]] = field(default_factory=_lists)
    """The entities that each slot is filled from."""
    starts: defaultdict[str, list[str]] = field(default_factory=_lists)
    """The actions that follow each intent in a rule or a story."""
    slots: dict[str, Data] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)


def read_project(paths: Iterable[Path]) -> Project:
    project = Project()
    for path in paths:
        for file in _files(path):
            with shaped_as("a Rasa project", file):
                for section, content in (read_document(file).data or {}).items():
                    if content:
                        _take(project, section, content)
    return project


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        file
        for pattern in ("domain.y*ml", "domain/**/*.y*ml", "*nlu*.y*ml", "data/**/*.y*ml")
        for file in sorted(path.glob(pattern))
    ]
    if not found:
        fix = "Name the project's folder, or its YAML files. `rasa data convert` turns Markdown into YAML."
        raise InputError("the folder has no domain.yml and no YAML under data/", place=str(path), fix=fix)
    return found


def _take(project: Project, section: str, content: Any) -> None:
    if section in ("intents", "entities"):
        for item in content:
            for name in item if isinstance(item, dict) else [item]:
                (project.examples if section == "intents" else project.samples).setdefault(name, [])
    elif section == "slots":
        for name, slot in content.items():
            project.slots[name] = dict(slot or {})
            _take_mappings(project, name, project.slots[name].get("mappings"))
    elif section == "forms":
        for name, form in content.items():
            slots = (form or {}).get("required_slots", form) or []
            project.forms[name] += [slot for slot in slots if slot != "ignored_intents"]
            if isinstance(slots, dict):  # Rasa 2 keeps the mappings in the form
                for slot in project.forms[name]:
                    _take_mappings(project, slot, slots[slot])
    elif section == "nlu":
        for block in content:
            _take_block(project, block)
    elif section != "version":
        if section in ("rules", "stories"):
            for story in content:
                _take_steps(project, story.get("steps") or [])
        project.left_out[section] += len(content) if isinstance(content, list | dict) else 1


def _take_mappings(project: Project, slot: str, mappings: list[Data] | None) -> None:
    for mapping in mappings or ():
        if mapping.get("type") == "from_entity":
            project.fills[slot].append(with_role(mapping["entity"], mapping.get("role")))


def _take_steps(project: Project, steps: list[Data]) -> None:
    intent = None
    for step in steps:
        intent = step.get("intent", intent)
        if intent and "action" in step:
            project.starts[intent].append(step["action"])


def _take_block(project: Project, block: Data) -> None:
    examples = block.get("examples") or []
    if isinstance(examples, str):
        lines = [line.strip()[1:].strip() for line in examples.splitlines() if line.strip().startswith("-")]
    else:
        lines = [(item["text"] if isinstance(item, dict) else item).strip() for item in examples]
    lines = [line for line in lines if line]
    if "intent" in block:
        project.examples[block["intent"]] += [_parse(project, line) for line in lines]
    for kind in ("synonym", "regex", "lookup"):
        if kind in block:
            getattr(project, kind)[block[kind]] += lines


def _parse(project: Project, line: str) -> tuple[str, list[Mark]]:
    text, marks, done = "", [], 0
    for match in _MARK.finditer(line):
        words, entity, value, one, several = match.groups()
        label = {"entity": entity, "value": value} if entity else json.loads(one) if one else json.loads(several)[0]
        text += line[done : match.start()]
        marks.append(Mark(len(text), len(text) + len(words), label["entity"].strip(), label.get("role")))
        text, done = text + words, match.end()
        project.samples[with_role(marks[-1].entity, marks[-1].role)].append(words)
        if label.get("value"):
            project.synonym[str(label["value"])].append(words)
        project.left_out["entity groups, and second labels on the same words"] += bool(several or "group" in label)
    return text + line[done:], marks


def with_role(entity: str, role: str | None) -> str:
    """Each role of an entity is an entity of its own."""
    return f"{entity}_{role}" if role else entity
