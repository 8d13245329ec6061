"""Drafts a schema from the tool definitions and tool calls in a log of requests or transcripts."""

from __future__ import annotations

import contextlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from statecard.card.state import Json
from statecard.errors import InputError
from statecard.importers.cells import infer_type
from statecard.importers.corpus import Data, shaped_as
from statecard.importers.draft import complete
from statecard.importers.log_file import Logged, read_log
from statecard.messages import text_of

_SAMPLES = 200
"""Of the calls of each tool, and of its results. It bounds the memory that a long log takes."""
WRITES = re.compile(
    r"(create|update|delete|cancel|book|send|add|remove|set|modify|change|place|pay|refund|return|exchange|transfer)"
    r"(?![a-z])|创建|修改|取消|删除|预订"
)
_KEY = re.compile(r"(_id|[a-z]Id|_ref|_number|编?号)$")
_PERSONAL = re.compile(r"\w@\w|\d(?:[ -]?\d){9}")
_FORMATS = {"date": "date", "time": "time", "email": "email"}


class _Log:
    def __init__(self) -> None:
        self.definitions: dict[str, Data] = {}
        self.calls: defaultdict[str, dict[str, tuple[Data, str]]] = defaultdict(dict)
        """By tool: the distinct arguments, each with the user message that led to them."""
        self.results: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def add(self, request: Logged) -> None:
        for tool in request.tools:
            if "name" in (function := tool.get("function", tool)):
                self.definitions[function["name"]] = function
        said = ""
        names: dict[str | None, str] = {}
        for message in request.messages:
            if message["role"] == "user":
                # A bare "yes" confirms a task that was asked for before.
                said = text if len((text := text_of(message)).encode()) > 20 or not said else said
            elif (name := names.get(message.get("tool_call_id"))) and len(self.results[name]) < _SAMPLES:
                self.results[name][text_of(message)] = None
            for call in message.get("tool_calls") or ():
                name, raw = call["function"]["name"], call["function"]["arguments"]
                names[call["id"]] = name
                if len(self.calls[name]) < _SAMPLES:
                    self.calls[name].setdefault(raw, (next(_objects(raw), {}), said))


def draft_from_logs(name: str, path: Path) -> Data:
    """Each tool is an intent, each plain parameter an entity, and each id that results repeat a kind of record."""
    log = _Log()
    with shaped_as("OpenAI's chat requests", path):
        for request in read_log(path):
            log.add(request)
        if not log.definitions and not log.calls:
            fix = "Leave out --from for a starter schema. The trimmer also works with none."
            raise InputError("the log has no tool definitions or calls", place=str(path), fix=fix)
        return _schema(name, log)


def _schema(name: str, log: _Log) -> Data:
    tools = list(dict.fromkeys([*log.definitions, *log.calls]))
    seen: defaultdict[str, list[Json]] = defaultdict(list)
    for arguments, _ in (call for calls in log.calls.values() for call in calls.values()):
        for key, value in arguments.items():
            seen[key].append(value)
    declared = {key: spec for tool in tools for key, spec in _parameters(log, tool).get("properties", {}).items()}
    drafts = {key: _entity(declared.get(key, {}), seen[key]) for key in [*declared, *seen]}
    entities = {key: entity for key, entity in drafts.items() if entity}
    schema = {"name": name, "intents": {tool: _intent(log, tool, entities) for tool in tools}, "entities": entities}
    complete([schema], [_exchange(name, tool, call, entities) for tool in tools for call in log.calls[tool].values()])
    writes = {tool: {"effect": "write"} for tool in tools if WRITES.match(tool)}
    return {key: part for key, part in (schema | {"records": _records(log, entities), "tools": writes}).items() if part}


def _parameters(log: _Log, tool: str) -> Data:
    definition = log.definitions.get(tool, {})
    return definition.get("parameters") or definition.get("input_schema") or {}


def _intent(log: _Log, tool: str, entities: Data) -> Data:
    given = [arguments for arguments, _ in log.calls[tool].values()]
    keys = [*_parameters(log, tool).get("properties", ()), *(key for arguments in given for key in arguments)]
    taken = [key for key in dict.fromkeys(keys) if key in entities]
    always = [key for key in taken if all(key in arguments for arguments in given)]
    required = _parameters(log, tool).get("required", ()) if tool in log.definitions else always
    intent = {
        "description": (log.definitions.get(tool, {}).get("description") or tool.replace("_", " "))[:300],
        "required": [key for key in taken if key in required],
        "optional": [key for key in taken if key not in required],
    }
    return {key: value for key, value in intent.items() if value}


def _entity(spec: Data, values: list[Json]) -> Data | None:
    """None for what no card should hold: objects, and prose that the model composes."""
    many = spec.get("type") == "array" or any(isinstance(value, list) for value in values)
    item = spec.get("items", {}) if many else spec
    flat = [one for value in values for one in (value if isinstance(value, list) else [value]) if one not in (None, "")]
    if item.get("type") in ("object", "array") or any(
        isinstance(one, dict | list) or len(str(one)) > 100 for one in flat
    ):
        return None
    entity = _typed(item, flat)
    if entity["type"] == "email":
        entity["sensitive"] = True
    if many and entity["type"] != "boolean":
        entity["many"] = True
    return entity | ({"description": spec["description"][:300]} if spec.get("description") else {})


def _typed(spec: Data, values: list[Json]) -> Data:
    if choices := [str(choice) for choice in spec.get("enum", ()) if choice not in (None, "")]:
        return {"type": "choice", "values": choices}
    for kind, types in (("boolean", {bool}), ("integer", {int}), ("number", {int, float})):
        if spec.get("type") == kind or (values and "type" not in spec and set(map(type, values)) <= types):
            return {"type": kind}
    texts = list(map(str, values))
    if (kind := _FORMATS.get(spec.get("format", "")) or infer_type(texts)) != "text":
        return {"type": kind}
    return {"type": "pattern", "pattern": pattern} if (pattern := _pattern(set(texts))) else {"type": "text"}


def _pattern(ids: set[str]) -> str | None:
    """The one shape that several ids share, such as `[A-Z]-\\d{5}`."""
    shapes = set()
    for text in ids:
        classes = (r"\d" if char.isdecimal() else "[A-Z]" if "A" <= char <= "Z" else re.escape(char) for char in text)
        runs = ((kind, len(list(run))) for kind, run in groupby(classes))
        shapes.add("".join(kind.replace(r"\-", "-") + (f"{{{size}}}" if size > 1 else "") for kind, size in runs))
    return (
        shapes.pop() if len(ids) > 2 and len(shapes) == 1 and all(re.search(r"\d{3}", text) for text in ids) else None
    )


def _exchange(domain: str, tool: str, call: tuple[Data, str], entities: Data) -> Data:
    """A call as a labelled dialogue, from which examples are drawn. Emails and phone numbers stay out of those."""
    arguments, said = call
    values = {key: [str(value)] for key, value in arguments.items() if key in entities and isinstance(value, str | int)}
    values = {key: value for key, value in values.items() if value[0].strip() and not _PERSONAL.search(value[0])}
    text = "" if _PERSONAL.search(said) else said
    return {"messages": [{"content": text, "intent": f"{domain}.{tool}", "updates": {domain: values}}]}


def _records(log: _Log, entities: Data) -> Data:
    objects = [found for results in log.results.values() for result in results for found in _objects(result)]
    records = {}
    for key in filter(_KEY.search, entities):
        sights = [found for found in objects if key in found]
        # An id that stands beside another one, and after it, only refers to its record.
        own = [found for found in sights if next(filter(_KEY.search, found)) == key]
        fields = Counter(field for found in own for field, value in found.items() if field != key and _is_brief(value))
        if fields:
            records[re.sub("(_id|Id|_ref|_number)$", "", key)] = {
                "key": key,
                "keep": [field for field, _ in fields.most_common(4)],
            }
    return records


def _is_brief(value: Json) -> bool:
    return isinstance(value, str | int | float) and len(str(value)) <= 30 and not _PERSONAL.search(str(value))


def _objects(raw: str) -> Iterator[Data]:
    """The objects in a JSON text, the outermost first."""
    found: list[Data] = []

    def keep(inner: Data) -> Data:
        found.append(inner)
        return inner

    with contextlib.suppress(ValueError, RecursionError):
        json.loads(raw, object_hook=keep)
    return reversed(found)
