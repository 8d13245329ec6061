"""The `statecard` program: finds the commands, and turns our errors into one message and status 2."""

from __future__ import annotations

import importlib
import pkgutil
import sys

import typer

from statecard.cli import commands
from statecard.errors import StatecardError


def build() -> typer.Typer:
    app = typer.Typer(
        name="statecard",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(help="Read chats into a state card, and keep their history under a token budget.")(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{module.name}").command
        app.command(module.name.rstrip("_"))(command)
    return app


def main() -> None:
    try:
        build()()
    except StatecardError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
