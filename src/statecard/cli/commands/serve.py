"""`statecard serve`: the OpenAI-compatible proxy."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer


def command(
    upstream: Annotated[str, typer.Option(help="The provider's base URL, such as https://api.openai.com/v1.")],
    schemas: Annotated[
        list[Path] | None, typer.Argument(metavar="[SCHEMA]...", help="Schema files or folders.")
    ] = None,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes. More than one needs --store.")] = 1,
    budget: Annotated[int, typer.Option(help="Tokens for the history and the newest message.")] = 1500,
    turn_limit: Annotated[int, typer.Option(help="Tokens for the tool rounds after the newest message.")] = 8000,
    threshold: Annotated[float | None, typer.Option(help="The confidence under which a turn stays raw.")] = None,
    model: Annotated[str | None, typer.Option(help="A folder from `statecard fit`.")] = None,
    store: Annotated[
        str | None,
        typer.Option(
            envvar="STATECARD_STORE",
            help="A sqlite://, redis:// or postgresql:// URL. Without it, sessions stay in memory for a day.",
        ),
    ] = None,
    store_cache: Annotated[str | None, typer.Option(help="A Redis in front of the store.")] = None,
    retention_days: Annotated[
        float | None, typer.Option(min=0, max=36500, help="Erase a session so long after its last write.")
    ] = None,
    usage_log: Annotated[
        str | None, typer.Option(envvar="STATECARD_USAGE_LOG", help="A SQLite file or a SQLAlchemy URL.")
    ] = None,
    shadow: Annotated[bool, typer.Option("--shadow", help="Change no request, and log what would be saved.")] = False,
    rollout: Annotated[float, typer.Option(help="The percentage of sessions to trim.")] = 100,
    time_limit: Annotated[float, typer.Option(help="Seconds after which a request is sent as it is.")] = 10,
    whole_history: Annotated[
        bool, typer.Option("--whole-history", help="Callers always send their whole history.")
    ] = False,
    max_body: Annotated[int, typer.Option(min=1, help="The largest request, in bytes.")] = 50_000_000,
    upstream_timeout: Annotated[
        float, typer.Option(min=0.001, help="Seconds for which the upstream may be silent.")
    ] = 600,
    llm: Annotated[str | None, typer.Option(help="A model for unsure turns. Its key is $OPENAI_API_KEY.")] = None,
    llm_url: Annotated[str | None, typer.Option(help="Its base URL, if not the upstream.")] = None,
    llm_mode: Annotated[
        Literal["tools", "json_schema", "json", "md_json"], typer.Option(help="How it is asked for JSON.")
    ] = "tools",
    llm_summaries: Annotated[bool, typer.Option("--llm-summaries", help="Have it write the summaries too.")] = False,
) -> None:
    """Run an OpenAI-compatible proxy that trims each request's history. A bot changes only its base URL."""
    from statecard.integrations.server import Plan, serve

    tier = {"model": llm, "base_url": llm_url or upstream, "mode": llm_mode, "summarise": llm_summaries}
    plan = Plan(
        schemas=[str(path) for path in schemas or ()],
        upstream=upstream,
        upstream_timeout=upstream_timeout,
        max_body=max_body,
        store=store,
        retention_days=retention_days,
        usage_log=usage_log,
        options={
            "budget": budget,
            "turn_limit": turn_limit,
            "threshold": threshold,
            "model": model,
            "store_cache": store_cache,
        },
        safeguards={"shadow": shadow, "rollout": rollout, "time_limit": time_limit, "whole_history": whole_history},
        llm=tier if llm else None,
    )
    serve(plan, host, port, workers)
