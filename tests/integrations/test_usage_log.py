import subprocess
import sys
import time

import pytest
import sqlalchemy as sa

from statecard.durable.erasure import Forgotten
from statecard.errors import StoreError
from statecard.usage.log import UsageLog
from statecard.usage.record import Usage
from statecard.usage.tables import DAYS, SESSIONS, STATE

WORKER = """
import sys
from statecard.usage.log import Usage, UsageLog
log = UsageLog(sys.argv[1])
for at in range(300):
    log.add(Usage(time=at, session=f"s{at % 7}", model="m", input_tokens=2))
    if at % 50 == 0:
        log.flush()
"""


def test_workers_that_start_and_exit_together_lose_no_call(tmp_path):
    workers = [subprocess.Popen([sys.executable, "-c", WORKER, tmp_path / "u.db"]) for _ in range(3)]
    assert [worker.wait() for worker in workers] == [0, 0, 0]
    log = UsageLog(tmp_path / "u.db")
    with log.connect() as connection:
        assert [connection.scalar(sa.func.sum(table.c.input_tokens).select()) for table in (DAYS, SESSIONS)] == [
            1800
        ] * 2
    assert len(list(log.read())) == 900


def test_a_call_comes_back_as_it_was_written(tmp_path):
    usage = Usage(time=1.5, session="会话", user="u", trace_id="t", model="m", retry=True, latency_ms=0.25, plan="[]")
    (log := UsageLog(f"sqlite:///{tmp_path}/u.db")).add(usage)
    assert list(log.read()) == [usage]


def test_forgetting_reaches_calls_that_another_worker_has_yet_to_write(tmp_path):
    log, other, start = UsageLog(tmp_path / "u.db"), UsageLog(tmp_path / "u.db"), time.time()
    log.write([Usage(time=start, session=f"session-{at}-", user=f"user-{at % 40}-") for at in range(2000)])
    for user in range(0, 40, 2):
        log.forget(Forgotten(f"user-{user}-"))
    other.write([Usage(time=start, session="session-0-", user="user-0-", trace_id="t")])
    files = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert [user for user in range(40) if f"user-{user}-".encode() in files] == list(range(1, 40, 2))
    assert sum(usage.user is None for usage in log.read()) == 1001


def test_a_callers_odd_text_holds_nothing_up(tmp_path):
    (log := UsageLog(tmp_path / "u.db")).add(Usage(time=1, session="a\0b", model="\ud83c" * 999))
    assert [(usage.session, len(usage.model)) for usage in log.read()] == [("ab", 200)]


def test_a_newer_format_is_refused(tmp_path):
    with UsageLog(tmp_path / "u.db").connect() as connection:
        connection.execute(STATE.update().values(version=99))
        connection.commit()
    with pytest.raises(StoreError, match="format 99"):
        UsageLog(tmp_path / "u.db")
