"""A result as tables for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from statecard.evaluate.figures import FAULTS, OF_CARD, OF_PROMPT, Result, Row

_SHOWN_IF_ANY = ("crashes", "degraded", "reader_errors")


def tables(result: Result) -> Iterator[RenderableType]:
    rows, ours = result["runs"], result["runs"][0]
    estimated = " Token counts are estimates, since tiktoken's vocabulary is not on disk." * result["estimated"]
    yield Text(f"{result['dialogues']:,} dialogues, {ours['calls']:,} calls.{estimated}")
    for budget in dict.fromkeys(row["budget"] for row in rows if row["budget"]):
        own = [row for row in rows if row["budget"] in (budget, None)]
        yield _methods(sorted(own, key=lambda row: row["method"] != ours["method"]), budget)
    if names := [name for name in (*OF_PROMPT, *OF_CARD) if name in ours]:
        table = _table(f"statecard at {ours['budget']:,} tokens", "figure", "value", "95% interval")
        for name in names:
            interval = " to ".join(number(name, end) for end in ours["intervals"].get(name, ()))
            table.add_row(name, number(name, ours[name]), interval or "-")
        yield table
    if "comparison" in result:
        yield _changes(result["comparison"])
    for crash in result["crashed"]:
        if crash["budget"] in (ours["budget"], None) or crash["method"] == ours["method"]:
            # The quoted form keeps a dialogue's control characters away from the terminal.
            yield Text(f"{crash['method']} crashed on {crash['dialogue']!r}: {crash['error']}", style="red")


def number(name: str, value: float | None) -> str:
    if value is None:
        return "-"
    is_count = name in (*FAULTS, "reader_errors", "tokens_sent")
    return f"{value:,.0f}" if is_count else f"{value:,.1f}" if name.endswith("_ms") else f"{value:.3f}"


def _methods(rows: Sequence[Row], budget: int) -> Table:
    names = [name for name in (*OF_PROMPT, "invalid", "over_budget") if any(name in row for row in rows)]
    names += [name for name in _SHOWN_IF_ANY if any(row.get(name) for row in rows)]
    table = _table(f"Budget {budget:,}", "method", *(name.replace("_", "\n") for name in names))
    for row in rows:
        cells = [number(name, row.get(name)) for name in names]
        table.add_row(row["method"], *cells, style="bold" if row is rows[0] else None)
    return table


def _changes(comparison: Row) -> Table:
    title = f"Against {comparison['dialogues']:,} dialogues at {comparison['budget']} tokens"
    table = _table(title, "figure", "before", "now", "change", "")
    for name, one in comparison["figures"].items():
        change = "+" * (one["change"] > 0) + number(name, one["change"])
        verdict = Text(one["verdict"] or "", style="red" if one["verdict"] == "worse" else "green")
        table.add_row(name, number(name, one["before"]), number(name, one["now"]), change, verdict)
    return table


def _table(title: str, first: str, *heads: str) -> Table:
    table = Table(
        title=f"\n{title}",
        title_justify="left",
        box=box.SIMPLE_HEAD,
        show_edge=False,
        collapse_padding=True,
        pad_edge=False,
    )
    table.add_column(first, no_wrap=True)
    for head in heads:
        table.add_column(head, justify="right", overflow="fold")
    return table
