"""Turns the reader's raw chances into chances that hold on schemas it was not trained on."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from statecard.errors import SetupError
from statecard.extract.odds import logit, sigmoid
from statecard.extract.proposal import Proposal, Route, Verdict

CALIBRATION_FILE = "calibration.json"
_ROUTES = get_args(Route)


def value_evidence(verdict: Verdict) -> list[float]:
    text = verdict.slot.entity.type == "text"
    routes = [verdict.route == route for route in _ROUTES]
    return [logit(verdict.chance), 1, text, verdict.slot.held is not None, *routes, verdict.prompted]


def right_evidence(proposal: Proposal, changes: Sequence[float], stays: Sequence[float]) -> list[float]:
    """`changes` are the calibrated chances of the changes made, and `stays` the raw ones of the entities left alone."""
    parts = [math.prod(changes), math.prod(stays), proposal.task_chance]
    return [logit(math.prod(parts)), 1, *(math.log(max(part, 1e-2)) for part in parts), proposal.new_task, not changes]


def whole_evidence(proposal: Proposal) -> list[float]:
    return [logit(proposal.whole), 1]


def weigh(weights: Sequence[float], evidence: Sequence[float]) -> float:
    """Weights that are left out count as 0, so `[1]` leaves a chance as it was."""
    return sigmoid(sum(w * e for w, e in zip(weights, evidence, strict=False)))


class Calibration(BaseModel):
    """Three logistic models and the default threshold."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    threshold: float = Field(0.8, ge=0, le=1)
    value: tuple[float, ...] = (1,)
    right: tuple[float, ...] = (1,)
    whole: tuple[float, ...] = (1,)

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        try:
            return cls.model_validate_json((folder / CALIBRATION_FILE).read_bytes())
        except (OSError, ValidationError) as error:
            place = str(folder / CALIBRATION_FILE)
            raise SetupError(
                "the calibration is missing or damaged", place=place, fix="Fit the model again."
            ) from error

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / CALIBRATION_FILE).write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")
