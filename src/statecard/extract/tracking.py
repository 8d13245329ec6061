"""The task under way, from the reader, which sees the exchange, and the classifier, which knows the examples."""

from __future__ import annotations

from collections.abc import Mapping

from statecard.card.state import Card
from statecard.extract.reader.scene import Task
from statecard.extract.router import Chances

PLAINLY_GOES_ON = 0.97
"""From this chance that the task goes on, the classifier could not turn the decision, and is not asked."""
READER_ON_OPENING = 0.4
CLASSIFIER_ON_SWITCH = 0.6
"""The power to which each one's chances are raised where the other leads."""
NEUTRAL = 0.02
"""The classifier's chance at which it speaks neither for nor against a change of task."""


def track(
    read: Mapping[Task | None, float], chances: Chances, card: Card, *, valued: float
) -> dict[Task | None, float]:
    """The chance of each task, and of none. `valued` is the chance that the message gives a value."""
    current = (card.domain, card.intent) if card.domain else None
    if card.activity and read.get(current, 0) >= PLAINLY_GOES_ON:
        return dict(read)
    classified = chances()
    if card.activity:
        support = {t: ((classified.get(t, NEUTRAL) + 0.003) / NEUTRAL) ** CLASSIFIER_ON_SWITCH for t in read}
        return _shares({t: chance * (1 if t in (None, current) else support[t]) for t, chance in read.items()})
    tasks = [task for task in {**classified, **read} if task]
    among = _shares({t: classified.get(t, 1) * (read.get(t, 0) + 1e-4) ** READER_ON_OPENING for t in tasks})
    # A value that the schema holds is a sign of a task, however unlike the examples the words are, if one stands out.
    none = classified[None] * (1 - valued * max(among.values(), default=0) ** 2)
    return {None: none} | {task: share * (1 - none) for task, share in among.items()}


def _shares(odds: Mapping[Task | None, float]) -> dict[Task | None, float]:
    total = sum(odds.values()) + 1e-30
    return {task: odd / total for task, odd in odds.items()}


def choose(chances: Mapping[Task | None, float]) -> Task | None:
    """No task only where that is likelier than all the tasks together."""
    tasks = [task for task in chances if task]
    return None if chances[None] > 0.5 or not tasks else max(tasks, key=lambda task: chances[task])
