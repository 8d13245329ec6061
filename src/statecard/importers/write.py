"""Writes what was imported into a folder, and replaces nothing that is there."""

from __future__ import annotations

import json
import re
from pathlib import Path

from pydantic import ValidationError

from statecard.errors import InputError
from statecard.importers.corpus import Data, Imported
from statecard.schema.document import to_yaml
from statecard.schema.model import Domain


def write(imported: Imported, folder: Path) -> list[Path]:
    """Write `schemas/NAME.yaml` for each schema and `dialogues.jsonl`, and give their paths."""
    files = {
        folder / "schemas" / (re.sub(r"[^\w-]", "_", schema["name"]) + ".yaml"): schema_text(schema)
        for schema in imported.schemas
    }
    if len(files) < len(imported.schemas):
        raise InputError("two domains would share a file name", fix="Rename one of them in the source.")
    if imported.dialogues:
        lines = (json.dumps(dialogue, ensure_ascii=False) + "\n" for dialogue in imported.dialogues)
        files[folder / "dialogues.jsonl"] = "".join(lines)
    if not files:
        raise InputError("there is nothing to import", fix="Check the file, and the name of the format.")
    # Half of a surrogate pair can stand only in a JSON string, where this writes it as its escape.
    contents = {path: text.encode(errors="backslashreplace") for path, text in files.items()}
    try:
        for path, content in contents.items():
            if path.exists() and path.read_bytes() != content:
                raise InputError(
                    "the file exists, with other content", place=str(path), fix="Move it, or choose another --out."
                )
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    except OSError as error:
        raise InputError(
            f"cannot be written ({error.strerror})", place=str(path), fix="Choose another --out."
        ) from None
    return list(files)


def schema_text(schema: Data) -> str:
    try:
        domain = Domain.model_validate(schema)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        problem = f"the source gives a schema that is not valid ({error['msg'].removeprefix('Value error, ')})"
        raise InputError(
            problem, place=".".join(map(str, (schema["name"], *error["loc"]))), fix="Correct it there."
        ) from None
    return to_yaml({"name": domain.name, "language": domain.language} | schema)
