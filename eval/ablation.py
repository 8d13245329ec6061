"""Switches off each part of the trimmer in turn, and rewrites the table in docs/trimming.md.

    python eval/ablation.py FOLDER [--split NAME]

FOLDER holds the sets, as for benchmarks.py. A part is switched off by patching it, so the product needs no switches.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tables import fill, table

from statecard.card.reading import Reading, Utterance
from statecard.card.state import Card
from statecard.dialogues import read_dialogues
from statecard.evaluate.figures import KEPT
from statecard.evaluate.methods import OURS, runs
from statecard.evaluate.scorer import Plan, Scorer
from statecard.evaluate.summary import Summary
from statecard.extract.extractor import LocalExtractor
from statecard.prompt.relevance import Wanted
from statecard.prompt.steps import Schedule
from statecard.schema.load import load_domains
from statecard.trim.ledger import Ledger
from statecard.trim.pieces import Source

PAGE = Path(__file__).resolve().parents[1] / "docs/trimming.md"
# Each set with its budgets and the number of dialogues to score.
SETS = {"sgd-long": ([512, 1500], 12), "tau": ([512, 1500], 48), "locomo": ([512], 2)}

_enter, _read = Ledger.enter, LocalExtractor.read
_readings: dict[Utterance, Reading] = {}


def read_once(extractor: LocalExtractor, utterance: Utterance, card: Card) -> Reading:
    """No variant changes the card, so all of them share a dialogue's readings."""
    if utterance not in _readings:
        _readings[utterance] = _read(extractor, utterance, card)
    return _readings[utterance]


def always_sure(extractor: LocalExtractor, utterance: Utterance, card: Card) -> Reading:
    return replace(read_once(extractor, utterance, card), fallback=False)


def enter_unweighed(ledger: Ledger, source: Source) -> None:
    """Every token is worth the same, so only the speaker and the age rank a piece."""
    for piece in source.pieces:
        piece.terms, piece.worth = dict.fromkeys(piece.terms, 0.0), piece.price / 4
    _enter(ledger, source)


VARIANTS: dict[str, dict[str, Callable[..., Any] | bool]] = {
    "Everything on": {},
    "No card": {"prompt.settings.Settings.has_card": False},
    "No entropy": {"trim.ledger.Ledger.enter": enter_unweighed},
    "No similarity": {"prompt.trimmer.wanted": lambda *_: Wanted()},
    "No fallback": {"extract.extractor.LocalExtractor.read": always_sure},
    "No tool handling": {"prompt.transcript.compact": lambda text: text, "trim.tools.parse": lambda _: None},
    "No steps": {"prompt.steps.Schedule._take": Schedule.alone},
}
NEED_A_SCHEMA = ("No card", "No fallback")


def measure(folder: Path, split: str, budgets: list[int], limit: int | None) -> dict[str, list[str]]:
    """For each variant, one cell for each budget."""
    schemas = tuple(folder.glob("schemas"))
    plan = Plan(schemas, runs([OURS], budgets))
    variants = {name: patches for name, patches in VARIANTS.items() if schemas or name not in NEED_A_SCHEMA}
    scorer, summaries = Scorer(plan), {name: Summary(plan.runs) for name in variants}
    for dialogue in islice(read_dialogues(next(folder.glob(f"{split}.jsonl*")), load_domains(*schemas)), limit):
        _readings.clear()
        for name, patches in variants.items():
            with ExitStack() as stack:
                for target, value in {"extract.extractor.LocalExtractor.read": read_once, **patches}.items():
                    stack.enter_context(patch(f"statecard.{target}", value))
                summaries[name].add(scorer.score(dialogue))
    return {name: list(cells(summaries[name])) if name in variants else [""] * len(budgets) for name in VARIANTS}


def cells(summary: Summary) -> Iterator[str]:
    for row in summary.result()["runs"]:
        if row["crashes"] or row["invalid"] or row["over_budget"]:
            raise SystemExit(f"a variant gave broken prompts: {row}")
        cost = f" ({row['cached_cost_ratio']:.2f})" if "cached_cost_ratio" in row else ""
        yield f"{next(row[figure] for figure in KEPT if figure in row):.3f}{cost}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", default="report")
    options = parser.parse_args()
    results = [measure(options.folder / name, options.split, *scope) for name, scope in SETS.items()]
    heads = ["", *(f"{name} @ {budget:,}" for name, (budgets, _) in SETS.items() for budget in budgets)]
    rows = [[name, *(cell for result in results for cell in result[name])] for name in VARIANTS]
    print(content := table(heads, rows))
    fill(PAGE, {"ablation": content})


if __name__ == "__main__":
    main()
