"""`statecard init`: writes a commented starter schema, or drafts one from logs."""

from __future__ import annotations

from importlib import resources
from pathlib import Path
from typing import Annotated

import typer

from statecard.errors import InputError


def command(
    path: Annotated[Path, typer.Argument(help="The file to write.")] = Path("domain.yaml"),
    logs: Annotated[
        Path | None, typer.Option("--from", help="Logged requests or transcripts, to draft from their tools.")
    ] = None,
) -> None:
    """Write a commented starter schema, or draft one from the tool calls in your logs."""
    from statecard.importers.corpus import name_after

    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path / "domain.yaml" if path.is_dir() else path.with_name(f"{path.name}.yaml")
    if logs:
        from statecard.importers.logs import draft_from_logs
        from statecard.importers.write import schema_text

        text = "# A draft. Its examples are your users' own words: read them before you share it.\n"
        text += schema_text(draft_from_logs(name_after(path), logs))
    else:
        starter = resources.files("statecard.schema").joinpath("starter.yaml").read_text(encoding="utf-8")
        text = starter.replace("{name}", name_after(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", place=str(path), fix="Choose another name.") from None
    typer.echo(f"Wrote {path}. Edit it, then run: statecard check {path}")
