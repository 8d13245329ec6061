"""Durability and speed of sessions on SQLite, Redis and PostgreSQL: python eval/stores.py [STORE...]

The servers are started here, on loopback. Redis writes its append-only file, and PostgreSQL has its default settings.
No schema is loaded, so the figures are those of the session, the store and the trimmer. A turn is one `prepare` and
one `record`, with a request id. A run with no STORE named rewrites the table in docs/speed.md.
"""

import multiprocessing
import os
import random
import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import count

from servers import Postgres, Redis
from tables import publish_speed

from statecard.pipeline import Pipeline
from statecard.store.open import open_store

FORK = multiprocessing.get_context("fork")
BUDGET = 512
STORES = ("sqlite", "redis", "postgresql")
THINGS = ("coat", "scarf", "jacket", "boots", "shirt", "parcel", "refund", "invoice", "voucher", "belt", "gloves")


def question(number):
    return f"Could you check the {THINGS[number % 11]} on order {10_000 + number}, which I need by day {number % 28}?"


def answer(number):
    return f"Order {10_000 + number} left our warehouse with the {THINGS[number % 11]}, and should reach you in time."


def turn(session, number):
    if session.prepare(question(number), request_id=str(number)).reply is None:
        session.record(answer(number), request_id=str(number))


class Watched:
    """A store that adds up the time spent in it, and shows other processes when it is writing."""

    def __init__(self, url):
        self.store, self.seconds, self.writing = open_store(url), 0.0, FORK.RawValue("b")

    def __getattr__(self, name):
        def call(*arguments, **options):
            start, self.writing.value = time.perf_counter(), name == "write"
            try:
                return getattr(self.store, name)(*arguments, **options)
            finally:
                self.writing.value = False
                self.seconds += time.perf_counter() - start

        return call


def pipeline_on(store, budget=BUDGET):
    return closing(Pipeline.from_yaml(store=store, budget=budget))


def warm_up():
    """Import and load everything once, so that forked workers start at once."""
    with pipeline_on("sqlite://") as pipeline:
        for number in range(15):
            turn(pipeline.session("warm"), number)


def faults(url, session, acknowledged):
    with pipeline_on(url) as pipeline:
        stored = Counter(message["content"] for message in pipeline.session(session).history())
    lost = sum(text not in stored for number in acknowledged for text in (question(number), answer(number)))
    return Counter(turns=len(acknowledged), lost=lost, doubled=sum(stored.values()) - len(stored))


def kills(url, wanted=200):
    """Kill a worker until `wanted` kills have landed inside a write. The next one retries the open request."""

    def work(store, session, done):
        with pipeline_on(store, 100_000) as pipeline:
            for number in count(done.value):
                turn(pipeline.session(session), number)
                done.value = number + 1

    total, pauses = Counter(), random.Random(0)
    while total["mid_write"] < wanted:
        session, done = f"kills-{total['kills']}", FORK.RawValue("i")
        for _ in range(min(10, wanted - total["mid_write"])):
            store, before = Watched(url), done.value
            worker = FORK.Process(target=work, args=(store, session, done))
            worker.start()
            while worker.is_alive() and not (done.value > before and store.writing.value):
                time.sleep(pauses.uniform(0, 0.001))
            worker.kill()
            worker.join()
            if worker.exitcode != -9:
                raise RuntimeError("a worker failed by itself")
            total.update(kills=1, mid_write=store.writing.value)
        total.update(faults(url, session, range(done.value)))
    return dict(total)


def writers(url, processes=8, turns=50):
    def work(first):
        with pipeline_on(url, 100_000) as pipeline:
            gate.wait()
            for number in range(first, first + turns):
                turn(pipeline.session("shared"), number)

    gate = FORK.Barrier(processes)
    workers = [FORK.Process(target=work, args=(at * turns,)) for at in range(processes)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    return {**faults(url, "shared", range(processes * turns)), "errors": sum(w.exitcode != 0 for w in workers)}


def live_sessions(url, sessions=1000, turns=5):
    """The growth of a worker's peak memory while the sessions take turns, one after another."""
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    with pipeline_on(url) as pipeline:
        for number in range(sessions * turns):
            turn(pipeline.session(f"live-{number % sessions}", user=f"user-{number % sessions}"), number)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {"sessions": sessions, "peak_mb": round(peak / 1024), "growth_mb": round((peak - before) / 1024)}


def speed(url, late=2000, early=20, samples=100):
    """Early and late turns are timed alternately, so that a busy machine slows both alike."""
    store, times = Watched(url), {"store_ms": [], "early_turn_ms": [], "late_turn_ms": []}
    with pipeline_on(store) as pipeline:
        long = pipeline.session("long", user="long")
        for number in range(late):
            turn(long, number)
        for sample in range(samples):
            if sample % 10 == 0:
                short = pipeline.session(f"short-{sample}", user="short")
                for number in range(early - 5):
                    turn(short, (sample + late) * 100 + number)
            for name, session, number in (("early_turn_ms", short, late * 2), ("late_turn_ms", long, late)):
                start, store.seconds = time.perf_counter(), 0.0
                turn(session, number + sample)
                times[name].append(time.perf_counter() - start)
                times["store_ms"].append(store.seconds)
    figures = {name: statistics.median(seconds) * 1000 for name, seconds in times.items()}
    figures["late_over_early"] = figures["late_turn_ms"] / figures["early_turn_ms"]
    return {name: round(figure, 2) for name, figure in figures.items()}


def forgetting(url, turns=1000, users=5):
    times = []
    with pipeline_on(url) as pipeline:
        for user in range(users):
            history = [
                {"role": role, "content": text(number)}
                for number in range(turns)
                for role, text in (("user", question), ("assistant", answer))
            ]
            pipeline.session(f"gone-{user}", user="gone").record(history)
            start = time.perf_counter()
            forgotten = pipeline.forget(user="gone")
            times.append(time.perf_counter() - start)
    return {"messages": len(forgotten.trace_ids), "forget_ms": round(statistics.median(times) * 1000)}


@contextmanager
def serving(name):
    """The address of an empty store."""
    if name == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/chat.db"
    else:
        with {"redis": Redis, "postgresql": Postgres}[name]() as server:
            yield server.url


def measured(name):
    """Each measure has a process of its own, so that it inherits no cache and no peak of memory."""
    figures = {}
    with serving(name) as url:
        for measure in (kills, writers, live_sessions, speed, forgetting):
            with ProcessPoolExecutor(1, FORK) as process:
                found = process.submit(measure, url).result()
            figures |= {f"{measure.__name__}: `{key}`": figure for key, figure in found.items()}
    return figures


def main(names):
    warm_up()
    columns = {name: measured(name) for name in names or STORES}
    keys = next(iter(columns.values()))
    rows = ({"Figure": key} | {name: figures[key] for name, figures in columns.items()} for key in keys)
    publish_speed("stores", rows, trial=bool(names))


if __name__ == "__main__":
    os.environ["TOKENIZERS_PARALLELISM"] = "false"
    main(sys.argv[1:])
