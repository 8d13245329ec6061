"""`statecard init`: writes a commented starter schema."""

from __future__ import annotations

import re
from importlib import resources
from pathlib import Path
from typing import Annotated

import typer

from statecard.errors import InputError


def command(path: Annotated[Path, typer.Argument(help="The file to write.")] = Path("domain.yaml")) -> None:
    """Write a commented starter schema, named after its file."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path / "domain.yaml" if path.is_dir() else path.with_name(f"{path.name}.yaml")
    starter = resources.files("statecard.schema").joinpath("starter.yaml").read_text(encoding="utf-8")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(starter.replace("{name}", re.sub(r"\W", "_", path.stem)))
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", place=str(path), fix="Choose another name.") from None
    typer.echo(f"Wrote {path}. Edit it, then run: statecard check {path}")
