"""Measures the proxy: the time that it adds, many streams at once, retries, and the validity of what it sends.

    python eval/proxy.py TRANSCRIPTS.jsonl.gz... [--schemas FOLDER] [--limit N]

The proxy, the provider (tests/fake_provider.py) and this client are three processes on loopback.
"""

from __future__ import annotations

import argparse
import asyncio
import http.client
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import aiohttp
from tables import publish_speed

from statecard.dialogues import LABELS, read_dialogues
from statecard.integrations.ids import ids
from statecard.pipeline import Pipeline

PROVIDER = Path(__file__).parents[1] / "tests" / "fake_provider.py"
MAIN = "from statecard.cli.app import main; main()"
STREAMS, TIMED_TRANSCRIPTS = 200, 30
PATH = "/v1/chat/completions"


@contextmanager
def running(*arguments: object, cwd: Path | None = None, **env: str) -> Iterator[tuple[str, int]]:
    """A server's address and process id."""
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd, env=os.environ | env) as process:
        try:
            url = next(word for word in process.stdout.readline().split() if word.startswith("http"))
            yield urlsplit(url).netloc, process.pid
        finally:
            process.terminate()


def proxy_of(provider: str, schemas: list[Path]):
    return running("-c", MAIN, "serve", *schemas, "--upstream", f"http://{provider}/v1", "--port", 0)


def cpu_seconds(pid: int) -> float:
    """Of all the process's threads. Linux only."""
    return time.clock_gettime(~pid << 3 | 2)


def requests(transcript: dict) -> Iterator[list[dict]]:
    """The history before each assistant message."""
    messages = [{key: one[key] for key in one if key not in LABELS} for one in transcript["messages"]]
    return (messages[:at] for at, one in enumerate(messages) if at and one["role"] == "assistant")


def post(
    connection: http.client.HTTPConnection, body: bytes, **headers: str
) -> tuple[http.client.HTTPResponse, bytes, float]:
    start = time.perf_counter()
    connection.request("POST", PATH, body, {"content-type": "application/json", **headers})
    response = connection.getresponse()
    return response, response.read(), time.perf_counter() - start


def encoded(messages: list[dict], **more: object) -> bytes:
    return json.dumps({"model": "fake", "messages": messages, **more}).encode()


def overhead(transcripts: list[dict], schemas: list[Path], provider: str, proxy: str, pid: int) -> dict:
    """Each request goes through the proxy, then through `prepare` here, whose result goes straight to the provider."""
    pipeline, through, direct = Pipeline.from_yaml(*schemas), *map(http.client.HTTPConnection, (proxy, provider))
    walls, cpus, prepares = [], [], []
    for messages in (one for transcript in transcripts for one in requests(transcript)):
        body, cpu = encoded(messages), cpu_seconds(pid)
        *_, proxied = post(through, body)
        messages, start, own_cpu = json.loads(body)["messages"], time.perf_counter(), time.process_time()
        short = pipeline.prepare(messages).messages
        prepare, own_cpu = time.perf_counter() - start, time.process_time() - own_cpu
        *_, straight = post(direct, encoded(short))
        time.sleep(0.002)  # The proxy does its accounts after it has answered.
        walls.append(proxied - straight - prepare)
        cpus.append(cpu_seconds(pid) - cpu - own_cpu)
        prepares.append(prepare)
    figures = {"prepare_ms": prepares, "added_ms": walls, "added_cpu_ms": cpus}
    return {
        "requests": len(walls),
        **{f"median_{name}": round(1000 * median(each), 2) for name, each in figures.items()},
    }


def validity(transcripts: list[dict], proxy: str) -> dict:
    connection, counts = http.client.HTTPConnection(proxy), dict.fromkeys(("requests", "rejected", "not_prepared"), 0)
    for messages in (one for transcript in transcripts for one in requests(transcript)):
        response, *_ = post(connection, encoded(messages))
        counts["requests"] += 1
        counts["rejected"] += response.status != 200
        counts["not_prepared"] += response.getheader("x-statecard-mode") != "trimmed"
    return {"transcripts": len(transcripts), **counts}


def retries(proxy: str) -> dict:
    body, connection = encoded([{"role": "user", "content": "Hello"}]), http.client.HTTPConnection(proxy)
    answers = [post(connection, body, **ids("retried", request="r-1"))[0] for _ in range(4)]
    return {"sent": len(answers), "upstream_calls": sum(bool(one.getheader("x-request-id")) for one in answers)}


async def streams(transcripts: list[dict], proxy: str, pid: int) -> dict:
    """Each stream is a new session with a history that the proxy has never read. `/healthz` times its event loop."""
    histories = [[*islice(requests(transcripts[at % len(transcripts)]), 8)][-1] for at in range(STREAMS)]
    open_now, most_open, waits = 0, 0, []

    async def stream(at: int) -> str:
        nonlocal open_now, most_open
        body, headers = encoded(histories[at], stream=True), ids(at, request="r")
        async with client.post(f"http://{proxy}{PATH}", data=body, headers=headers) as response:
            most_open = max(most_open, open_now := open_now + 1)
            whole = (await response.read()).endswith(b"[DONE]\n\n")
            open_now -= 1
            return response.headers["x-statecard-mode"] if whole else "broken"

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        await (await client.get(f"http://{proxy}/healthz")).read()
        cpu = cpu_seconds(pid)
        everything = asyncio.gather(*map(stream, range(STREAMS)), return_exceptions=True)
        while not everything.done():
            start = time.perf_counter()
            await (await client.get(f"http://{proxy}/healthz")).read()
            waits.append(1000 * (time.perf_counter() - start))
            await asyncio.sleep(0.01)
    waits.sort()
    health = {"median": median(waits), "p99": waits[len(waits) * 99 // 100], "max": waits[-1]}
    results = everything.result()
    return {
        "most_open": most_open,
        "errors": STREAMS - results.count("trimmed") - results.count("failed"),
        "not_prepared": results.count("failed"),
        "cpu_seconds": round(cpu_seconds(pid) - cpu, 2),
        **{f"healthz_{name}_ms": round(ms, 1) for name, ms in health.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("transcripts", nargs="+", type=Path)
    parser.add_argument("--schemas", nargs="*", type=Path, default=[])
    parser.add_argument("--limit", type=int, help="Use only so many transcripts, and leave docs/speed.md as it is.")
    options = parser.parse_args()
    transcripts = list(islice((one for path in options.transcripts for one in read_dialogues(path)), options.limit))
    result: dict[str, dict] = {}
    with running(PROVIDER) as (provider, _), proxy_of(provider, options.schemas) as (proxy, pid):
        result["overhead"] = overhead(transcripts[:TIMED_TRANSCRIPTS], options.schemas, provider, proxy, pid)
        result["retries"], result["validity"] = retries(proxy), validity(transcripts, proxy)
    with running(PROVIDER, PAUSE="2") as (provider, _), proxy_of(provider, options.schemas) as (proxy, pid):
        result["streams"] = asyncio.run(streams(transcripts, proxy, pid))
    rows = ({"Figure": f"{name}: `{key}`", "Value": part[key]} for name, part in result.items() for key in part)
    publish_speed("proxy", rows, trial=bool(options.limit))


if __name__ == "__main__":
    main()
