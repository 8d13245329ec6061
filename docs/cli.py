"""Prints docs/cli.md from the commands themselves. `make docs` writes the page, and a test keeps it current."""

import inspect

import typer

from statecard.cli.app import build

OPENING = """# Command line

<!-- Written by `make docs`. To change it, edit the commands' help. -->

A fault in your input exits with status 2 and one message that gives the place, the problem and the fix.
"""


def cell(text):
    return " ".join(text.split()).replace("|", "\\|")


def lines():
    commands = typer.main.get_command(build()).commands
    yield OPENING
    yield " · ".join(f"[{name}](#statecard-{name})" for name in commands)
    for name, command in commands.items():
        context = command.context_class(command)
        usage = " ".join(command.collect_usage_pieces(context))
        yield f"\n## statecard {name}\n\n{inspect.cleandoc(command.help)}\n\n```text\nstatecard {name} {usage}\n```\n"
        yield "| Argument or option | Meaning |\n|---|---|"
        records = filter(None, (parameter.get_help_record(context) for parameter in command.params))
        yield from (f"| `{cell(spelling)}` | {cell(meaning)} |" for spelling, meaning in records)


if __name__ == "__main__":
    print(*lines(), sep="\n")
