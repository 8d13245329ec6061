"""The OpenAI-compatible proxy, as an ASGI application."""

from __future__ import annotations

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from statecard.card.render import as_dict
from statecard.errors import InputError, StatecardError
from statecard.integrations import wire
from statecard.integrations.call import Call
from statecard.integrations.gateway import Gateway, api_at
from statecard.integrations.ids import PREFIX, Caller
from statecard.integrations.metrics import Metrics
from statecard.integrations.upstream import FAULTS, Upstream
from statecard.integrations.wire import Answer
from statecard.prepared import Prepared

MAX_BODY = 50_000_000
_KEY_HEADERS = ("authorization", "api-key", "x-api-key", "x-goog-api-key")


class TooLarge(InputError):
    pass


class UpstreamError(StatecardError):
    pass


def proxy(gateway: Gateway, upstream: Upstream, max_body: int = MAX_BODY) -> Starlette:
    """The application. It closes the gateway's store and usage log when it stops."""
    routes = _Routes(gateway, upstream, max_body)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await upstream.open()
        yield
        await upstream.close()
        if gateway.usage_log:
            gateway.usage_log.close()
        gateway.pipeline.close()

    async def refuse(_: Request, error: Exception) -> Response:
        return _response(wire.refusal(error, 413 if isinstance(error, TooLarge) else None))

    async def ignore(_: Request, error: Exception) -> Response:
        return Response(status_code=400)

    own = [("/prepare", routes.prepare, "POST"), ("/forget", routes.forget, "POST")]
    own += [("/healthz", routes.healthz, "GET"), ("/metrics", routes.metrics, "GET")]
    table = [Route(base + path, handler, methods=[method]) for path, handler, method in own for base in ("", "/v1")]
    handlers: dict[Any, Any] = {StatecardError: refuse, ClientDisconnect: ignore}
    return Starlette(routes=[*table, Route("/{path:path}", routes)], lifespan=lifespan, exception_handlers=handlers)


class _Routes:
    def __init__(self, gateway: Gateway, upstream: Upstream, max_body: int) -> None:
        self._gateway, self._upstream, self._max_body, self._metrics = gateway, upstream, max_body, Metrics()
        gateway.observers.append(self._metrics.observe)

    async def healthz(self, request: Request) -> Response:
        return Response(b'{"status":"ok"}', media_type=wire.JSON)

    async def metrics(self, request: Request) -> Response:
        return Response(await asyncio.to_thread(self._metrics.page), media_type=CONTENT_TYPE_LATEST)

    async def prepare(self, request: Request) -> Response:
        caller, body = _caller(request), wire.loads(await self._content(request))
        if body is None or "messages" not in body:
            raise InputError("there is no list of `messages`", place="body", fix='Send JSON: {"messages": [...]}.')
        pipeline, messages = self._gateway.pipeline, body["messages"]
        if caller.session:
            session = await pipeline.asession(caller.session, user=caller.user)
            prepared = await session.aprepare(messages, now=caller.now, resent=self._gateway.all_whole or None)
        else:
            prepared = await pipeline.aprepare(messages, now=caller.now)
        return Response(wire.dumps(_described(prepared)), media_type=wire.JSON)

    async def forget(self, request: Request) -> Response:
        if not (user := _caller(request).user):
            raise InputError("no user is named", place="headers", fix=f"Send the header {PREFIX}user.")
        forgotten = await self._gateway.pipeline.aforget(user=user)
        result = {"sessions": len(forgotten.sessions), "receipt": forgotten.receipt, "failed": list(forgotten.failed)}
        return Response(wire.dumps(result), 503 if forgotten.failed else 200, media_type=wire.JSON)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Every other route is the upstream's."""
        request = Request(scope, receive)
        url = self._upstream.url(scope["raw_path"].decode("latin-1"), scope["query_string"].decode("latin-1"))
        content, api = await self._content(request), api_at(request.method, scope["path"])
        call, fault = Call(self._gateway, api, content, _caller(request)) if api else None, None
        try:
            if call:
                await call.aprepare()
                if call.answer:
                    return await _response(call.answer, call)(scope, receive, send)
            try:
                sent = call.content if call else content
                async with await self._upstream.send(request.method, url, request.headers.items(), sent) as answer:
                    if not call or wire.is_stream(answer.status, answer.content_type):
                        return await _stream(call, answer, receive, send)
                    call.hear(answer.status, content := await answer.read())
            except FAULTS as error:
                fault, status = error, 504 if isinstance(error, TimeoutError) else 502
                refusal = UpstreamError(f"the upstream gave no answer ({type(error).__name__})", fix="Try again.")
                return await _response(wire.refusal(refusal, status), call)(scope, receive, send)
            if call.due and (refused := await call.arecord()):
                return await _response(refused, call)(scope, receive, send)
            await send(_start(answer, call, ("content-length", str(len(content)))))
            await send({"type": "http.response.body", "body": content})
        finally:
            if call:
                await call.aend(fault)

    async def _content(self, request: Request) -> bytes:
        chunks, size, declared = [], 0, int(request.headers.get("content-length", 0))
        if declared <= self._max_body:
            async for chunk in request.stream():
                chunks.append(chunk)
                if (size := size + len(chunk)) > self._max_body:
                    break
        if max(size, declared) > self._max_body:
            fix = "Send large files by URL or file id, or raise --max-body."
            raise TooLarge(f"it is over the limit of {self._max_body:,} bytes", place="body", fix=fix)
        return b"".join(chunks)


async def _stream(call: Call | None, answer: aiohttp.ClientResponse, receive: Receive, send: Send) -> None:
    async def pass_on(body: bytes, *, more: bool = True) -> None:
        with suppress(OSError):  # The caller has gone.
            await send({"type": "http.response.body", "body": body, "more_body": more})

    async def stop_with_caller() -> None:
        await receive()
        answer.close()

    await send(_start(answer, call))
    # A caller with a request id may come back for the reply. Any other's is no longer worth paying for.
    watch = None if call and call.is_claimed else asyncio.create_task(stop_with_caller())
    try:
        async for chunk in answer.content.iter_any():
            if call:
                chunk = call.relay(chunk)
                chunk = (call.due and wire.as_event(await call.arecord())) or chunk
            await pass_on(chunk)
        await pass_on(call.relay(b"") if call else b"", more=False)
    except FAULTS:
        # Leaving the answer unfinished makes the server drop the connection, so the caller sees the break too.
        if call:
            call.relay(b"")
    finally:
        if watch:
            watch.cancel()


def _start(answer: aiohttp.ClientResponse, call: Call | None, *more: tuple[str, str]) -> dict[str, Any]:
    given = ((name.decode("latin-1"), value.decode("latin-1")) for name, value in answer.raw_headers)
    headers = [*wire.passed_on(given, "content-encoding", "date", "server"), *(call.headers if call else ()), *more]
    raw = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    return {"type": "http.response.start", "status": answer.status, "headers": raw}


def _response(answer: Answer, call: Call | None = None) -> Response:
    return Response(answer.body, answer.status, dict(call.headers if call else ()), answer.type)


def _caller(request: Request) -> Caller:
    keys = [request.headers.get(name, "") for name in _KEY_HEADERS] + [request.query_params.get("key", "")]
    return Caller.of(request.headers, hashlib.sha256("\n".join(keys).encode()).hexdigest()[:16] + "/")


def _described(prepared: Prepared) -> dict[str, Any]:
    names = ("messages", "confidence", "confidence_right", "fallback", "tokens_before", "tokens_after", "estimated")
    more = ("over_budget", "needs_confirmation", "output_budget", "failures", "reply", "trace_id")
    return {"card": as_dict(prepared.card), **{name: getattr(prepared, name) for name in (*names, *more)}}
