"""Loads domains from YAML files and folders. A fault is reported with its file, line, problem and fix."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from statecard.errors import SchemaError, suggest
from statecard.schema.document import Document, read_document
from statecard.schema.model import Domain, EntityType

_SUFFIXES = (".yaml", ".yml")
_MAPPING = ("this must be a mapping", "Write `key: value` pairs under it, with a space after each colon.")
_SHAPES = {
    "dict_type": _MAPPING,
    "model_type": _MAPPING,
    "tuple_type": ("this must be a list", "Write it as [a, b], or with a dash and a space before each item."),
    "string_type": ("this must be text", "Put it in single quotes."),
    "string_too_short": ("this is empty", "Fill it in, or remove it."),
    "bool_parsing": ("this must be true or false", "Write one of the two."),
    "int_parsing": ("this must be a whole number", "Write digits alone."),
    "float_parsing": ("this must be a number", "Write digits alone, with a dot for decimals."),
}
_MISSING = {
    "name": "Start the file with a line such as `name: shop`.",
    "type": f"Add one of: {', '.join(get_args(EntityType))}.",
    "key": "Name the field that identifies a record, such as `key: order_id`.",
}


def load_domains(*paths: str | os.PathLike[str]) -> tuple[Domain, ...]:
    """The domain of each file, and of each YAML file that stands directly in a folder."""
    return tuple(domain for domain, _ in load_with_documents(paths))


def load_with_documents(paths: Iterable[str | os.PathLike[str]]) -> list[tuple[Domain, Document]]:
    loaded: dict[str, tuple[Domain, Document]] = {}
    for file in _files(paths):
        document = read_document(file)
        domain = _validate(document)
        if domain.name in loaded:
            problem = f"{loaded[domain.name][1].path} already defines a domain named {domain.name!r}"
            raise SchemaError(problem, place=document.place(["name"]), fix="Rename one, or leave it out.")
        loaded[domain.name] = domain, document
    return list(loaded.values())


def _files(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    files: dict[str, Path] = {}
    for path in map(Path, paths):
        found = (
            sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in _SUFFIXES)
            if os.path.isdir(path)
            else [path]
        )
        if not found:
            raise SchemaError("the folder has no .yaml file", place=str(path), fix="Write one with `statecard init`.")
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def _validate(document: Document) -> Domain:
    try:
        return Domain.model_validate(document.data)
    except ValidationError as invalid:
        errors = [error for error in invalid.errors(include_url=False) if error["type"] != "default_factory_not_called"]
    # A misspelt key is also a missing one, and the misspelling is the cause.
    error = min(errors, key=lambda error: error["type"] == "missing")
    keys = error["loc"]
    if isinstance(cause := error.get("ctx", {}).get("error"), SchemaError):
        problem, fix, keys = cause.problem, cause.fix, (*keys, *getattr(cause, "path", ()))
    else:
        problem, fix = _explain(error)
    raise SchemaError(problem, place=document.place(keys), fix=fix)


def _explain(error: Mapping[str, Any]) -> tuple[str, str]:
    kind, keys, given = error["type"], error["loc"], error["input"]
    if not keys:
        return "a schema must be a mapping", _MISSING["name"]
    if kind == "extra_forbidden":
        if given is None and " " in keys[-1]:
            return f"unknown key {keys[-1]!r}", "Between { and }, put text that holds a comma in quotes."
        return f"unknown key {keys[-1]!r}", suggest(keys[-1].lower(), _keys_at(keys[:-1]))
    if kind == "missing":
        return f"{keys[-1]!r} is missing", _MISSING[keys[-1]]
    if kind == "literal_error" and isinstance(given, str):
        return f"{keys[-1]} cannot be {given[:100]!r}", suggest(given[:100], error["ctx"]["expected"].split("'")[1::2])
    return _SHAPES.get(kind, (error["msg"].replace("Input", "this", 1).replace("String", "this", 1), "Correct it."))


def _keys_at(keys: Iterable[str | int]) -> Iterable[str]:
    """The keys that the model at a place takes."""
    model: type[BaseModel] = Domain
    rest = iter(keys)
    for key in rest:
        inner: Any = model.model_fields[str(key)].annotation
        if getattr(inner, "__origin__", None) is dict:
            inner = get_args(inner)[1]
            next(rest)
        while get_args(inner):
            inner = get_args(inner)[0]
        model = inner
    return model.model_fields
