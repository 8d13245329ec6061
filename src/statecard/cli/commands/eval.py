"""`statecard eval`: scores statecard and its baselines on labelled dialogues."""

from __future__ import annotations

import json
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from statecard.errors import InputError

_BUDGET = 1500
_RANGE = (1 / 8, 1 / 4, 1 / 2, 2)
"""The other budgets that a report plots, as shares of a single one."""


def command(
    dialogues: Annotated[Path, Option(metavar="FILE", help="Labelled dialogues: JSON Lines or an array, or gzipped.")],
    schemas: Annotated[
        list[Path] | None, typer.Argument(metavar="[SCHEMA]...", help="Schema files, or folders of them.")
    ] = None,
    budget: Annotated[
        list[int] | None,
        Option(min=1, metavar="N", help=f"Tokens of history, {_BUDGET} by default. Repeat it to score more budgets."),
    ] = None,
    baselines: Annotated[
        str,
        Option(
            metavar="NAMES",
            help="With commas: full, window, five-step, langchain, users-first, hybrid, "
            "entropy, llmlingua, headroom. Or: default, all, none.",
        ),
    ] = "default",
    threshold: Annotated[
        float | None, Option(min=0, max=1, help="The confidence under which a turn falls back.")
    ] = None,
    model: Annotated[str | None, Option(metavar="DIR", help="A folder from `statecard fit`.")] = None,
    limit: Annotated[int | None, Option(min=1, metavar="N", help="Score the first N dialogues only.")] = None,
    jobs: Annotated[int, Option(min=1, metavar="N", help="Processes to score in.")] = 1,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write an HTML report, with the failures.")] = None,
    earlier: Annotated[Path | None, Option("--compare", metavar="FILE", help="An earlier --json result.")] = None,
    fail_under: Annotated[
        list[str] | None, Option(metavar="FIGURE=N", help="Exit with status 1 if a figure is lower. Repeatable.")
    ] = None,
    fail_over: Annotated[list[str] | None, Option(metavar="FIGURE=N", help="The same for tokens and cost.")] = None,
    reader: Annotated[
        str | None, Option(metavar="URL", help="Ask the probes of the model at this OpenAI-compatible base URL.")
    ] = None,
    reader_model: Annotated[str, Option(metavar="NAME", help="The model to ask there.")] = "gpt-4o-mini",
) -> None:
    """Score statecard on labelled dialogues, beside the full history and other ways to trim it."""
    from rich.console import Console
    from rich.progress import track

    from statecard.dialogues import read_dialogues
    from statecard.evaluate import figures, methods
    from statecard.evaluate.answers import Reader
    from statecard.evaluate.moments import survey
    from statecard.evaluate.report import check_target, render_report
    from statecard.evaluate.run import outcomes
    from statecard.evaluate.scorer import Plan
    from statecard.evaluate.summary import Summary
    from statecard.evaluate.terminal import tables
    from statecard.schema.load import load_domains

    # Every fault in the input is found before the long part starts.
    bars = [figures.Bar.parse(text, is_floor=True) for text in fail_under or ()]
    bars += [figures.Bar.parse(text, is_floor=False) for text in fail_over or ()]
    before = figures.read_result(earlier) if earlier else None
    budgets = budget or [_BUDGET]
    if report:
        check_target(report)
        budgets = budgets if len(budgets) > 1 else [*budgets, *(max(round(budgets[0] * s), 1) for s in _RANGE)]
    names = [methods.OURS, *methods.choose_baselines(baselines), *([methods.FULL] if reader else [])]
    domains = load_domains(*schemas) if schemas else None
    # A pipe can be read only once.
    seen = survey(islice(read_dialogues(dialogues, domains), limit)) if dialogues.is_file() else None
    if reader and seen and not seen.probes:
        raise InputError("the dialogues have no probes to ask", place="--reader", fix="Add `probes` to some of them.")

    plan = Plan(
        tuple(schemas or ()),
        methods.runs(names, budgets),
        threshold,
        model,
        Reader(reader, reader_model) if reader else None,
        keep_cases=bool(report),
        every_turn=bool(seen and not seen.labelled),
    )
    summary, errors = Summary(plan.runs), Console(stderr=True)
    scored = outcomes(plan, islice(read_dialogues(dialogues, domains), limit), jobs)
    total = seen.dialogues if seen else None
    for outcome in track(scored, "Scoring", total, console=errors, transient=True, disable=not errors.is_terminal):
        summary.add(outcome)
    result = summary.result()
    if before:
        result["comparison"] = figures.compare(result, before)

    if as_json:
        typer.echo(json.dumps(result, indent=1))
    else:
        # A narrower console would break the numbers across lines.
        Console(width=max(errors.width, 120)).print(*tables(result), sep="\n")
    if report:
        report.write_text(render_report(result, summary.cases, dialogues.name), encoding="utf-8")
        typer.echo(f"Wrote {report}", err=True)
    if bars and (reasons := list(figures.shortfalls(result, bars))):
        typer.echo("\n".join(f"Failed: {reason}." for reason in reasons), err=True)
        raise typer.Exit(1)
