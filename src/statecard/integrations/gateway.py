"""What the wrapper and the proxy share for all their calls: the pipeline, the safeguards and the usage log."""

from __future__ import annotations

import threading
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from statecard.errors import InputError
from statecard.history import Message
from statecard.integrations.api import Api
from statecard.integrations.chat import Chat
from statecard.integrations.ids import Caller
from statecard.integrations.responses import Responses
from statecard.pipeline import Pipeline
from statecard.usage.record import Mode, Usage

if TYPE_CHECKING:
    from statecard.usage.log import UsageLog

_APIS: dict[str, Api] = {"/chat/completions": Chat(), "/responses": Responses()}
_TENANTS = 10_000
_logs: WeakKeyDictionary[Pipeline, dict[str, UsageLog]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Safeguards:
    shadow: bool = False
    """Send every request as it is, store nothing, and log what would have been saved."""
    rollout: float = 100
    """The percentage of sessions that statecard handles."""
    time_limit: float = 10
    """Seconds after which a request that holds its whole history is sent as it is."""
    whole_history: bool = False
    """Whether every request is known to hold its whole history. Otherwise each is judged by its messages."""

    def __post_init__(self) -> None:
        if not (isinstance(self.rollout, int | float) and 0 <= self.rollout <= 100):
            raise InputError(f"{self.rollout!r} is not a percentage", place="rollout", fix="Give one from 0 to 100.")
        if not (isinstance(self.time_limit, int | float) and 0 < self.time_limit <= threading.TIMEOUT_MAX):
            raise InputError(f"{self.time_limit!r} is not a time", place="time_limit", fix="Give seconds above 0.")


class Gateway:
    def __init__(
        self,
        pipeline: Pipeline,
        safeguards: Safeguards,
        usage_log: UsageLog | str | PathLike[str] | None = None,
        threads: int = 16,
    ) -> None:
        if not isinstance(pipeline, Pipeline):
            raise InputError("this is not a pipeline", place="pipeline", fix="Make one with Pipeline.from_yaml().")
        self.pipeline, self.safeguards, self.threads = pipeline, safeguards, threads
        self.usage_log = None if usage_log is None else _attach(usage_log, pipeline)
        self.observers: list[Callable[[Usage], None]] = [self.usage_log.add] if self.usage_log else []
        # Requests that are sent as they are only make sense with their history.
        self.all_whole = safeguards.whole_history or safeguards.shadow or safeguards.rollout < 100
        self._resends: LRUCache[str, bool] = LRUCache(_TENANTS)
        self._lock = threading.Lock()

    def mode(self, caller: Caller, history: Sequence[Message] | None) -> Mode:
        if caller.bypass:
            return "bypass"
        if history is None:
            return "untouched"
        if self.safeguards.rollout < 100:
            name = caller.session or caller.user or next((m.get("content") for m in history if m["role"] == "user"), "")
            if zlib.crc32(repr(name).encode()) % 10_000 >= 100 * self.safeguards.rollout:
                return "control"
        return "shadow" if self.safeguards.shadow else "trimmed"

    def is_whole(self, caller: Caller, history: Sequence[Message]) -> bool:
        """Whether the request can do without its session. A lone message can, from a caller that always resends."""
        if self.all_whole or not caller.session:
            return True
        roles = [message["role"] for message in history]
        with self._lock:
            if "user" in roles and "assistant" in roles[roles.index("user") :]:
                self._resends.setdefault(caller.tenant, True)
                return True
            return self._resends.get(caller.tenant, False)

    def saw_only_new(self, caller: Caller) -> None:
        with self._lock:
            self._resends[caller.tenant] = False


def api_at(method: str, path: str) -> Api | None:
    return next((api for end, api in _APIS.items() if method == "POST" and path.rstrip("/").endswith(end)), None)


def _attach(given: UsageLog | str | PathLike[str], pipeline: Pipeline) -> UsageLog:
    """A pipeline opens each address once, however many clients are wrapped, and erases its users from them all."""
    from statecard.usage.log import UsageLog

    logs = _logs.setdefault(pipeline, {})
    log = logs[str(given)] = given if isinstance(given, UsageLog) else logs.get(str(given)) or UsageLog(given)
    pipeline.erasers[f"usage log {log.place}"] = log.forget
    return log
