"""The figures by name, and what is asked of a result: how it differs from an earlier one, and whether it passes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from statecard.errors import InputError, suggest
from statecard.json_lines import read_records

Result: TypeAlias = dict[str, Any]
Row: TypeAlias = Mapping[str, Any]
"""One of a result's `runs`. The first is statecard's at the first budget."""

KEPT = ("facts_kept", "needs_kept", "probes_kept")
SPENT = ("tokens_sent", "tokens_ratio", "cached_cost_ratio")
FAULTS = ("invalid", "over_budget", "crashes", "degraded")
OF_PROMPT = (*KEPT, "answer_accuracy", *SPENT)
OF_CARD = (
    "card_precision",
    "card_recall",
    "joint_accuracy",
    "intent_accuracy",
    "no_intent_recall",
    "confident_share",
    "confident_accuracy",
    "confidence_auroc",
    "remarks_kept_raw",
)


def read_result(path: Path) -> Result:
    fix = "Save one with `statecard eval ... --json > FILE`."
    match next(read_records(path, fix), None):
        case (_, {"dialogues": int(), "runs": [_, *_] as runs} as result) if all(map(_is_row, runs)):
            return dict(result)
    raise InputError("this is not a result", place=str(path), fix=fix)


def _is_row(row: Any) -> bool:
    match row:
        case {"method": str(), "budget": int() | None}:
            return all(isinstance(row.get(name, 0), int | float) for name in (*OF_PROMPT, *OF_CARD, *FAULTS))
    return False


def compare(result: Result, earlier: Result) -> dict[str, Any]:
    """statecard's figures at the first budget, beside those at that budget in `earlier`, or else at its first."""
    row, first = result["runs"][0], earlier["runs"][0]
    same = [old for old in earlier["runs"] if (old["method"], old["budget"]) == (row["method"], row["budget"])]
    old = {**{name: first[name] for name in OF_CARD if name in first}, **(same[0] if same else first)}
    changes = {}
    for name in (*OF_PROMPT, *OF_CARD, *FAULTS):
        if name in row and name in old:
            change = round(row[name] - old[name], 3)
            low, high = row["intervals"].get(name, (-math.inf, math.inf))
            is_better = (change < 0) == (name in (*SPENT, *FAULTS))
            is_clear = change and (name in FAULTS or not low <= old[name] <= high)
            verdict = ("better" if is_better else "worse") if is_clear else None
            changes[name] = {"before": old[name], "now": row[name], "change": change, "verdict": verdict}
    return {"dialogues": earlier["dialogues"], "budget": old["budget"], "figures": changes}


class Bar(NamedTuple):
    """A bound on statecard's figures at the first budget."""

    names: tuple[str, ...]
    bound: float
    is_floor: bool

    @classmethod
    def parse(cls, text: str, *, is_floor: bool) -> Bar:
        """From `name=number`. A bare number bounds all that is kept from below, or `tokens_ratio` from above."""
        place = "--fail-under" if is_floor else "--fail-over"
        name, _, number = (part.strip() for part in text.rpartition("="))
        allowed = [one for one in (*OF_PROMPT, *OF_CARD) if (one in SPENT) != is_floor]
        if name and name not in allowed:
            other = f"Use {'--fail-over' if is_floor else '--fail-under'} for it."
            fix = other if name in (*OF_PROMPT, *OF_CARD) else suggest(name, allowed)
            raise InputError(f"this takes no figure named {name!r}", place=place, fix=fix)
        try:
            bound = float(number)
        except ValueError:
            bound = math.nan
        if not 0 <= bound <= (1 if is_floor else math.inf):
            fix = f"Write it as {'facts_kept=0.9' if is_floor else 'tokens_ratio=0.5'}."
            raise InputError(f"{number!r} is not a value of a figure", place=place, fix=fix)
        return cls((name,) if name else KEPT if is_floor else ("tokens_ratio",), bound, is_floor)


def shortfalls(result: Result, bars: Iterable[Bar]) -> Iterator[str]:
    """Why the result does not pass. A broken request or a crash always fails it, as does a figure with no labels."""
    row = result["runs"][0]
    for names, bound, is_floor in bars:
        measured = [name for name in names if name in row]
        if not measured:
            yield f"{' or '.join(names)} was not measured, since the dialogues have no labels for it"
        for name in measured:
            if row[name] < bound if is_floor else row[name] > bound:
                yield f"{name} is {row[name]}, {'under' if is_floor else 'over'} {bound}"
    yield from (f"{name} is {row[name]}, and must be 0" for name in FAULTS if row.get(name))
