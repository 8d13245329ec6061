"""The figures of any group of calls: counts that add up, and the money that follows from each model's price."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from statecard.prompt.settings import Settings
from statecard.usage.prices import Prices
from statecard.usage.tables import SUMS

PRICED_BY = ("model", "llm_model", "mode")
"""The columns that must stay apart until a group of calls has been priced."""
_USUAL_CACHE_PRICE = Settings().cache_price


@dataclass(slots=True)
class Totals:
    """Money is in dollars, and None where no model has a price. A saving may be negative."""

    calls: int = 0
    turns: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    llm_tokens: int = 0
    """The LLM tier's, input and output."""
    cost: float | None = None
    """With the LLM tier's."""
    saved_tokens: float = 0
    """Net of caching: a cached token counts as its share of the full price."""
    saving: float | None = None
    """Net of caching, and of the LLM tier."""
    shadow_saved_tokens: float = 0
    shadow_saving: float | None = None
    """What the calls in shadow mode would have saved."""
    compactions: int = 0
    fallbacks: int = 0
    cache_hits: int = 0
    retries: int = 0
    errors: int = 0
    estimated_calls: int = 0
    unpriced_calls: int = 0
    """Left out of the money, wholly or for the LLM tier's part."""
    latency_ms: float = 0
    """The mean."""


FIGURES = tuple(field.name for field in fields(Totals))
_COUNTED = {name: name for name in FIGURES if name in SUMS} | {
    "turns": "new_turn",
    "compactions": "compaction",
    "fallbacks": "fallback",
    "cache_hits": "cache_hit",
    "retries": "retry",
    "estimated_calls": "estimated",
}


def total(rows: Iterable[Mapping[Any, Any]], prices: Prices) -> Totals:
    """Each row holds the `SUMS` of calls that agree in `PRICED_BY`."""
    figures: dict[str, Any] = {}
    for row in rows:
        for name, amount in _figures(row, prices).items():
            figures[name] = figures.get(name, 0) + amount
    if figures:
        figures["latency_ms"] /= figures["calls"]
    return Totals(**figures)


def _figures(row: Mapping[Any, Any], prices: Prices) -> dict[str, float]:
    figures = {name: row[column] for name, column in _COUNTED.items()}
    figures["llm_tokens"] = row["llm_input_tokens"] + row["llm_output_tokens"]
    price, llm_price = prices.of(row["model"]), prices.of(row["llm_model"])
    cut, cut_cached = row["full_tokens"] - row["short_tokens"], row["full_cached_tokens"] - row["short_cached_tokens"]
    cache_price = price.cached / price.input if price and price.input else _USUAL_CACHE_PRICE
    shadow = "shadow_" * (row["mode"] == "shadow")
    figures[f"{shadow}saved_tokens"] = cut - (1 - cache_price) * cut_cached
    if price:
        tier = llm_price.cost(row["llm_input_tokens"], output=row["llm_output_tokens"]) if llm_price else 0
        figures["cost"] = price.cost(row["input_tokens"], row["cached_tokens"], row["output_tokens"]) + tier
        figures |= {"saving": 0, "shadow_saving": 0}
        figures[f"{shadow}saving"] = price.cost(cut, cut_cached) - tier
    if (row["full_tokens"] and not price) or (figures["llm_tokens"] and not llm_price):
        figures["unpriced_calls"] = row["calls"]
    return figures
