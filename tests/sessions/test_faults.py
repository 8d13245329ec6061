"""Killed workers, racing writers, and stores that are down, full or corrupt."""

import json
import multiprocessing
import random
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from core.scripted import shop

from statecard.errors import StoreError
from statecard.store.open import open_store

EVAL = Path(__file__).parents[2] / "eval"


def texts(store):
    return [message["content"] for message in shop(store).session("s").history()]


@pytest.mark.parametrize("urls", ["sqlite", "redis", "postgres"], indirect=True)
def test_no_acknowledged_turn_is_lost_or_doubled(urls):
    code = "import json, sys, stores as s; print(json.dumps([s.kills(sys.argv[1], 4), s.writers(sys.argv[1], 4, 6)]))"
    done = subprocess.run([sys.executable, "-c", code, urls[0]], cwd=EVAL, capture_output=True, text=True)
    assert not done.stderr
    kills, writers = json.loads(done.stdout)
    assert (kills["mid_write"], kills["lost"], kills["doubled"]) == (4, 0, 0)
    assert writers == {"turns": 24, "lost": 0, "doubled": 0, "errors": 0}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_store_that_was_used_before_a_fork_serves_both_processes(connect):
    session = shop(store := connect()).session("s")
    session.record("before")
    child = multiprocessing.get_context("fork").Process(target=lambda: [session.record("child") for _ in range(20)])
    child.start()
    session.record("parent")
    store.close()
    child.join()
    assert Counter(texts(connect())) == {"before": 1, "parent": 1, "child": 20}


def survives(store, spoil, mend, words):
    session = shop(store).session("s")
    session.prepare("acknowledged")
    spoil()
    try:
        with pytest.raises(StoreError, match=words) as caught:
            session.prepare("private " * 5000)
    finally:
        mend()
    assert "private" not in str(caught.value)
    session.prepare("later")
    assert texts(store) == [m["content"] for m in session.history()] == ["acknowledged", "later"]
    store.close()


@pytest.mark.parametrize("name", ["redis", "postgres"])
def test_a_server_that_is_down(name, request):
    server = request.getfixturevalue(name)
    survives(open_store(server.url), server.stop, server.start, f"127.0.0.1:{server.port}.*is running")


def test_a_full_redis(redis):
    with redis.connect() as client:
        spoil, mend = (lambda size=size: client.config_set("maxmemory", size) for size in (1, 0))
        survives(open_store(redis.url), spoil, mend, "maxmemory")


def test_a_full_postgres(postgres):
    refuse = """
        CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER refuse BEFORE INSERT ON statecard_records EXECUTE FUNCTION refuse()"""
    with postgres.connect() as admin:
        spoil, mend = (lambda sql=sql: admin.execute(sql) for sql in (refuse, "DROP FUNCTION refuse CASCADE"))
        survives(open_store(postgres.url), spoil, mend, "disk_full")


def test_a_full_sqlite(tmp_path):
    store = open_store(f"sqlite:///{tmp_path}/chat.db")

    def limit(pages):
        with store._connection() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count={pages}")

    survives(store, lambda: limit(1), lambda: limit(10**6), "disk is full")


def test_a_file_that_is_no_database_is_left_as_it_is(tmp_path):
    (file := tmp_path / "notes.db").write_text("my notes " * 200)
    for path, words in ((file, "not a database"), (tmp_path / "no" / "chat.db", "unable to open")):
        with pytest.raises(StoreError, match=words):
            texts(open_store(f"sqlite:///{path}"))
    assert file.read_text() == "my notes " * 200


@pytest.mark.parametrize("urls", ["sqlite", "redis", "postgres"], indirect=True)
@pytest.mark.parametrize(
    ("damage", "words"), [('{"kind":"mess', "corrupt"), (None, "records are missing"), ('{"v":2}', "Upgrade")]
)
def test_a_bad_record_is_an_error_and_does_not_stop_forgetting(urls, connect, request, damage, words):
    shop(connect()).session("s", user="kim").prepare("hello")
    if urls[0].startswith("redis"):
        with request.getfixturevalue("redis").connect() as client:
            [key] = client.keys("statecard:log:session:*")
            client.hset(key, "1", damage) if damage else client.hdel(key, "1")
    else:
        is_file = urls[0].startswith("sqlite")
        admin = sqlite3.connect(urls[0][10:]) if is_file else request.getfixturevalue("postgres").connect()
        change = f"UPDATE statecard_records SET record = '{damage}'" if damage else "DELETE FROM statecard_records"
        with closing(admin):
            admin.execute(f"{change} WHERE position = 1")
            admin.commit()
    pipeline = shop(connect())
    with pytest.raises(StoreError, match=words):
        pipeline.session("s", user="kim")
    pipeline.forget(user="kim")
    assert pipeline.sessions.find() == []


def test_the_cache_in_front_changes_only_the_speed(postgres, redis):
    with closing(open_store(postgres.url, redis.url)) as store, closing(open_store(postgres.url)) as direct:
        session = shop(store).session("s")
        session.prepare("one")
        with redis.connect() as client:
            assert [1790 < client.ttl(key) <= 1800 for key in client.keys("statecard:log:session:*")] == [True]
        shop(direct).session("s").prepare("behind its back")
        assert texts(store) == ["one", "behind its back"]
        redis.stop()
        try:
            session.prepare("while it is down")
            with pytest.raises(StoreError):
                shop(store).forget(user="kim")
        finally:
            redis.start()
        session.prepare("four")
        with closing(open_store(redis.url)) as cache:
            assert texts(store) == texts(cache) == ["one", "behind its back", "while it is down", "four"]


def test_sqlite_keeps_no_trace_among_other_users_rows(tmp_path):
    pipeline, pick = shop(open_store(f"sqlite:///{tmp_path}/chat.db")), random.Random(0)
    names = [f"user-{number:02}" for number in range(40)]
    for _ in range(800):
        name = pick.choice(names)
        pipeline.session(f"of-{name}", user=name).record(name * pick.randrange(5, 200))
    for at, name in enumerate(pick.sample(names, len(names))):
        pipeline.forget(user=name)
        if at % 10 == 9:
            pipeline.sessions.purge()
        found = subprocess.run(["grep", "-rlaF", name, tmp_path], capture_output=True, text=True)
        assert found.returncode == 1, found.stdout
    assert (tmp_path / "chat.db").stat().st_mode & 0o077 == 0
