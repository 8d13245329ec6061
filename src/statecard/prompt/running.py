"""Keeps the tool rounds after the newest user message under `turn_limit`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from statecard.history import Turn
from statecard.prompt.transcript import Form

_LEAST = 16


def fit_running(
    turns: Sequence[Turn], forms: Sequence[Form], limit: int, thinned: Callable[[Turn, int], Form]
) -> dict[int, Form]:
    """The forms to send, by turn. Over the limit, older results are thinned first, and then whole rounds go."""
    sent = {turn.index: form for turn, form in zip(turns, forms, strict=True)}
    if sum(form.tokens for form in forms) <= limit:
        return sent
    starts = [at for at, turn in enumerate(turns) if turn.role == "assistant"]

    def size(start: int, end: int, cap: int) -> int:
        pairs = zip(turns[start:end], forms[start:end], strict=True)
        return sum(min(form.tokens, cap) if turn.role == "tool" else form.tokens for turn, form in pairs)

    last, end = starts[-1], len(turns)
    reserve = min(size(0, last, limit), limit // 4)
    newest = _cap(lambda cap: size(last, end, cap) <= limit - reserve, limit, lambda cap: cap * 9 // 10)
    room = limit - size(last, end, newest)
    # Rounds leave a few at a time and the cap only halves, so that most calls keep the prefix of the one before.
    first = next((start for start in starts[:: 1 + len(starts) // 16] if size(start, last, _LEAST) <= room), last)
    older = _cap(lambda cap: size(first, last, cap) <= room, limit, lambda cap: cap // 2)
    for at, turn in enumerate(turns):
        cap = newest if at > last else older
        if at < first:
            del sent[turn.index]
        elif turn.role == "tool" and forms[at].tokens > cap:
            sent[turn.index] = thinned(turn, cap)
    return sent


def _cap(fits: Callable[[int], bool], cap: int, lower: Callable[[int], int]) -> int:
    while cap > _LEAST and not fits(cap):
        cap = lower(cap)
    return max(cap, _LEAST)
