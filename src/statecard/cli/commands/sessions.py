"""`statecard sessions`: what a store holds."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from statecard.errors import InputError


def command(
    action: Annotated[
        Literal["list", "conflicts", "export", "import", "delete", "purge"], typer.Argument(help="What to do.")
    ],
    store: Annotated[str, typer.Option(envvar="STATECARD_STORE", help="A sqlite://, redis:// or postgresql:// URL.")],
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID|FILE]...", help="Sessions to export or delete, or files to import."),
    ] = None,
    user: Annotated[str | None, typer.Option(help="List or export only this user's sessions.")] = None,
    store_cache: Annotated[str | None, typer.Option(help="The Redis in front of the store, if any.")] = None,
) -> None:
    """List, export, import or delete sessions, list those with a conflict, or purge the expired ones.

    Export prints one session a line, all of them unless some are named. Import reads that from files or standard input.
    """
    from statecard.cli.documents import name_of, read_values
    from statecard.pipeline import Pipeline
    from statecard.store.records import canonical

    with closing(Pipeline.from_yaml(store=store, store_cache=store_cache)) as pipeline:
        sessions = pipeline.sessions
        if action in ("list", "conflicts"):
            typer.echo("updated\trecords\tuser\tsession")
            for each in sessions.find(user, in_conflict=action == "conflicts"):
                typer.echo(f"{each.updated:%Y-%m-%dT%H:%M:%SZ}\t{each.records}\t{each.user or '-'}\t{each.id}")
        elif action == "export":
            for name in names or [each.id for each in sessions.find(user)]:
                typer.echo(canonical(sessions.export(name)))
        elif action == "import":
            for path in [Path(name) for name in names] if names else [None]:
                for number, exported in enumerate(read_values(path), 1):
                    typer.echo(f"Imported {sessions.restore(exported, f'{name_of(path)}: session {number}')}")
        elif action == "purge":
            sessions.purge()
        elif not names:
            raise InputError("no session is named", place="delete", fix="Give the ids of those to delete.")
        else:
            for name in names:
                sessions.delete(name)
