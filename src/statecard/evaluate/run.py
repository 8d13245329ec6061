"""Scores a stream of dialogues, in this process or in several, and always in their order."""

from __future__ import annotations

import multiprocessing
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache

from statecard.dialogues import Dialogue
from statecard.errors import SetupError
from statecard.evaluate.figures import Result
from statecard.evaluate.scorer import Outcome, Plan, Scorer
from statecard.evaluate.summary import Summary

_AHEAD = 8
"""Dialogues that may wait for each process."""
_scorer = cache(Scorer)


def evaluate(plan: Plan, dialogues: Iterable[Dialogue], jobs: int = 1) -> Result:
    summary = Summary(plan.runs)
    for outcome in outcomes(plan, dialogues, jobs):
        summary.add(outcome)
    return summary.result()


def outcomes(plan: Plan, dialogues: Iterable[Dialogue], jobs: int = 1) -> Iterator[Outcome]:
    if jobs == 1:
        yield from map(Scorer(plan).score, dialogues)
        return
    # A fork would inherit the locks of the inference threads. Ctrl-C is for this process alone to act on.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    waiting: deque[Future[Outcome]] = deque()
    try:
        for dialogue in dialogues:
            waiting.append(pool.submit(_score, plan, dialogue))
            if len(waiting) >= _AHEAD * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenProcessPool:
        fix = "Each one loads the models, so give fewer if memory is short."
        raise SetupError("a worker process died", place="--jobs", fix=fix) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _score(plan: Plan, dialogue: Dialogue) -> Outcome:
    return _scorer(plan).score(dialogue)
