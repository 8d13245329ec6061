"""One request on its way to the model and back. Every decision is here: the wrapper and the proxy move bytes."""

from __future__ import annotations

import asyncio
import secrets
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from statecard.errors import StatecardError
from statecard.history import Message
from statecard.integrations import wire, workers
from statecard.integrations.accounts import Bill, bill
from statecard.integrations.adapting import report
from statecard.integrations.api import Api, Data, without
from statecard.integrations.gateway import Gateway
from statecard.integrations.ids import PREFIX, Caller
from statecard.integrations.wire import Answer
from statecard.llm.meter import Spent, metering
from statecard.messages import OWN_ROLES
from statecard.prepared import Prepared
from statecard.usage.plan import plan_of
from statecard.usage.record import Mode, Usage

if TYPE_CHECKING:
    from statecard.session import Session

MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)
"""What reading JSON of the wrong shape raises."""
_LONGEST_PAUSE = 0.2


class Call:
    """In order: `prepare`; give `answer`, or send `content` and listen; `record` once `due`; and always `end`."""

    def __init__(self, gateway: Gateway, api: Api, content: bytes, caller: Caller) -> None:
        self._gateway, self._api, self._caller = gateway, api, caller
        self._time, self._start, self._prepare_ms = time.time(), time.perf_counter(), 0.0
        self.content = content
        """The body to send upstream."""
        self.answer: Answer | None = None
        """What to answer with no call upstream: a stored reply, or an error."""
        self.prepared: Prepared | None = None
        self.failure: Exception | None = None
        self._body: Data = wire.loads(content) or {}
        self._history: list[Message] = []
        self._whole = True
        self.mode: Mode = "untouched"
        with suppress(*MISSHAPEN):
            history = api.history(self._body)
            self._history, self._whole = history or [], gateway.is_whole(caller, history or [])
            self.mode = gateway.mode(caller, history)
        self._job: Future[None] | None = None
        self._session: Session | None = None
        self._listener, self._events, self._spent = api.listener(), wire.Events(), Spent()
        self._trace, self._error = secrets.token_hex(16), ""
        self._hides_usage = self._heard = self._tried = self._recorded = self._waited = False
        self._open = threading.Lock()

    def prepare(self) -> None:
        for job, seconds in self._waits():
            wait([job], seconds)

    async def aprepare(self) -> None:
        for job, seconds in self._waits():
            await asyncio.wait([asyncio.wrap_future(job)], timeout=seconds)

    @property
    def headers(self) -> list[tuple[str, str]]:
        """What the caller is told of the call."""
        told = {"mode": self.mode, "trace": self._trace}
        if self.mode == "trimmed" and (prepared := self.prepared):
            told["tokens"] = f"{prepared.tokens_before}->{prepared.tokens_after}"
            told |= {"replay": "cache" if prepared.cached else "retry"} if self.answer else {}
        return [(PREFIX + name, value) for name, value in told.items()]

    @property
    def is_claimed(self) -> bool:
        """Whether a retry would wait for this call's reply."""
        return bool(self._session and self._caller.request and self.prepared and self.prepared.reply is None)

    @property
    def due(self) -> bool:
        """Whether the reply is complete, and must be recorded before the caller sees its end."""
        return bool(self._listener.finished and self._session and self.prepared and not self._tried)

    def hear(self, status: int, content: bytes) -> None:
        """Take an answer that is not a stream."""
        self._heard = status < 300
        if not self._heard:
            self._error = self._error or f"http_{status}"
            return
        try:
            self._listener.hear_whole(wire.loads(content) or {})
        except MISSHAPEN:
            self._error = self._error or "broken_answer"

    def relay(self, chunk: bytes) -> bytes:
        """Take the next bytes of a stream, or none at its end, and return those to pass on."""
        self._heard, passed = True, []
        for raw, data in self._events.feed(chunk):
            with suppress(*MISSHAPEN):
                self._listener.hear(data or {})
            if not (self._hides_usage and data and data.get("usage") and not data.get("choices")):
                passed.append(raw)
        return b"".join(passed) if chunk else bytes(self._events.rest)

    def record(self) -> Answer | None:
        """Store the reply. Where that fails and the caller will not send it again, this returns the error to give."""
        assert self._session
        self._tried = True
        try:
            self._session.record(self._listener.reply(), request_id=self._caller.request)
            self._recorded = True
        except Exception as error:
            self._failed(error, "the reply was not stored")
            return None if self._whole else wire.refusal(error)
        return None

    def end(self, error: BaseException | None = None) -> None:
        """Release the claim and log the call, now or once `prepare`'s work is over. Only the first `end` counts."""
        if not self._open.acquire(blocking=False):
            return
        if self._heard and not self._listener.finished:
            self._error = self._error or "broken_stream"
        elif error and not self._heard:
            self._error = self._error or type(error).__name__
        latency = self._elapsed()
        if self._job:
            if self._job.cancel():
                self._error = self._error or "overloaded"
            self._job.add_done_callback(lambda _: self._close(latency))
        else:
            self._close(latency)

    async def arecord(self) -> Answer | None:
        return await asyncio.to_thread(self.record)

    async def aend(self, error: BaseException | None = None) -> None:
        await asyncio.shield(asyncio.to_thread(self.end, error))

    def beat(self) -> None:
        if not (self._open.locked() or self._recorded) and self._elapsed() > 1000 * workers.HEARTBEAT:
            self._claim(renew=True)

    def _waits(self) -> Iterator[tuple[Future[Any], float | None]]:
        """Each job that the caller must wait for, and for how long at most."""
        if self.mode == "shadow":
            self._job = workers.submit(self._attempt, self._gateway.threads)
        pause = 0.005
        while self.mode == "trimmed" and not (self.prepared or self.failure):
            if self._job:
                # Another worker is getting this request's reply. The time limit must not make that two calls.
                self._waited = True
                yield Future(), (pause := min(1.5 * pause, _LONGEST_PAUSE))
            self._job = workers.submit(self._attempt, self._gateway.threads)
            yield self._job, self._gateway.safeguards.time_limit if self._whole else None
            if not self._job.done():
                self._job.cancel()
                self._failed(TimeoutError(), "the request was not prepared in time")
        self._decide()
        self._prepare_ms = self._elapsed()

    def _attempt(self) -> None:
        pipeline, caller, history = self._gateway.pipeline, self._caller, self._history
        try:
            with metering(self._spent):
                if not caller.session or self.mode == "shadow" or (self._whole and not pipeline.store):
                    self.prepared = pipeline.prepare(history, now=caller.now)
                    return
                self._session = pipeline.session(caller.session, user=caller.user)
                resent = self._gateway.all_whole or None
                self.prepared = self._session.attempt(history, request_id=caller.request, now=caller.now, resent=resent)
        except Exception as error:
            self._failed(error, "the request was not prepared")

    def _decide(self) -> None:
        prepared, body = self.prepared, self._body
        if self.mode == "trimmed" and prepared and not self.failure:
            try:
                return self._use(prepared)
            except MISSHAPEN as error:
                self._failed(error, "the session does not fit this API")
        if self.mode == "trimmed" and self.failure:
            self.mode, self.answer = "failed", None if self._whole else wire.refusal(self.failure)
        if any(isinstance(message, dict) and "timestamp" in message for message in self._history):
            key = "messages" if "messages" in body else "input"
            with suppress(*MISSHAPEN):
                self.content = wire.dumps({**body, key: [without(one, "timestamp") for one in body[key]]})

    def _use(self, prepared: Prepared) -> None:
        body, self._trace = self._body, prepared.trace_id or self._trace
        given = [message["role"] for message in self._history if message["role"] not in OWN_ROLES]
        if len(given) < len(prepared.prompt.turns) and "assistant" not in given[1:]:
            self._whole = self._gateway.all_whole
            self._gateway.saw_only_new(self._caller)
        if prepared.reply is not None:
            whole, events = self._api.replay(body, _as_message(prepared.reply), self._trace)
            streamed = body.get("stream") and Answer(200, b"".join(map(wire.event, events)), wire.EVENTS)
            self.answer = streamed or Answer(200, wire.dumps(whole))
            return
        count = self._gateway.usage_log is not None
        request = self._api.request(body, prepared.messages, prepared.output_budget, count=count)
        self.content = wire.dumps(request)
        self._hides_usage = request.get("stream_options") != body.get("stream_options")
        if self.is_claimed:
            workers.keep_beating(self)

    def _failed(self, error: Exception, what: str) -> None:
        self.failure, self._error = error, type(error).__name__
        report(f"{what} (trace {self._trace})", error)

    def _claim(self, *, renew: bool) -> None:
        if self._session and self._caller.request:
            with suppress(StatecardError):  # The claim then runs out by itself.
                (self._session.renew if renew else self._session.release)(self._caller.request)

    def _close(self, latency_ms: float) -> None:
        if self.is_claimed and not self._recorded:
            self._claim(renew=False)
        if observers := self._gateway.observers:
            usage = self._usage(latency_ms)
            for observe in observers:
                observe(usage)

    def _usage(self, latency_ms: float) -> Usage:
        caller, prepared, spent = self._caller, self.prepared, self._spent
        replayed = bool(self.mode == "trimmed" and self.answer)
        cache_hit = bool(replayed and prepared and prepared.cached)
        retry = caller.retry or self._waited or (replayed and not cache_hit)
        new_turn = not retry and any(isinstance(one, dict) and one.get("role") == "user" for one in self._history[-1:])
        counts = Bill()
        if self._heard or replayed:
            with suppress(*MISSHAPEN):
                listener = None if replayed else self._listener
                counts = bill(self._gateway.pipeline.settings, self.mode, prepared, self._body, self._history, listener)
        return Usage(
            time=self._time,
            session=caller.session,
            user=caller.user,
            trace_id=self._trace,
            model=str(self._body.get("model", "")),
            intent=f"{prepared.card.domain}.{prepared.card.intent}" if prepared and prepared.card.intent else "",
            mode=self.mode,
            error=self._error or (prepared.failures[0] if prepared and prepared.failures else ""),
            **counts,
            llm_model=spent.model,
            llm_input_tokens=spent.input_tokens,
            llm_output_tokens=spent.output_tokens,
            new_turn=new_turn,
            cache_hit=cache_hit,
            retry=retry,
            compaction=bool(prepared and prepared.prompt.stepped and not replayed and self.mode != "failed"),
            fallback=bool(new_turn and prepared and prepared.reading and prepared.fallback),
            latency_ms=latency_ms,
            prepare_ms=self._prepare_ms,
            plan=plan_of(prepared.prompt) if prepared and self._session and self.mode == "trimmed" else "",
        )

    def _elapsed(self) -> float:
        return 1000 * (time.perf_counter() - self._start)


def _as_message(reply: Any) -> Message:
    """A stored reply is in the form in which it was recorded, which need not have been by us."""
    reply = reply[-1] if isinstance(reply, list) else reply
    return {"role": "assistant", "content": reply} if isinstance(reply, str) else reply
