import csv
import io
from contextlib import closing
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from statecard.cli.app import build
from statecard.errors import InputError
from statecard.usage.log import UsageLog
from statecard.usage.prices import Price, Prices
from statecard.usage.record import Usage
from statecard.usage.report import Report

NOON = datetime(2025, 1, 20, 12, tzinfo=UTC).timestamp()
PRICES = Prices(["big=10,40,1", "small=1,2"])


def call(day=0, sent=(1000, 0), full=(3000, 0), **fields):
    counts = dict(zip(("input_tokens", "cached_tokens"), sent, strict=True))
    counts |= {"short_tokens": sent[0], "short_cached_tokens": sent[1]}
    counts |= {"full_tokens": full[0], "full_cached_tokens": full[1], "output_tokens": 100}
    return Usage(time=NOON + 86_400 * day, **{"model": "big", **counts, **fields})


@pytest.fixture
def log(tmp_path):
    with closing(UsageLog(tmp_path / "usage.db")) as log:
        yield log


def usage(log, *arguments):
    return CliRunner().invoke(build(), ["usage", log.engine.url.database, *arguments], catch_exceptions=False).output


def test_cost_and_saving_follow_each_models_price_and_count_the_llm_tier(log):
    log.write([call(llm_model="small", llm_input_tokens=500, llm_output_tokens=50), call(model="small")])
    totals = Report(log, PRICES).total()
    assert totals.cost * 1e6 == pytest.approx((10_000 + 4000 + 600) + (1000 + 200))
    assert totals.saving * 1e6 == pytest.approx((20_000 - 600) + 2000)


def test_the_saving_is_negative_where_trimming_cost_a_cache_hit(log):
    log.write([one := call(full=(3000, 2900))])
    totals = Report(log, PRICES).total()
    assert totals.saved_tokens == pytest.approx(one.saving()) and totals.saving < 0
    assert "-$0.0061" in usage(log, "--price", "big=10,40,1")


def test_what_shadow_mode_would_save_is_never_counted_as_saved(log):
    log.write([call(mode="shadow", input_tokens=3000)])
    totals = Report(log, PRICES).total()
    assert (totals.saving, totals.saved_tokens, totals.shadow_saving) == (0, 0, pytest.approx(0.02))
    row = next(line for line in usage(log, "--price", "big=10,40").splitlines() if line.startswith("total"))
    assert row.split()[7:10] == ["$0.0340", "$0.00", "$0.0200"]


def test_a_model_with_no_price_is_named_and_never_priced_at_nothing(log):
    log.write([call(), call(model="house-model")])
    report = Report(log, PRICES)
    assert {group.name: group.totals.cost is None for group in report.groups("model")} == {
        "big": False,
        "house-model": True,
    }
    assert (report.unpriced(), report.total().unpriced_calls) == (["house-model"], 1)
    assert "leaves out big, house-model" in usage(log)


CALLS = st.builds(
    call,
    day=st.integers(0, 3),
    sent=st.tuples(st.integers(10, 999), st.integers(0, 10)),
    session=st.sampled_from([None, "a", "b"]),
    user=st.sampled_from([None, "kim"]),
    model=st.sampled_from(["big", "small"]),
    intent=st.sampled_from(["", "shop.退货"]),
    mode=st.sampled_from(["trimmed", "shadow"]),
)


@settings(max_examples=15)
@given(st.lists(CALLS, min_size=1, max_size=12))
def test_every_grouping_adds_up_to_the_calls_of_the_period(tmp_path_factory, calls):
    with closing(UsageLog(tmp_path_factory.mktemp("log") / "usage.db")) as log:
        log.write(calls)
        report = Report(log, PRICES, date(2025, 1, 21), date(2025, 1, 22))
        expected = sum(each.input_tokens for each in calls if NOON < each.time < NOON + 3 * 86_400)
        for by in ("day", "session", "model", "intent"):
            for limit in (None, 50):
                groups = [group.totals for group in report.groups(by, limit)]
                assert sum(totals.input_tokens for totals in groups) == expected
                assert sum(totals.cost for totals in groups) == pytest.approx(report.total().cost or 0)


def test_sessions_are_ranked_searched_and_averaged(log):
    log.write([call(session="a_1", user="kim"), call(session="ab1"), call(session="ab1", model="small"), call()])
    report = Report(log, PRICES)
    names = {search: [group.name for group in report.largest_sessions(1, search)] for search in ("", "a_", "kim", "%")}
    assert names == {"": ["ab1"], "a_": ["a_1"], "kim": ["a_1"], "%": []}
    assert report.tokens_per_session() == {"2025-01-20": 1650}


def test_csv_keeps_text_as_text_and_numbers_as_numbers(log, tmp_path):
    names = ["=1+1", "+86138", "-2", "@SUM(A1)", " =1", "\t=1", "＝1", "0012", "1234567890123456789"]
    log.write([call(session=name, user='客户,"甲"', full=(3000, 2900)) for name in [*names, "s-1"]])
    usage(log, "--by", "session", "--csv", str(out := tmp_path / "out.csv"))
    rows = list(csv.DictReader(io.StringIO(out.read_text("utf-8-sig"))))
    assert {row["session"] for row in rows} == {*(f"'{name}" for name in names), "s-1"}
    assert {(row["user"], row["saved_tokens"], row["cost"]) for row in rows} == {('客户,"甲"', "-610.0", "")}


def test_the_table_keeps_control_characters_out_and_says_when_rows_are_left_out(log):
    log.write([call(model="a\x1b[2J\n[red]"), call(model="b", sent=(1, 0))])
    text = usage(log, "--by", "model", "--limit", "1")
    assert r"a\x1b[2J\n[red]" in text and "--limit" in text


def test_a_mistyped_log_is_not_made_and_an_export_never_replaces_the_log(log, tmp_path):
    with pytest.raises(InputError, match="no such usage log"):
        CliRunner().invoke(build(), ["usage", f"sqlite:///{tmp_path}/typo.db"], catch_exceptions=False)
    assert not (tmp_path / "typo.db").exists()
    with pytest.raises(InputError, match="not a CSV"):
        usage(log, "--csv", log.engine.url.database)


def test_list_prices_are_found_offline_and_overridden():
    listed = Prices().of("gpt-4o")
    assert 0 < listed.cached < listed.input < listed.output
    assert Prices().of("openai/GPT-4o") == listed
    assert Prices().of("claude-sonnet-4-5").written > Prices().of("claude-sonnet-4-5").input
    own = Prices(["GPT-4o=1,2", "*=3,4,0.5"])
    assert (own.of("gpt-4o"), own.of("house-model")) == (Price(1, 2, 1, 1), Price(3, 4, 0.5, 3))


@pytest.mark.parametrize("text", ["gpt-4o", "gpt-4o=1", "=1,2", "a=1,-2", "a=nan,1", "a=1,x"])
def test_a_price_that_cannot_be_read_is_an_error(text):
    with pytest.raises(InputError, match="--price"):
        Prices([text])
