"""`statecard extract`: how one message is read."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from statecard.errors import InputError


def command(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="What the user says.")],
    schemas: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[SCHEMA]...", help="Schema files or folders. By default, the demo's hotel."),
    ] = None,
    asked: Annotated[str | None, typer.Option(help="What the assistant said just before.")] = None,
    now: Annotated[str | None, typer.Option(help="The message's time in ISO 8601. By default, the clock.")] = None,
    threshold: Annotated[float | None, typer.Option(help="The confidence under which it falls back.")] = None,
    model: Annotated[str | None, typer.Option(help="A folder from `statecard fit`.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the reading as JSON, with nothing masked.")] = False,
) -> None:
    """Read one message, and print its intent, values and confidence."""
    import json
    from dataclasses import asdict

    from statecard.card.mask import Mask
    from statecard.cli.documents import DEMO
    from statecard.language.script import language_of
    from statecard.pipeline import Pipeline
    from statecard.prepared import describe

    if text.endswith((".yaml", ".yml")) and Path(text).is_file():
        raise InputError("the text comes first", place=text, fix=f'Run: statecard extract "TEXT" {text}')
    if not schemas:
        typer.echo("No schema was given, so this is read with the demo's hotel schema.", err=True)
        schemas = [DEMO / f"hotel_{language_of(text) or 'en'}.yaml"]
    before = [{"role": "assistant", "content": asked}] if asked else []
    pipeline = Pipeline.from_yaml(*schemas, threshold=threshold, model=model)
    prepared = pipeline.prepare([*before, {"role": "user", "content": text}], now=now)
    if (reading := prepared.reading) is None:
        raise InputError("there is nothing to read", place=str(schemas[0]), fix="Add intents or entities.")
    if as_json:
        typer.echo(json.dumps({**asdict(reading), "confidence": reading.confidence}, ensure_ascii=False, indent=2))
    else:
        typer.echo("\n".join(describe(reading, Mask(prepared.domains, prepared.card, reading))))
