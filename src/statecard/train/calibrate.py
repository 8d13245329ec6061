"""Fits the confidence to labelled turns, and picks the threshold for a stated accuracy."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from statecard.extract.calibration import Calibration, value_evidence, whole_evidence
from statecard.extract.judgement import Judge
from statecard.train.trials import Trial

THRESHOLDS = [round(0.5 + step / 100, 2) for step in range(50)]
FEWEST_TURNS = 20
"""Fewer confident turns than this say nothing about their accuracy."""


def calibrate(trials: Sequence[Trial], prior: Calibration, firmness: float = 5) -> Calibration:
    """`firmness` holds the weights near those of `prior`, so that a few dialogues cannot upset them."""
    judge = Judge(prior, prior.threshold)
    changes = [
        (value_evidence(verdict), trial.agrees((verdict.slot.domain, verdict.slot.name), verdict.value))
        for trial in trials
        if trial.state is not None
        for verdict, _ in judge.chances(trial.proposal)[0]
    ]
    remarks = [(whole_evidence(trial.proposal), not trial.remark) for trial in trials if trial.remark is not None]
    fitted = prior.model_copy(
        update={"value": _logistic(changes, prior.value, firmness), "whole": _logistic(remarks, prior.whole, firmness)}
    )
    judge = Judge(fitted, fitted.threshold)
    turns = [(judge.evidence(trial.proposal), trial.is_right(trial.after(judge))) for trial in trials]
    return fitted.model_copy(update={"right": _logistic(turns, prior.right, firmness)})


def confident_figures(trials: Sequence[Trial], judge: Judge) -> tuple[int, int, int]:
    """Counts of the turns that change something, of the confident among them, and of the right among those."""
    changing = confident = right = 0
    for trial in trials:
        after = trial.after(judge)
        if trial.touched(after) or trial.new_intent:
            sure = not judge.reading(trial.proposal, trial.utterance, trial.card).fallback
            changing, confident, right = changing + 1, confident + sure, right + (sure and trial.is_right(after))
    return changing, confident, right


def pick_threshold(trials: Sequence[Trial], calibration: Calibration, accuracy: float) -> float | None:
    """The lowest threshold at which confident turns are right as often as `accuracy`, if there is one."""
    for threshold in THRESHOLDS:
        _, confident, right = confident_figures(trials, Judge(calibration, threshold))
        if confident >= FEWEST_TURNS and right >= accuracy * confident:
            return threshold
    return None


def _logistic(rows: Sequence[tuple[list[float], bool]], prior: Sequence[float], firmness: float) -> tuple[float, ...]:
    """Ridge regression towards `prior`, by Newton's method."""
    if not rows:
        return tuple(prior)
    x, y = np.array([row for row, _ in rows], float), np.array([outcome for _, outcome in rows], float)
    centre = np.pad(np.array(prior, float), (0, x.shape[1] - len(prior)))
    weights = np.zeros_like(centre)
    for _ in range(25):
        chances = 0.5 + 0.5 * np.tanh(x @ weights / 2)
        curvature = (x.T * (chances * (1 - chances))) @ x + firmness * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, x.T @ (chances - y) + firmness * (weights - centre))
    return tuple(np.round(weights, 4).tolist())
