"""`statecard import`: other formats in, schemas and labelled dialogues out."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from statecard.errors import InputError


class Format(StrEnum):
    RASA = "rasa"
    SGD = "sgd"
    MULTIWOZ = "multiwoz"
    CROSSWOZ = "crosswoz"
    SHEET = "sheet"


def command(
    source: Annotated[
        Format,
        typer.Argument(
            metavar="FORMAT", case_sensitive=False, help="rasa, sgd, multiwoz, crosswoz, or sheet (CSV or Excel)."
        ),
    ],
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="The files or folders to read.")],
    out: Annotated[Path, typer.Option(help="The folder for schemas/ and dialogues.jsonl.")] = Path("imported"),
    schema: Annotated[
        list[Path] | None,
        typer.Option(help="For a sheet: the schemas that its labels refer to. Without one, a schema is drafted."),
    ] = None,
    encoding: Annotated[str, typer.Option(help="For a CSV file: gb18030 if Chinese Excel saved it.")] = "utf-8",
) -> None:
    """Turn a Rasa project, a public corpus or a labelled sheet into schemas and dialogues."""
    from functools import partial

    from statecard.importers import crosswoz, multiwoz, rasa, sgd, sheet
    from statecard.importers.corpus import Imported
    from statecard.importers.write import write
    from statecard.schema.load import load_domains

    if schema and source is not Format.SHEET:
        raise InputError(f"{source} brings its own schemas", fix="Leave out --schema.")
    readers: dict[Format, Callable[..., Imported]] = {
        Format.RASA: rasa.read_rasa,
        Format.SGD: sgd.read_sgd,
        Format.MULTIWOZ: multiwoz.read_multiwoz,
        Format.CROSSWOZ: crosswoz.read_crosswoz,
        Format.SHEET: partial(sheet.read_sheet, domains=load_domains(*schema or ()), encoding=encoding),
    }
    imported = readers[source](*paths)
    for path in write(imported, out):
        typer.echo(f"Wrote {path}" + (f" (dialogues: {len(imported.dialogues):,})" if path.suffix == ".jsonl" else ""))
    if imported.left_out:
        typer.echo("Not carried over:")
    for what, count in imported.left_out.items():
        typer.echo(f"{count:>8,}  {''.join(filter(str.isprintable, what))}")
