"""What every store promises."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from statecard.store.base import Cursor, Write

A, B = Cursor("session:a"), Cursor("memory:b")


@pytest.fixture
def store(connect):
    return connect()


def records(store, cursor):
    return list(store.read(cursor)[0].records)


def test_records_come_back_in_order_from_the_cursor_on(store, connect):
    first = Write(A, "kim", ['{"a":"饕餮🍜"}', *map(str, range(11))])
    assert store.read(A)[0].cursor == A
    assert store.write(first) and store.write(second := Write(first.after, "kim", ["last"]))
    whole, absent = connect().read(A, B)
    assert (whole.cursor, list(whole.records), absent.cursor) == (second.after, [*first.records, "last"], B)
    assert (records(store, first.after), records(store, second.after)) == (["last"], [])


def test_a_stale_write_changes_nothing_in_any_log(store):
    store.write(first := Write(A, "kim", ["1"]))
    store.write(Write(first.after, "kim", ["2"]))
    for stale in (A, first.after):
        assert not store.write(Write(B, "kim", ["x"]), Write(stale, "kim", ["3"]))
    assert (records(store, A), records(store, B)) == (["1", "2"], [])


def test_of_racing_writers_exactly_one_wins(connect):
    stores, cursor = [connect() for _ in range(4)], A
    for _ in range(2):
        with ThreadPoolExecutor(4) as pool:
            assert sum(pool.map(lambda store, at=cursor: store.write(Write(at, "kim", ["x"])), stores)) == 1
        cursor = stores[0].read(A)[0].cursor


def test_a_copy_of_a_replaced_or_erased_log_is_known_to_be_stale(store):
    store.write(first := Write(A, "kim", ["old"]))
    store.write(second := Write(first.after, "kim", ["new"], replace=True))
    assert records(store, first.after) == ["new"] and not store.write(Write(first.after, "kim", ["x"]))
    store.erase("kim")
    assert store.read(second.after)[0].cursor == A and not store.write(Write(second.after, "kim", ["x"]))


def test_scan_and_erase_keep_to_their_owner(store):
    store.write(Write(A, "kim", ["a", "a2"], flagged=True), Write(B, "kim", ["b"]))
    store.write(Write(Cursor("session:c"), "ann", ["c"]))

    def firsts(**filters):
        return sorted(record for log in store.scan("session:", **filters) for record in log.records)

    assert (firsts(), firsts(owner="ann"), firsts(flagged=True)) == (["a", "c"], ["c"], ["a"])
    store.erase("ann", A.name)
    store.erase("kim", B.name)
    assert (firsts(), records(store, B)) == (["a", "c"], [])
    store.erase("kim")
    assert (firsts(), firsts(flagged=True)) == (["c"], [])


def test_an_expired_log_is_gone_and_its_name_is_free(store):
    store.write(brief := Write(A, "kim", ["x"] * 5, lifetime=0.02), Write(B, "kim", ["kept"]))
    time.sleep(0.05)
    assert records(store, A) == list(store.scan("session:")) == []
    assert not store.write(Write(brief.after, "kim", ["y"])) and store.write(Write(A, "kim", ["z"]))
    store.purge()
    assert (records(store, A), records(store, B)) == (["z"], ["kept"])
    store.erase("kim")
    assert records(store, B) == []
