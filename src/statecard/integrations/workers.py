"""The threads that prepare, so that a caller can stop waiting and an event loop never has to."""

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

HEARTBEAT = 2.0
"""Seconds."""


class Beating(Protocol):
    def beat(self) -> None: ...


def submit(work: Callable[[], T], threads: int) -> Future[T]:
    """Run `work` in the process's pool of that size."""
    context = contextvars.copy_context()
    try:
        return _pool(threads).submit(context.run, work)
    except RuntimeError:
        # The pool closes with the main thread, which the application's other threads may outlive.
        done: Future[T] = Future()
        done.set_result(context.run(work))
        return done


def keep_beating(one: Beating) -> None:
    """Call its `beat` every `HEARTBEAT` seconds, until nothing else refers to it."""
    heart = _heart()
    with heart.lock:
        heart.beating.add(one)


class _Heart:
    def __init__(self) -> None:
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


_heart = functools.cache(_Heart)
_pool = functools.cache(lambda threads: ThreadPoolExecutor(threads, "statecard"))
if hasattr(os, "register_at_fork"):  # Threads do not survive one.
    os.register_at_fork(after_in_child=_heart.cache_clear)
    os.register_at_fork(after_in_child=_pool.cache_clear)
