"""`wrap`: a copy of an OpenAI client whose requests pass through statecard on their way out.

It works under the SDK, at its HTTP client, so every way of calling works and every result is the SDK's own.
"""

from __future__ import annotations

import importlib
from collections.abc import AsyncIterator, Iterator
from os import PathLike
from typing import TYPE_CHECKING, Any, TypeVar

from statecard.errors import InputError
from statecard.integrations import wire
from statecard.integrations.call import Call
from statecard.integrations.gateway import Gateway, Safeguards, api_at
from statecard.integrations.ids import PREFIX, Caller
from statecard.integrations.wire import Answer

if TYPE_CHECKING:
    from openai import AsyncOpenAI, OpenAI

    from statecard.pipeline import Pipeline
    from statecard.usage.log import UsageLog

Client = TypeVar("Client", bound="OpenAI | AsyncOpenAI")


def wrap(
    client: Client,
    pipeline: Pipeline,
    *,
    usage_log: UsageLog | str | PathLike[str] | None = None,
    shadow: bool = False,
    rollout: float = 100,
    time_limit: float = 10,
    whole_history: bool = False,
) -> Client:
    """A client of the same class that trims Chat Completions and Responses requests. `client` is not changed.

    A request names its session with `extra_headers=ids(...)`. The last four options are those of `Safeguards`.
    """
    import openai

    if not isinstance(client, openai.OpenAI | openai.AsyncOpenAI):
        fix = "Give an OpenAI or an AsyncOpenAI."
        raise InputError(f"a {type(client).__name__} is not an OpenAI client", place="client", fix=fix)
    gateway = Gateway(pipeline, Safeguards(shadow, rollout, time_limit, whole_history), usage_log)
    inner: Any = client._client
    # Wrapping twice must not trim twice.
    inner = inner._transport.inner if isinstance(inner._transport, _Transport) else inner
    # The SDK runs on httpx or on its fork httpx2, whichever its HTTP client comes from.
    base = next(kind for kind in reversed(type(inner).__mro__) if "send" in vars(kind))
    transport = _Transport(gateway, inner, importlib.import_module(base.__module__.partition(".")[0]))
    outer = base(
        transport=transport, timeout=inner.timeout, headers=inner.headers, params=inner.params, trust_env=False
    )
    return client.copy(http_client=outer)  # type: ignore[return-value]


class _Transport:
    """Sends through the original client's HTTP client, and leaves that open when it is closed itself."""

    def __init__(self, gateway: Gateway, inner: Any, httpx: Any) -> None:
        self.inner, self._gateway, self._httpx = inner, gateway, httpx
        self._stream = type("Stream", (_Stream, httpx.SyncByteStream, httpx.AsyncByteStream), {})

    def handle_request(self, request: Any) -> Any:
        if not (call := self._call(request)):
            return self.inner.send(_unmarked(request), stream=True)
        try:
            call.prepare()
            if answer := call.answer:
                response = self._own(call, answer)
            elif _is_stream(upstream := self.inner.send(self._outgoing(request, call), stream=True)):
                return self._relayed(call, upstream, stream=self._stream(call, upstream))
            else:
                try:
                    call.hear(upstream.status_code, upstream.read())
                finally:
                    upstream.close()
                response = self._whole(call, upstream, call.record() if call.due else None)
        except BaseException as error:
            call.end(error)
            raise
        call.end()
        return response

    async def handle_async_request(self, request: Any) -> Any:
        if not (call := self._call(request)):
            return await self.inner.send(_unmarked(request), stream=True)
        try:
            await call.aprepare()
            if answer := call.answer:
                response = self._own(call, answer)
            elif _is_stream(upstream := await self.inner.send(self._outgoing(request, call), stream=True)):
                return self._relayed(call, upstream, stream=self._stream(call, upstream))
            else:
                try:
                    call.hear(upstream.status_code, await upstream.aread())
                finally:
                    await upstream.aclose()
                response = self._whole(call, upstream, await call.arecord() if call.due else None)
        except BaseException as error:
            await call.aend(error)
            raise
        await call.aend()
        return response

    def close(self) -> None:
        pass

    async def aclose(self) -> None:
        pass

    def _call(self, request: Any) -> Call | None:
        api = api_at(request.method, request.url.path)
        return Call(self._gateway, api, request.content, Caller.of(request.headers)) if api else None

    def _outgoing(self, request: Any, call: Call) -> Any:
        headers = wire.passed_on(request.headers.multi_items())
        return self.inner.build_request(
            "POST", request.url, headers=headers, content=call.content, extensions=request.extensions
        )

    def _own(self, call: Call, answer: Answer) -> Any:
        return self._httpx.Response(
            answer.status, headers=[("content-type", answer.type), *call.headers], content=answer.body
        )

    def _whole(self, call: Call, upstream: Any, refusal: Answer | None) -> Any:
        return self._own(call, refusal) if refusal else self._relayed(call, upstream, content=upstream.content)

    def _relayed(self, call: Call, upstream: Any, **body: Any) -> Any:
        headers = wire.passed_on(upstream.headers.multi_items(), "content-encoding")
        return self._httpx.Response(upstream.status_code, headers=[*headers, *call.headers], **body)


class _Stream:
    def __init__(self, call: Call, upstream: Any) -> None:
        self._call, self._upstream = call, upstream

    def __iter__(self) -> Iterator[bytes]:
        call = self._call
        try:
            for chunk in self._upstream.iter_bytes():
                passed = call.relay(chunk)
                yield (call.due and wire.as_event(call.record())) or passed
            yield call.relay(b"")
        finally:
            self.close()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        call = self._call
        try:
            async for chunk in self._upstream.aiter_bytes():
                passed = call.relay(chunk)
                yield (call.due and wire.as_event(await call.arecord())) or passed
            yield call.relay(b"")
        finally:
            await self.aclose()

    def close(self) -> None:
        self._call.end()
        self._upstream.close()

    async def aclose(self) -> None:
        try:
            await self._call.aend()
        finally:
            await self._upstream.aclose()


def _is_stream(response: Any) -> bool:
    return wire.is_stream(response.status_code, response.headers.get("content-type", ""))


def _unmarked(request: Any) -> Any:
    """Ids that are set for the whole client are no business of the provider's."""
    for name in [name for name in request.headers if name.startswith(PREFIX)]:
        del request.headers[name]
    return request
