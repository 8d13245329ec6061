"""Options that several commands share."""

from __future__ import annotations

from typing import Annotated

import typer

PriceOption = Annotated[
    list[str] | None,
    typer.Option(
        envvar="STATECARD_PRICES",
        metavar="MODEL=IN,OUT[,CACHED[,WRITTEN]]",
        help="Dollars for a million tokens, in place of the list price. Repeat it for several models.",
    ),
]
UsageLogArgument = Annotated[
    str, typer.Argument(envvar="STATECARD_USAGE_LOG", help="The usage log: a SQLite file, or a database's URL.")
]
