"""`statecard audit`: what your own logs say about trimming."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from statecard.cli.options import PriceOption


def command(
    logs: Annotated[list[Path], typer.Argument(help="Logged requests or transcripts: JSON Lines or JSON, or .gz.")],
    budget: Annotated[
        list[int] | None, typer.Option(help="A budget to try. Repeat it for several. [default: 512, 1500, 4000]")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="Price every call as this model. [default: each call's own, or gpt-4o]")
    ] = None,
    price: PriceOption = None,
    kind: Annotated[
        Literal["requests", "transcripts"] | None,
        typer.Option("--as", help="Whether a record is one call or a whole conversation. [default: found out]"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show where a log's tokens go, and what trimming would save and lose. It needs no schema, label or key."""
    from statecard.audit.auditor import audit
    from statecard.cli.audit_text import describe
    from statecard.usage.prices import Prices

    found = audit(*logs, budgets=budget or (), model=model, prices=Prices(price or ()), kind=kind)
    if as_json:
        checklist = [asdict(check) for check in found.checklist]
        typer.echo(json.dumps({"verdict": found.verdict, **asdict(found), "checklist": checklist}, indent=2))
    else:
        typer.echo(describe(found))
