"""Who is getting the reply to a request, and whether they are still at it."""

from __future__ import annotations

import asyncio
import functools
import os
import secrets
import socket
import threading
import time
import weakref
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeAlias

from statecard.store.base import digest
from statecard.store.records import Claimed

_Runner: TypeAlias = "threading.Thread | asyncio.Task[Any]"

_runners: weakref.WeakValueDictionary[int, _Runner] = weakref.WeakValueDictionary()
_mine: ContextVar[str] = ContextVar("statecard_worker", default="")


def current_worker() -> str:
    """Names the calling task or thread. Jobs that an event loop hands to one pooled thread are different workers."""
    try:
        runner: _Runner = asyncio.current_task() or threading.current_thread()
    except RuntimeError:
        runner = threading.current_thread()
    if not _mine.get().startswith(prefix := _enrolled(runner)):
        _mine.set(prefix + secrets.token_hex(4))
    return _mine.get()


def detached_worker() -> str:
    """Names a worker that lives as long as the process, for a request that passes from thread to thread."""
    return _enrolled(threading.main_thread()) + secrets.token_hex(8)


def blocks(claim: Claimed, worker: str) -> bool:
    """Whether `worker` must wait. A holder that has ended is seen at once on this machine, elsewhere in time."""
    if claim.until <= time.time() or claim.worker == worker:
        return False
    machine, pid, holder, _ = claim.worker.split("/")
    if machine != _machine():
        return True
    if int(pid) != os.getpid():
        return _is_running(int(pid))
    runner = _runners.get(int(holder))
    return runner is not None and (runner.is_alive() if isinstance(runner, threading.Thread) else not runner.done())


def _enrolled(runner: _Runner) -> str:
    _runners[id(runner)] = runner
    return f"{_machine()}/{os.getpid()}/{id(runner)}/"


@functools.cache
def _machine() -> str:
    """Containers that share a host name still number their processes apart."""
    namespace = Path("/proc/self/ns/pid")
    return digest(socket.gethostname(), namespace.exists() and os.readlink(namespace))[:12]


def _is_running(pid: int) -> bool:
    if os.name != "posix":
        return True
    try:
        os.kill(pid, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True
