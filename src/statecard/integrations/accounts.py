"""The token counts of a call: what was billed, and what the other prompt, full or short, would have been."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TypedDict

from statecard.history import Message
from statecard.integrations.api import Data, Listener, Tokens
from statecard.messages import OWN_ROLES, text_of
from statecard.prepared import Prepared
from statecard.prompt.settings import Settings
from statecard.prompt.tokens import MESSAGE_OVERHEAD, counter_for
from statecard.usage.record import Mode
from statecard.volatile import text_cache


class Bill(TypedDict, total=False):
    """Fields of `Usage`."""

    input_tokens: int
    cached_tokens: int
    output_tokens: int
    estimated: bool
    full_tokens: int
    full_cached_tokens: int
    short_tokens: int
    short_cached_tokens: int


def bill(
    settings: Settings,
    mode: Mode,
    prepared: Prepared | None,
    body: Data,
    history: Sequence[Message],
    listener: Listener | None,
) -> Bill:
    """`listener` followed the upstream's answer, and is None where a stored reply was given."""
    counter = counter_for(settings.token_model)
    prepared = prepared if mode in ("trimmed", "shadow") else None
    if listener is None:
        assert prepared
        full = _standing(settings, body, history) + prepared.tokens_before
        return Bill(full_tokens=full, full_cached_tokens=_cacheable(full, settings))
    if not (tokens := listener.tokens):
        if prepared:
            turns = prepared.tokens_after if mode == "trimmed" else prepared.tokens_before
        else:
            turns = counter.messages(message for message in history if message["role"] not in OWN_ROLES)
        tokens = Tokens(_standing(settings, body, history) + turns, counter.message(listener.reply()))
    full_and_short = [(tokens.input, tokens.cached or 0)] * 2
    if prepared and prepared.tokens_before != prepared.tokens_after:
        full_and_short[mode == "shadow"] = (_short if mode == "shadow" else _full)(tokens, prepared, settings)
    (full, full_cached), (short, short_cached) = full_and_short
    return Bill(
        input_tokens=tokens.input,
        cached_tokens=tokens.cached or 0,
        output_tokens=tokens.output,
        estimated=listener.tokens is None,
        full_tokens=full,
        full_cached_tokens=full_cached,
        short_tokens=short,
        short_cached_tokens=short_cached,
    )


def _full(sent: Tokens, prepared: Prepared, settings: Settings) -> tuple[int, int]:
    """The full history only grows, so the provider would have had all of it but the last exchange in its cache."""
    tokens, fresh = sent.input + _cut(sent.input, prepared.tokens_after, prepared), _fresh(prepared, settings)
    # Where our own prefix stood and yet was not cached, the cache was cold, and would have been for any prompt.
    is_cold = not (sent.cached or prepared.prompt.stepped) and _cacheable(sent.input - fresh, settings)
    return tokens, 0 if sent.cached is None or is_cold else _cacheable(tokens - fresh, settings)


def _short(sent: Tokens, prepared: Prepared, settings: Settings) -> tuple[int, int]:
    """After a compaction, only the caller's own messages and tools would have been in the cache."""
    tokens = sent.input - _cut(sent.input, prepared.tokens_before, prepared)
    fresh = prepared.tokens_after if prepared.prompt.stepped else _fresh(prepared, settings)
    return tokens, min(sent.cached or 0, _cacheable(tokens - fresh, settings))


def _cut(billed: int, counted: int, prepared: Prepared) -> int:
    """The tokens that trimming takes out. Our count errs high when it is an estimate, which the bill then shows."""
    return int((prepared.tokens_before - prepared.tokens_after) * min(1, billed / max(counted, 1)))


def _fresh(prepared: Prepared, settings: Settings) -> int:
    """The tokens from the last assistant message on, which the call before this one did not send."""
    turns = prepared.prompt.turns
    start = next((at for at in reversed(range(len(turns))) if turns[at].role == "assistant"), 0)
    return counter_for(settings.token_model).messages(turn.message for turn in turns[start:])


def _cacheable(tokens: int, settings: Settings) -> int:
    return tokens if tokens >= settings.cache_minimum else 0


def _standing(settings: Settings, body: Data, history: Sequence[Message]) -> int:
    """The tokens of the caller's own messages and tools."""
    texts = [text_of(message) for message in history if message["role"] in OWN_ROLES]
    texts += [json.dumps(body["tools"], ensure_ascii=False, separators=(",", ":"))] if body.get("tools") else []
    return sum(MESSAGE_OVERHEAD + _count(settings.token_model, text) for text in texts)


@text_cache(32)
def _count(model: str, text: str) -> int:
    return counter_for(model).text(text)
