"""Each way in, behind one face: the sync wrapper, the async wrapper and the proxy, all with the real SDK."""

import asyncio
import operator
import socket
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import openai
import pytest
import uvicorn
from fake_provider import FakeProvider

from statecard.integrations.gateway import Gateway, Safeguards
from statecard.integrations.proxy import proxy
from statecard.integrations.upstream import Upstream
from statecard.integrations.wrapper import wrap
from statecard.pipeline import Pipeline
from statecard.usage.log import UsageLog

sys.path.append(str(Path(__file__).parents[2] / "eval"))  # For its throwaway database servers.


@pytest.fixture(scope="package")
def running_provider():
    # The first trimming imports slow libraries, which on a busy machine could run into a time limit.
    Pipeline.from_yaml(budget=60).prepare(
        [{"role": role, "content": "Where is it? " * 9} for role in ("assistant", "user") * 5]
    )
    with FakeProvider() as provider:
        yield provider


@pytest.fixture
def provider(running_provider):
    running_provider.reset()
    return running_provider


@pytest.fixture
def history():
    """Too long for a budget of 200, with an id in its first turn."""
    messages = [{"role": "system", "content": "You are a shop's assistant."}]
    messages += [{"role": "user", "content": "My order is A-10293."}, {"role": "assistant", "content": "Noted."}]
    for day in range(20):
        messages.append({"role": "user", "content": f"Tell me about the weather and the shop on day {day}, please."})
        messages.append({"role": "assistant", "content": "It is a fine day, and the shop is open as it always is."})
    return [*messages, {"role": "user", "content": "Where is my order?"}]


@contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        while not server.started and thread.is_alive():
            time.sleep(0.005)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


class Front:
    def __init__(
        self, kind, upstream, log, stack, pipeline=None, retries=0, timeout=60, proxy_options=(), **safeguards
    ):
        self.pipeline = pipeline or Pipeline.from_yaml(budget=200, store="sqlite://")
        self.log, self._loop, safeguards = log, None, {"time_limit": 60, **safeguards}
        if kind == "proxy":
            gateway = Gateway(self.pipeline, Safeguards(**safeguards), log)
            self.root = stack.enter_context(serving(proxy(gateway, Upstream(upstream, timeout), **dict(proxy_options))))
            self.client = openai.OpenAI(base_url=f"{self.root}/v1", api_key="sk-secret", max_retries=retries)
            return
        make = openai.OpenAI if kind == "sync" else openai.AsyncOpenAI
        self.original = make(base_url=upstream, api_key="sk-secret", max_retries=retries, timeout=timeout)
        self.client = wrap(self.original, self.pipeline, usage_log=log, **safeguards)
        if kind == "async":
            self._loop = asyncio.new_event_loop()
            threading.Thread(target=self._loop.run_forever, daemon=True).start()
            stack.callback(self._loop.call_soon_threadsafe, self._loop.stop)
            stack.callback(lambda: self._wait(self.original.close()))

    def call(self, method, **request):
        result = operator.attrgetter(method)(self.client)(model="m", **request)
        result = self._wait(result) if self._loop else result
        return self._chunks(result) if isinstance(result, openai.AsyncStream) else result

    def chat(self, messages, headers=None, **request):
        messages = [{"role": "user", "content": messages}] if isinstance(messages, str) else messages
        return self.call("chat.completions.create", messages=messages, extra_headers=headers, **request)

    def say(self, messages, headers=None, *, stream=False):
        if not stream:
            return self.chat(messages, headers).choices[0].message.content
        return "".join(chunk.choices[0].delta.content or "" for chunk in self.chat(messages, headers, stream=True))

    def usage(self, count):
        deadline = time.monotonic() + 20
        while len(calls := list(self.log.read())) < count and time.monotonic() < deadline:
            time.sleep(0.01)
        assert len(calls) == count
        return calls

    def stored(self):
        [found] = self.pipeline.sessions.find()
        return self.pipeline.session(found.id, user=found.user).history()

    def _wait(self, awaitable):
        async def wait():
            return await awaitable

        return asyncio.run_coroutine_threadsafe(wait(), self._loop).result()

    def _chunks(self, stream):
        try:
            while chunk := self._wait(anext(stream, None)):
                yield chunk
        finally:
            self._wait(stream.close())


@pytest.fixture
def make_front(provider, tmp_path):
    log = UsageLog(tmp_path / "usage.db")
    with ExitStack() as stack:
        stack.callback(log.close)
        yield lambda kind, upstream=provider.url, **options: Front(kind, upstream, log, stack, **options)


@pytest.fixture(params=["sync", "async", "proxy"])
def open_front(request, make_front):
    return lambda **options: make_front(request.param, **options)


@pytest.fixture
def front(open_front):
    return open_front()
