"""`statecard label`: an LLM labels a log, for `eval` and `fit`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from statecard.errors import InputError, StatecardError

if TYPE_CHECKING:
    from statecard.labelling.run import Tally


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="LOG SCHEMA...", help="A log, and schema files or folders.")],
    llm: Annotated[str, typer.Option(envvar="STATECARD_LLM", help="The model. Its key is $OPENAI_API_KEY.")],
    llm_url: Annotated[str | None, typer.Option(help="Its base URL, if not $OPENAI_BASE_URL or OpenAI's.")] = None,
    llm_mode: Annotated[
        Literal["tools", "json_schema", "json", "md_json"], typer.Option(help="How it is asked for JSON.")
    ] = "tools",
    out: Annotated[Path, typer.Option(help="The file to write or, if it exists, to carry on.")] = Path(
        "labelled.jsonl"
    ),
    limit: Annotated[int | None, typer.Option(min=1, help="Label at most so many dialogues in this run.")] = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Dialogues at a time.")] = 4,
    timeout: Annotated[float, typer.Option(help="Seconds for one turn, with its retries.")] = 60,
) -> None:
    """Have an LLM label the user messages of a log, one call each. Sensitive values are masked."""
    from statecard.labelling.labeller import Labeller
    from statecard.labelling.run import label_log
    from statecard.llm.endpoint import LLM, Unreachable
    from statecard.schema.load import load_domains

    schemas = [path for path in paths if path.is_dir() or path.suffix.lower() in (".yaml", ".yml")]
    logs = [path for path in paths if path not in schemas]
    if len(logs) != 1 or not schemas:
        fix = "Run: statecard label logs.jsonl shop.yaml. To draft a schema: statecard init --from logs.jsonl"
        raise InputError("one log and at least one schema are needed", fix=fix)
    if out.suffix.lower() == ".gz":
        raise InputError("a compressed file cannot be carried on", place=str(out), fix="Give a .jsonl file.")
    labeller = Labeller(LLM(llm, llm_url, timeout=timeout, retries=5, mode=llm_mode), load_domains(*schemas))
    try:
        tally = label_log(labeller, logs[0], out, limit=limit, workers=workers, progress=_show)
    except Unreachable as error:
        fix = f"{error.fix} The same command carries on after what {out} holds."
        raise StatecardError(error.problem, place=error.place, fix=fix) from None
    typer.echo(f"{out}: {tally.labelled} dialogues model-labelled by {llm}, and {tally.earlier} from earlier runs.")
    typer.echo(f"Tokens: {tally.spent.input_tokens:,} in, {tally.spent.output_tokens:,} out.")
    if tally.cut_short or tally.unusable:
        typer.echo(
            f"Where an answer failed its checks, {tally.cut_short} were cut short and {tally.unusable} left out."
        )
    if tally.skipped:
        typer.echo(f"{len(tally.skipped)} records were skipped. The first: {tally.skipped[0]}", err=True)


def _show(tally: Tally) -> None:
    if sys.stderr.isatty():
        typer.echo(f"{tally.labelled} labelled\r", err=True, nl=False)
