import asyncio
import http.client
import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import aiohttp
import httpx
import openai
import pytest
import servers
from fake_provider import Reply

from statecard.errors import InputError
from statecard.integrations.ids import ids
from statecard.integrations.upstream import Upstream
from statecard.usage.log import UsageLog
from statecard.usage.tables import CALLS


@pytest.fixture
def front(make_front):
    return make_front("proxy", proxy_options={"max_body": 100_000})


def test_other_routes_pass_through_and_redirects_are_not_followed(front, provider):
    assert front.client.models.list().data[0].id == "fake"
    httpx.put(f"{front.root}/v1/files/a%2Fb?x=%20", content=b"\xff\x00")
    assert (provider.seen[1].method, provider.seen[1].path, provider.seen[1].raw) == (
        "PUT",
        "/v1/files/a%2Fb?x=%20",
        b"\xff\x00",
    )
    provider.script.append(Reply(status=307, headers={"location": f"{provider.url}/models"}))
    moved = httpx.post(f"{front.root}/chat/completions", json={"messages": [{"role": "user", "content": "Hi"}]})
    assert moved.status_code == 307 and len(provider.seen) == 3
    assert httpx.post(f"{front.root}/v1/chat/completions", content=b"{half").status_code == 400
    assert provider.seen[-1].raw == b"{half"


def test_no_path_leaves_the_upstream():
    upstream = Upstream("http://127.0.0.1:9/api/v1/")
    assert str(upstream.url("/v1/models", "a=1")) == "http://127.0.0.1:9/api/v1/models?a=1"
    assert upstream.url("//127.0.0.1:10/models", "").port == 9
    for path in ("/v1/../admin", "/v1/%2e%2e/admin", "@127.0.0.1:10/"):
        with pytest.raises(InputError):
            upstream.url(path, "")
    with pytest.raises(InputError, match="upstream"):
        Upstream("127.0.0.1:9/v1")


def test_keys_keep_sessions_apart_and_are_stored_nowhere(front, provider, tmp_path, caplog):
    front.chat("My secret", ids("s", user="u"))
    other = front.client.with_options(api_key="sk-other")
    other.chat.completions.create(
        model="m", messages=[{"role": "user", "content": "Hi"}], extra_headers=ids("s", user="u")
    )
    assert "secret" not in provider.seen[1].raw.decode()
    front.usage(2)
    sessions = front.pipeline.sessions
    kept = [
        caplog.text,
        httpx.get(f"{front.root}/metrics").text,
        *(str(sessions.export(s.id)) for s in sessions.find()),
    ]
    assert not any("sk-" in text for text in (*kept, *(file.read_text("latin-1") for file in tmp_path.iterdir())))
    forgotten = httpx.post(f"{front.root}/forget", headers={"authorization": "Bearer sk-other", **ids(user="u")})
    assert forgotten.json()["sessions"] == 1 and front.stored()[0]["content"] == "My secret"


def test_an_oversized_body_is_refused_before_it_is_sent(front, provider):
    connection = http.client.HTTPConnection(front.root.removeprefix("http://"), timeout=10)
    connection.request("POST", "/v1/chat/completions", headers={"content-length": str(10**10)})
    assert connection.getresponse().status == 413
    chunked = httpx.post(f"{front.root}/v1/chat/completions", content=(b"x" * 1000 for _ in range(101)))
    assert chunked.status_code == 413 and "--max-body" in chunked.text and not provider.seen


def test_prepare_health_and_metrics_make_no_upstream_call(front, provider, history):
    prepared = httpx.post(f"{front.root}/prepare", json={"messages": history}).json()
    assert prepared["messages"] == front.pipeline.prepare(history).messages
    assert prepared["tokens_after"] <= 200 < prepared["tokens_before"]
    faulty = httpx.post(f"{front.root}/prepare", json={"messages": [{"role": "usr", "content": ""}]})
    assert faulty.status_code == 400 and "messages[0].role" in faulty.json()["error"]["message"]
    assert httpx.get(f"{front.root}/healthz").json() == {"status": "ok"} and not provider.seen
    front.chat(history), front.usage(1)
    assert 'statecard_calls_total{mode="trimmed"} 1.0' in httpx.get(f"{front.root}/metrics").text


def test_an_upstream_that_is_down_is_a_502(make_front):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        front = make_front("proxy", upstream=f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
        with pytest.raises(openai.InternalServerError) as raised:
            front.chat("Hi")
    assert raised.value.status_code == 502


def test_a_stream_that_nobody_waits_for_is_stopped(front, provider):
    provider.script.append(Reply("word " * 10_000, pause=0.01))
    with front.chat("Hi", stream=True) as stream:
        next(stream)
    assert front.usage(1)[0].output_tokens < 1000


def test_many_streams_are_open_at_once(make_front, provider):
    front, gate = make_front("proxy"), threading.Event()
    provider.default = Reply(gate=gate)

    async def streams():
        body = {"model": "m", "stream": True, "messages": [{"role": "user", "content": "Hi"}]}
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
            opened = await asyncio.gather(
                *(client.post(f"{front.root}/v1/chat/completions", json=body) for _ in range(200))
            )
            gate.set()
            return [await one.read() for one in opened]

    assert all(stream.endswith(b"data: [DONE]\n\n") for stream in asyncio.run(streams()))


@contextmanager
def serve(*options):
    command = [sys.executable, "-c", "from statecard.cli.app import main; main()", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[3].rstrip(",")
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def databases():
    if not all(servers.find(kind.program) for kind in (servers.Redis, servers.Postgres)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Redis or PostgreSQL is not installed")
    with servers.Redis() as redis, servers.Postgres("fsync=off") as postgres:
        yield {"redis": redis.url, "postgres": postgres.url}


@pytest.mark.parametrize("store", ["redis", "postgres"])
def test_several_workers_share_sessions_metrics_and_the_usage_log(provider, databases, store):
    options = ["--store", databases[store], "--usage-log", databases["postgres"], "--workers", "2"]
    provider.default = Reply(delay=0.2)

    def send(turn):
        body = {"model": store, "messages": [{"role": "user", "content": f"Turn {turn}"}]}
        httpx.post(f"{url}/chat/completions", json=body, headers=ids("s", request=turn), timeout=120).raise_for_status()

    with serve("--upstream", provider.url, *options) as url, ThreadPoolExecutor() as pool:
        assert url.startswith("http://127.0.0.1:")
        for turn in range(4):
            list(pool.map(send, [turn] * 3))
        assert "statecard_calls_total" in httpx.get(f"{url}/metrics", timeout=120).text
    assert [len(body["messages"]) for body in provider.bodies] == [1, 3, 5, 7]
    with closing(UsageLog(databases["postgres"])) as log:
        assert len(list(log.read(CALLS.c.model == store))) == 12
