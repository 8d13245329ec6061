"""The opt-in policy for what a prompt volunteers after a pause. It deletes nothing."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta

from statecard.errors import InputError


@dataclass(frozen=True, slots=True)
class Decay:
    """The longest pause after which each kind of knowledge is still sent without the user asking for it."""

    everything: timedelta = timedelta(hours=1)
    anchors: timedelta = timedelta(hours=24)
    """The task that was under way, and its required values."""
    profile: timedelta = timedelta(hours=72)

    def __post_init__(self) -> None:
        if not timedelta(0) < self.everything <= self.anchors <= self.profile:
            fix = "Keep 0 < everything <= anchors <= profile."
            raise InputError("the pauses are out of order", place="decay", fix=fix)
