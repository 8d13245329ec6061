"""The threads that prepare and record, so that a caller can stop waiting and an event loop never has to."""

from __future__ import annotations

import contextvars
import functools
import os
import threading
import time
import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Protocol, TypeVar

T = TypeVar("T")

_THREADS = 16
HEARTBEAT = 2.0
"""Seconds."""


class Beating(Protocol):
    def beat(self) -> None: ...


class _Workers:
    def __init__(self) -> None:
        self.pool = ThreadPoolExecutor(_THREADS, "statecard")
        self.beating: weakref.WeakSet[Beating] = weakref.WeakSet()
        self.lock = threading.Lock()
        threading.Thread(target=self._go_on, name="statecard-heartbeat", daemon=True).start()

    def _go_on(self) -> None:
        while True:
            time.sleep(HEARTBEAT)
            self._beat()

    def _beat(self) -> None:
        with self.lock:
            beating = list(self.beating)
        for one in beating:
            one.beat()


@functools.cache
def _workers(pid: int) -> _Workers:
    """By process, since threads do not survive a fork."""
    return _Workers()


def submit(work: Callable[[], T]) -> Future[T]:
    context = contextvars.copy_context()
    try:
        return _workers(os.getpid()).pool.submit(context.run, work)
    except RuntimeError:
        # The pool closes with the main thread, which the application's other threads may outlive.
        done: Future[T] = Future()
        done.set_result(context.run(work))
        return done


def keep_beating(one: Beating) -> None:
    """Call its `beat` every `HEARTBEAT` seconds, until nothing else refers to it."""
    workers = _workers(os.getpid())
    with workers.lock:
        workers.beating.add(one)
