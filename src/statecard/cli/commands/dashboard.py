"""`statecard dashboard`: the usage log as a page."""

from __future__ import annotations

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from statecard.cli.options import PriceOption, UsageLogArgument


def command(
    log: UsageLogArgument,
    store: Annotated[
        str | None, typer.Option(envvar="STATECARD_STORE", help="The sessions' store, for cards and messages.")
    ] = None,
    schema: Annotated[
        list[Path] | None, typer.Option(help="A schema file or folder of the sessions. Repeat it for several.")
    ] = None,
    host: Annotated[str, typer.Option(help="Anything but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, any free port.")] = 8050,
    token: Annotated[
        str | None, typer.Option(envvar="STATECARD_DASHBOARD_TOKEN", help="The password that visitors must give.")
    ] = None,
    price: PriceOption = None,
) -> None:
    """Serve the usage log as a page, with an inspector for each session's card and prompts."""
    import uvicorn

    from statecard.dashboard.access import check_exposure
    from statecard.dashboard.app import build
    from statecard.dashboard.inspector import Inspector
    from statecard.integrations.server import listen
    from statecard.pipeline import Pipeline
    from statecard.usage.prices import Prices
    from statecard.usage.report import Report, open_existing

    check_exposure(host, token)
    prices = Prices(price or ())
    with closing(open_existing(log)) as opened, closing(Pipeline.from_yaml(*schema or (), store=store)) as pipeline:
        report = Report(opened, prices)
        report.unpriced()  # Loads the price list, so that the first visitor does not wait for it.
        app = build(report, Inspector(pipeline, pipeline.store) if pipeline.store else None, token)
        with listen(host, port) as listener, suppress(KeyboardInterrupt):
            typer.echo(
                f"The dashboard is at http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
            )
            # The access log would hold what visitors search for, which is users' ids.
            uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])
