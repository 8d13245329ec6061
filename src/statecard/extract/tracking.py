"""The task under way, from the reader, which sees the exchange, and the classifier, which knows the examples."""

from __future__ import annotations

from collections.abc import Mapping

from statecard.card.state import Card
from statecard.extract.reader.scene import Task
from statecard.extract.router import Chances

PLAINLY_GOES_ON = 0.95
"""From this chance that the task goes on, the classifier is not asked."""
READER_ON_OPENING = 0.3
CLASSIFIER_ON_SWITCH = 0.4
"""The power to which each one's chances are raised where the other leads."""
_FLOOR = 1e-4


def track(
    read: Mapping[Task | None, float], chances: Chances, card: Card, *, valued: float
) -> dict[Task | None, float]:
    """The chance of each task, and of none. `valued` is the chance that the message gives a value."""
    current = (card.domain, card.intent) if card.domain else None
    if read.get(current, 0) >= PLAINLY_GOES_ON and (current or card.activity):
        return dict(read)
    classified = chances()
    if card.activity:
        settled = {task: read.get(task, 0) for task in (None, current)}
        odds = {
            t: p * (classified.get(t, 1) + _FLOOR) ** CLASSIFIER_ON_SWITCH for t, p in read.items() if t not in settled
        }
    else:
        # A value that the schema holds is a sign of a task, however unlike the examples the words are.
        settled = {None: classified[None] * (1 - valued)}
        odds = {
            t: classified.get(t, 1) * (read.get(t, 0) + _FLOOR) ** READER_ON_OPENING
            for t in {**classified, **read}
            if t
        }
    share = (1 - sum(settled.values())) / (sum(odds.values()) + 1e-30)
    return settled | {task: odd * share for task, odd in odds.items()}


def choose(chances: Mapping[Task | None, float]) -> Task | None:
    """No task only where that is likelier than all the tasks together."""
    tasks = [task for task in chances if task]
    return None if chances[None] > 0.5 or not tasks else max(tasks, key=lambda task: chances[task])
