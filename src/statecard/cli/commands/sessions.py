"""`statecard sessions`: what a store holds."""

from __future__ import annotations

from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from statecard.errors import InputError, StoreError

if TYPE_CHECKING:
    from statecard.pipeline import Pipeline


def command(
    action: Annotated[
        Literal["list", "conflicts", "export", "import", "delete", "forget", "purge"],
        typer.Argument(help="What to do."),
    ],
    store: Annotated[str, typer.Option(envvar="STATECARD_STORE", help="A sqlite://, redis:// or postgresql:// URL.")],
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID|FILE]...", help="Sessions to export or delete, or files to import."),
    ] = None,
    user: Annotated[str | None, typer.Option(help="The user to forget, or whose sessions to list or export.")] = None,
    store_cache: Annotated[str | None, typer.Option(help="The Redis in front of the store, if any.")] = None,
    usage_log: Annotated[
        str | None, typer.Option(envvar="STATECARD_USAGE_LOG", help="A usage log to forget the user in too.")
    ] = None,
) -> None:
    """List, export, import or delete sessions, list those with a conflict, purge the expired ones, or forget a user.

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
        elif action == "forget":
            _forget(pipeline, user, usage_log)
        elif action == "purge":
            sessions.purge()
        elif not names:
            raise InputError("no session is named", place="delete", fix="Give the ids of those to delete.")
        else:
            for name in names:
                sessions.delete(name)


def _forget(pipeline: Pipeline, user: str | None, usage_log: str | None) -> None:
    from statecard.usage.report import open_existing

    if user is None:
        raise InputError("no user is named", place="forget", fix="Give --user.")
    with ExitStack() as stack:
        if usage_log:
            pipeline.erasers["usage log"] = stack.enter_context(closing(open_existing(usage_log))).forget
        forgotten = pipeline.forget(user=user)
    typer.echo(f"Sessions erased: {len(forgotten.sessions)}. Receipt: {forgotten.receipt}")
    if failed := "; ".join(f"{name}: {error}" for name, error in forgotten.failed.items()):
        raise StoreError(failed, place="forget", fix="Run the same command again.")
