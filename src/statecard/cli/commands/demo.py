"""`statecard demo`: a bundled chat, turn by turn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from statecard.card.state import Json
    from statecard.prepared import Prepared


def command(
    language: Annotated[Literal["en", "zh"], typer.Option(help="The language of the chat.")] = "en",
    budget: Annotated[int, typer.Option(min=1, help="Tokens for the history and the newest message.")] = 320,
) -> None:
    """Run a bundled chat turn by turn: the card as it changes, each fallback and why, and the tokens saved."""
    from statecard.card.mask import Mask
    from statecard.card.render import as_dict, to_json
    from statecard.cli.documents import DEMO, read_values
    from statecard.messages import text_of
    from statecard.pipeline import Pipeline

    pipeline = Pipeline.from_yaml(DEMO / f"hotel_{language}.yaml", budget=budget)
    chat = read_values(DEMO / f"chat_{language}.jsonl")
    shown: dict[str, Json] = {}
    for end, message in enumerate(chat, 1):
        if message["role"] == "assistant":
            calls = " ".join(f"calls {call['function']['name']}" for call in message.get("tool_calls", ()))
            _row("assistant", text_of(message) or calls, dim=True)
            continue
        prepared = pipeline.prepare(chat[:end])
        if message["role"] == "user":
            typer.echo()
            _row("user", text_of(message), bold=True)
        mask = Mask(prepared.domains, prepared.card)
        card = dict(_leaves(mask.data(as_dict(prepared.card))))
        for path in dict.fromkeys([*shown, *card]):
            if card.get(path) != shown.get(path):
                change = f"{path} = {to_json(card[path])}" if path in card else f"{path} is cleared"
                _row("  card", change, fg="green")
        shown = card
        if message["role"] == "user":
            _verdict(prepared)

    typer.secho("\nWhat the model is sent for the last turn", bold=True)
    for message in prepared.messages:
        _row(message["role"], mask.text(text_of(message)) or "(a tool call)")
    typer.echo(f"\n{prepared.prompt.explain()}")


def _verdict(prepared: Prepared) -> None:
    if prepared.reading and prepared.fallback:
        reasons = "; ".join(prepared.reading.reasons)
        _row("  fallback", f"stays raw text at confidence {prepared.confidence:.2f}: {reasons}", fg="yellow")
    else:
        _row("  confident", f"{prepared.confidence:.2f}: the card can stand for this message", fg="green")
    estimated = " (estimated)" if prepared.estimated else ""
    _row("  tokens", f"{prepared.tokens_before} -> {prepared.tokens_after}{estimated}", fg="cyan")


def _row(label: str, text: str, *, fg: str | None = None, bold: bool | None = None, dim: bool | None = None) -> None:
    typer.secho(f"{label:<12}" + text.replace("\n", "\n" + " " * 12), fg=fg, bold=bold, dim=dim)


def _leaves(card: dict[str, Json]) -> Iterator[tuple[str, Json]]:
    """The card as one value a line."""
    for part, content in card.items():
        if part in ("entities", "unsure", "records"):
            for group, values in content.items():
                prefix = {"entities": "", "unsure": "unsure ", "records": f"{group} "}[part]
                yield from ((prefix + name, value) for name, value in values.items())
        elif part == "receipts":
            yield from ((f"receipt {number}", receipt) for number, receipt in enumerate(content, 1))
        else:
            yield part, content
