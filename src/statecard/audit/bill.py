"""What a stream of prompts costs, with the provider's prefix cache counted."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from cachetools import LRUCache

from statecard.audit.calls import REMEMBERED, Call, Part, prefix_keys
from statecard.prompt.settings import Settings
from statecard.usage.prices import Price, Prices

CACHE_SECONDS = 300
_USUAL = Settings()
_USUAL_PRICE = Price(input=1, output=0, cached=_USUAL.cache_price, written=1)


@dataclass(frozen=True, slots=True)
class Cost:
    """Of the input alone, since trimming leaves the output as it is."""

    tokens: int
    cached_tokens: int
    dollars: float | None
    """None unless every model has a price."""
    weight: float
    """The cost in proportion: `dollars`, or without those, tokens with the cached ones at a tenth."""


class Bill:
    """One cache serves every conversation, as the provider's does, so a shared system prompt is paid for once."""

    def __init__(self) -> None:
        self._cached_at: LRUCache[int, float | None] = LRUCache(REMEMBERED)
        self._by_model: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def send(self, call: Call, prompt: Sequence[Part]) -> Counter[str]:
        """Bill `prompt` in the place of the call's own messages, and return its counts."""
        parts = [call.definitions, *prompt]
        keys, tokens, cached = prefix_keys(call.model, parts)[1:], 0, 0
        for key, part in zip(keys, parts, strict=True):
            tokens += part.tokens
            if tokens >= _USUAL.cache_minimum:
                cached = tokens if self._is_warm(key, call.time) else cached
                self._cached_at[key] = call.time
        counts = Counter(input=tokens, cached=cached, written=(tokens - cached) * (tokens >= _USUAL.cache_minimum))
        self.add(call.model, counts)
        return counts

    def add(self, model: str, counts: Counter[str]) -> None:
        self._by_model[model].update(counts)

    @property
    def models(self) -> list[str]:
        return sorted(self._by_model)

    def cost(self, prices: Prices) -> Cost:
        total = sum(self._by_model.values(), Counter[str]())
        priced = [price.cost(**counts) for model, counts in self._by_model.items() if (price := prices.of(model))]
        dollars = sum(priced) if len(priced) == len(self._by_model) else None
        return Cost(total["input"], total["cached"], dollars, dollars or _USUAL_PRICE.cost(**total))

    def _is_warm(self, key: int, now: float | None) -> bool:
        if key not in self._cached_at:
            return False
        then = self._cached_at[key]
        return now is None or then is None or abs(now - then) <= CACHE_SECONDS
