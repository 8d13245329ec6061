"""`statecard prepare`: a long history in, the short one out."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from statecard.errors import InputError


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[SCHEMA]... [MESSAGES]",
            help="Schema files or folders, and a file of messages. Without that file, standard input is read.",
        ),
    ] = None,
    budget: Annotated[int, typer.Option(help="Tokens for the history and the newest message.")] = 1500,
    granularity: Annotated[
        Literal["auto", "raw", "card", "summary"], typer.Option(help="What stands for older turns.")
    ] = "auto",
    now: Annotated[str | None, typer.Option(help="The newest message's time in ISO 8601.")] = None,
    model: Annotated[str | None, typer.Option(help="A folder from `statecard fit`.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Say on standard error what was kept, and why.")] = False,
) -> None:
    """Shorten a list of messages, one message a line, or a request with a "messages" key, and print it as JSON."""
    import json

    from statecard.cli.documents import name_of, read_values
    from statecard.pipeline import Pipeline

    schemas = [path for path in paths or () if path.is_dir() or path.suffix.lower() in (".yaml", ".yml")]
    files = [path for path in paths or () if path not in schemas and path != Path("-")]
    if len(files) > 1 or (not files and sys.stdin.isatty()):
        raise InputError("one history is needed", fix="Name one .json or .jsonl file, or pipe it to standard input.")
    file = next(iter(files), None)
    first, *rest = values = read_values(file)
    request = first if isinstance(first, dict) and "messages" in first else None
    if rest and (request or isinstance(first, list)):
        raise InputError(f"it holds {len(values)} histories", place=name_of(file), fix="Give one, as with: head -n 1")
    pipeline = Pipeline.from_yaml(*schemas, budget=budget, granularity=granularity, model=model)
    messages = request["messages"] if request else first if isinstance(first, list) else values
    try:
        prepared = pipeline.prepare(messages, now=now)
    except InputError as error:
        place = "--now" if error.place == "now" else f"{name_of(file)}: {error.place}"
        raise InputError(error.problem, place=place, fix=error.fix) from None
    result = {**request, "messages": prepared.messages} if request else prepared.messages
    typer.echo(json.dumps(result, ensure_ascii=False, indent=2))
    if explain or prepared.over_budget:
        typer.echo(prepared.explain() if explain else prepared.prompt.explain(), err=True)
