"""Adds up the dialogues' outcomes into the result that `--json` prints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from statecard.card.state import Json
from statecard.evaluate.cards import Breakdown
from statecard.evaluate.figures import Result
from statecard.evaluate.methods import Run
from statecard.evaluate.scorer import Outcome
from statecard.evaluate.tally import Total
from statecard.prompt.tokens import counter_for

_CASES = 60
"""Of each kind."""
_CRASHES = 5
"""For each run. All are counted."""


class Summary:
    def __init__(self, runs: Sequence[Run]) -> None:
        self.cases: list[dict[str, Json]] = []
        """The first failures. They hold the dialogues' text, and so are no part of the result."""
        self._totals = {run: Total() for run in runs}
        self._breakdown, self._dialogues = Breakdown(), 0
        self._kinds: Counter[str] = Counter()
        self._crashes: Counter[Run] = Counter()
        self._crashed: list[dict[str, Json]] = []

    def add(self, outcome: Outcome) -> None:
        self._dialogues += 1
        self._breakdown.add(outcome.breakdown)
        for run, tally in outcome.tallies.items():
            self._totals[run].add(tally)
        for run, error in outcome.crashes.items():
            self._crashes[run] += 1
            if self._crashes[run] <= _CRASHES:
                self._crashed.append({**run._asdict(), "dialogue": outcome.id, "error": error})
        for case in outcome.cases:
            if kinds := {fault["kind"] for fault in case["faults"] if self._kinds[fault["kind"]] < _CASES}:
                self._kinds.update(kinds)
                self.cases.append(case)

    def result(self) -> Result:
        return {
            "dialogues": self._dialogues,
            "estimated": counter_for().estimated,
            "runs": [
                {**run._asdict(), "crashes": self._crashes[run], **total.figures()}
                for run, total in self._totals.items()
            ],
            "crashed": self._crashed,
            **self._breakdown.as_dict(),
        }
