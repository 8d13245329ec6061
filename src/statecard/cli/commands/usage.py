"""`statecard usage`: the usage log as a table or as CSV."""

from __future__ import annotations

import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from statecard.cli.options import PriceOption, UsageLogArgument
from statecard.errors import InputError

if TYPE_CHECKING:
    from statecard.usage.report import By, Report

_ROWS = 50


def command(
    log: UsageLogArgument,
    by: Annotated[Literal["day", "session", "model", "intent"], typer.Option(help="What a row is.")] = "day",
    since: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The first day, in UTC.")] = None,
    until: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"], help="The last day, in UTC.")] = None,
    limit: Annotated[
        int | None,
        typer.Option(min=1, max=10_000, help="Only the newest days or the largest rows. [default: 50; in CSV, all]"),
    ] = None,
    price: PriceOption = None,
    csv: Annotated[Path | None, typer.Option(help="Write every figure to this file, or to - for the output.")] = None,
) -> None:
    """Print tokens, cost and saving by day, session, model or intent, or export them as CSV."""
    from statecard.usage.prices import Prices
    from statecard.usage.report import Report, open_existing

    if since and until and since > until:
        raise InputError("it is after --until", place="--since", fix="Swap the two days.")
    prices = Prices(price or ())
    with closing(open_existing(log)) as opened:
        report = Report(opened, prices, since.date() if since else None, until.date() if until else None)
        if csv:
            _export(report, by, limit, csv)
        else:
            _print(report, by, limit or _ROWS)


def _export(report: Report, by: By, limit: int | None, path: Path) -> None:
    from statecard.usage.export import write_csv

    if str(path) == "-":
        return write_csv(report.groups(by, limit), by, sys.stdout)
    if path.is_file() and path.suffix.lower() != ".csv":
        raise InputError("it exists, and is not a CSV file", place=str(path), fix="Give a name that ends in .csv.")
    try:
        # Without the byte-order mark, Excel garbles Chinese.
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            write_csv(report.groups(by, limit), by, file)
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", place=str(path), fix="Choose another name.") from None


def _print(report: Report, by: By, limit: int) -> None:
    from statecard.cli.tables import columns, printable
    from statecard.usage.prices import dollars
    from statecard.usage.report import Group

    whole, groups = report.total(), list(report.groups(by, limit))
    if not whole.calls:
        return typer.echo("The log has no calls" + " in this period" * bool(report.since or report.until) + ".")
    shown = {"calls": "calls", "turns": "turns", "input": "input_tokens", "cached": "cached_tokens"}
    shown |= {"output": "output_tokens", "tokens saved": "saved_tokens", "cost": "cost", "saving": "saving"}
    shown |= (
        {"would save": "shadow_saving" if whole.cost else "shadow_saved_tokens"} if whole.shadow_saved_tokens else {}
    )
    shown |= {name.replace("_", " "): name for name in ("compactions", "fallbacks", "cache_hits", "retries", "errors")}
    rows = [[by, *shown]]
    for group in [*groups, Group("total", whole)]:
        figures = ((name, getattr(group.totals, name)) for name in shown.values())
        cells = [dollars(value) if name.endswith(("cost", "saving")) else f"{value:z,.0f}" for name, value in figures]
        rows.append([group.name or "(none)", *cells])
    lines = [*columns(rows), "", "Savings are net of the provider's cache, and may be negative."]
    if sum(group.totals.calls for group in groups) < whole.calls:
        lines.append(f"Only {limit:,} rows are shown, and the total is of all. For more, give --limit or --csv.")
    if whole.estimated_calls:
        lines.append(f"Calls whose counts are an estimate, since the provider gave none: {whole.estimated_calls:,}.")
    if unpriced := report.unpriced():
        lines.append(f"The money leaves out {printable(', '.join(unpriced[:8]))}, with no known price. Give --price.")
    typer.echo("\n".join(lines))
