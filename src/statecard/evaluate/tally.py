"""Scores as counts that add up over dialogues, and the figures and intervals that follow from them."""

from __future__ import annotations

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from statecard.card.state import Json

Floats = NDArray[np.float64]

_GROUPS = 1000
"""Dialogues are dealt into at most so many groups to be resampled, which keeps memory flat."""
_RESAMPLES = 1000
_FEWEST = 5
"""Resampling fewer dialogues than this gives an interval that is far too narrow."""


@dataclass(slots=True)
class Tally:
    """One method at one budget, on one dialogue."""

    shares: dict[str, tuple[float, float]] = field(default_factory=dict)
    """By figure, its numerator and denominator."""
    counts: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    confidences: list[tuple[float, bool]] = field(default_factory=list)
    """For each turn that changes something: `confidence_right`, and whether it was right."""

    def add(self, figure: str, part: float, whole: float = 1) -> None:
        parts, wholes = self.shares.get(figure, (0, 0))
        self.shares[figure] = parts + part, wholes + whole


class Total:
    """One method at one budget, on all dialogues so far."""

    def __init__(self) -> None:
        self._dialogues = 0
        self._shares: dict[str, Floats] = defaultdict(lambda: np.zeros((_GROUPS, 2)))
        self._counts: Counter[str] = Counter()
        self._milliseconds: Counter[float] = Counter()
        self._confidences = array("d")

    def add(self, tally: Tally) -> None:
        group = self._dialogues % _GROUPS
        self._dialogues += 1
        for figure, share in tally.shares.items():
            self._shares[figure][group] += share
        self._counts.update(tally.counts)
        self._milliseconds.update(float(f"{seconds * 1e3:.3g}") for seconds in tally.seconds)
        for confidence, right in tally.confidences:
            self._confidences.extend((confidence, right, group))

    def figures(self) -> dict[str, Json]:
        """With `intervals`: the middle 95% of each figure when the dialogues are drawn again with replacement."""
        figures: dict[str, Json] = {"calls": self._milliseconds.total()}
        intervals = {}
        for figure, values in self._estimates():
            figures[figure] = round(float(values[0]), 3)
            if self._dialogues >= _FEWEST:
                intervals[figure] = np.nanpercentile(values[1:], [2.5, 97.5]).round(3).tolist()
        if self._milliseconds:
            figures |= {"p50_ms": self._quantile(0.5), "p95_ms": self._quantile(0.95)}
        return {**figures, **self._counts, "intervals": intervals}

    def _estimates(self) -> Iterator[tuple[str, Floats]]:
        weights = _weights(min(self._dialogues, _GROUPS) or 1)
        for figure, shares in self._shares.items():
            parts, wholes = (weights @ shares[: weights.shape[1]]).T
            if wholes[0]:
                yield figure, parts / np.where(wholes, wholes, np.nan)
        if self._confidences:
            confidences, right, groups = np.array(self._confidences).reshape(-1, 3).T
            ranks, members = np.unique(confidences, return_inverse=True)[1], groups.astype(int)
            yield "confidence_auroc", np.array([_area_under_curve(ranks, right, row[members]) for row in weights])

    def _quantile(self, share: float) -> float:
        times, counts = zip(*sorted(self._milliseconds.items()), strict=True)
        return float(times[np.searchsorted(np.cumsum(counts), share * sum(counts), side="right")])


@lru_cache(1)
def _weights(groups: int) -> Floats:
    """How often each group counts: once each in the first row, and as drawn in the others."""
    drawn = np.random.default_rng(0).multinomial(groups, np.full(groups, 1 / groups), _RESAMPLES)
    return np.vstack([np.ones(groups), drawn])


def _area_under_curve(ranks: NDArray[np.intp], right: Floats, weights: Floats) -> float:
    rights, wrongs = np.bincount(ranks, weights * right), np.bincount(ranks, weights * (1 - right))
    if not (rights.any() and wrongs.any()):
        return float(rights.any())
    return float(rights @ (np.cumsum(wrongs) - wrongs / 2) / (rights.sum() * wrongs.sum()))
