"""One call to a model, as the usage log keeps it. It holds no message text."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

Mode: TypeAlias = Literal["trimmed", "shadow", "control", "bypass", "untouched", "failed"]
"""Only `trimmed` sends the short prompt. `control` is outside the rollout, `untouched` is a request that cannot be
trimmed, and `failed` is one that statecard could not prepare, or not in time."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Usage:
    """Every count of input tokens includes its cached tokens."""

    time: float
    """When the call began, in seconds since 1970."""
    session: str | None = None
    user: str | None = None
    trace_id: str | None = None
    model: str = ""
    intent: str = ""
    """As `domain.intent`."""
    mode: Mode = "trimmed"
    error: str = ""
    """What went wrong, by name, such as `http_429`, `broken_stream` or `StoreError`."""

    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    estimated: bool = False
    """Whether those three are our own count, since the provider gave none."""
    full_tokens: int = 0
    """The input with the full history. Where that was sent, this is `input_tokens`."""
    full_cached_tokens: int = 0
    short_tokens: int = 0
    """The input with statecard on. It is `input_tokens` in every mode but `shadow`."""
    short_cached_tokens: int = 0
    llm_model: str = ""
    llm_input_tokens: int = 0
    """Spent by the LLM tier, and part of no other count."""
    llm_output_tokens: int = 0

    new_turn: bool = False
    """Whether the call answers a new user message, and is neither a tool round nor a retry."""
    cache_hit: bool = False
    """Whether the reply came from the answer cache, with no call upstream."""
    retry: bool = False
    """Whether the request had been seen before."""
    compaction: bool = False
    fallback: bool = False
    """Whether the new user message was read, and lives on as raw text."""
    latency_ms: float = 0.0
    prepare_ms: float = 0.0
    """The part of the latency that statecard took."""
    plan: str = ""
    """In a session, JSON that says by index what became of each turn."""

    def saving(self, cache_price: float = 0.1) -> float:
        """Input tokens saved, with a cached one counted at `cache_price`. Negative where trimming cost a cache hit."""
        return (
            self.full_tokens
            - self.short_tokens
            - (1 - cache_price) * (self.full_cached_tokens - self.short_cached_tokens)
        )
