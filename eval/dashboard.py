"""Measures the dashboard on a million usage rows, and how the audit's time and memory grow with its input.

    python eval/dashboard.py dashboard [--rows 1000000] [--session-calls 10]
    python eval/dashboard.py audit TRANSCRIPTS.jsonl[.gz] [--requests]

The usage rows are made up in SQL: 90 days, 3 models, 30 intents and 2 modes. Each route of the real server is asked
five times, and the slowest answer counts. The audit reads the transcripts once and ten times over, with every message
of each copy made distinct so that no cache helps. CPU seconds stand beside the clock's, for a machine that is busy.
Each run rewrites its table in docs/speed.md.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from contextlib import closing
from pathlib import Path

import uvicorn
from tables import publish_speed

from statecard.dashboard.app import build
from statecard.importers.log_file import read_log
from statecard.usage.log import UsageLog
from statecard.usage.prices import Prices
from statecard.usage.report import Report
from statecard.usage.tables import CALLS, DAY, DAYS, NAMES, SESSIONS, SUMS

COLUMNS = {
    "time": "(:today - 89 + session * :size * 90 / :rows) * 86400 + session * 37 % 80000 + step % 6000",
    "session_key": "session * 2654435761 % 4294967311 * 2000000000 + 1",
    "trace_id": "printf('%032x', n)",
    "model": "CASE session % 3 WHEN 0 THEN 'gpt-4o' WHEN 1 THEN 'gpt-4o-mini' ELSE 'claude-sonnet-4-5' END",
    "llm_model": "CASE WHEN n % 13 THEN '' ELSE 'gpt-4o-mini' END",
    "intent": "'shop.intent_' || (n / 3 * 7919 % 30)",
    "mode": "CASE WHEN session % 10 THEN 'trimmed' ELSE 'shadow' END",
    "error": "''",
    "plan": "''",
    **dict.fromkeys(("input_tokens", "short_tokens"), "1200 + n * 31 % 1500"),
    **dict.fromkeys(("cached_tokens", "short_cached_tokens"), "1024 * (step > 0)"),
    "full_tokens": "2700 + 300 * step",
    "full_cached_tokens": "(2400 + 300 * step) * (step > 0)",
    "output_tokens": "20 + n * 17 % 200",
    "llm_input_tokens": "400 * (n % 13 = 0)",
    "new_turn": "n % 3 > 0",
    "compaction": "n % 7 = 0",
    "fallback": "n % 15 = 1",
    "cache_hit": "n % 50 = 0",
    "latency_ms": "400 + n % 900",
}


def fill(log, rows, size):
    values = ", ".join(COLUMNS.get(column.name, "0") for column in CALLS.c)
    statements = [
        "PRAGMA cache_size = -400000",
        "WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :rows) "
        f"INSERT INTO {CALLS.name} SELECT {values} "
        "FROM (SELECT n, n / :size AS session, n % :size AS step FROM numbers)",
        f"INSERT INTO {NAMES.name} SELECT DISTINCT session_key, 's-' || session_key, 'u-' || session_key "
        f"FROM {CALLS.name}",
    ]
    for table in (DAYS, SESSIONS):
        keys = ", ".join(f"CAST(time / {DAY} AS INT)" if key.name == "day" else key.name for key in table.primary_key)
        sums = ", ".join({"calls": "count(*)", "errors": "0"}.get(name, f"sum({name})") for name in SUMS)
        statements.append(f"INSERT INTO {table.name} SELECT {keys}, {sums} FROM {CALLS.name} GROUP BY {keys}")
    with log.connect() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement, {"rows": rows, "size": size, "today": int(time.time() // DAY)})
        connection.commit()


def dashboard(options, folder):
    path = options.keep or folder / "usage.db"
    if not path.exists():
        with closing(UsageLog(path)) as log:
            fill(log, options.rows, options.session_calls)
    with closing(UsageLog(path)) as log, socket.create_server(("127.0.0.1", 0)) as listener:
        report = Report(log, Prices())
        report.unpriced()
        server = uvicorn.Server(uvicorn.Config(build(report), log_level="warning"))
        (thread := threading.Thread(target=server.run, args=[[listener]])).start()
        calls = f"{report.total().calls:,}"
        routes = ["", "api/overview", "api/overview?days=30", "api/sessions", "api/sessions?days=30"]
        try:
            for route in [*routes, "api/sessions?search=s-", "api/sessions?search=u-1", "api/calls?key=1"]:
                timings = [timed(f"http://127.0.0.1:{listener.getsockname()[1]}/{route}") for _ in range(5)]
                clock, cpu = (round(max(column), 2) for column in zip(*timings, strict=True))
                yield {"Route": f"`/{route}`", "Calls in the log": calls, "Seconds": clock, "CPU seconds": cpu}
        finally:
            server.should_exit = True
            thread.join()


def timed(url):
    clock, cpu = time.perf_counter(), time.process_time()
    with urllib.request.urlopen(url) as answer:
        answer.read()
    return time.perf_counter() - clock, time.process_time() - cpu


def copy_of(messages, copy):
    """JSON stays JSON, so that tool results are trimmed as they were."""
    padded = [{**one, "content": one["content"] + " " * copy} if one.get("content") else one for one in messages]
    return [{**one, "content": f"({copy}) {one['content']}"} if one["role"] == "user" else one for one in padded]


def audit(options, folder):
    for copies in (1, 10):
        with (path := folder / "log.jsonl").open("w") as file:
            for messages in (copy_of(one.messages, n) for n in range(copies) for one in read_log(options.transcripts)):
                replies = [at for at, message in enumerate(messages) if message["role"] == "assistant"]
                for end in replies if options.requests else [None]:
                    print(json.dumps({"messages": messages[:end]}), file=file)
        start, command = time.perf_counter(), [Path(sys.executable).with_name("statecard"), "audit", path, "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            calls = json.load(process.stdout)["calls"]
            used = os.wait4(process.pid, 0)[2]
        yield {
            "Log, MB": round(path.stat().st_size / 1e6, 1),
            "Calls": f"{calls:,}",
            "Seconds": round(time.perf_counter() - start, 1),
            "CPU seconds": round(used.ru_utime + used.ru_stime, 1),
            "Peak MB": round(used.ru_maxrss / 1024),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    (own := commands.add_parser("dashboard")).set_defaults(run=dashboard)
    own.add_argument("--rows", type=int, default=1_000_000)
    own.add_argument("--session-calls", type=int, default=10)
    own.add_argument("--keep", type=Path, help="Keep the log in this file, or use the one that is there.")
    (own := commands.add_parser("audit")).set_defaults(run=audit)
    own.add_argument("transcripts", type=Path)
    own.add_argument("--requests", action="store_true", help="Log each call as a request of its own.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        publish_speed(options.run.__name__, options.run(options, Path(folder)))


if __name__ == "__main__":
    main()
