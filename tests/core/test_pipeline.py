import asyncio
import copy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from core.scripted import SHOP, Scripted, assistant, calls, result, sent, shop, user, values
from hypothesis import given
from hypothesis import strategies as st

from statecard.errors import InputError
from statecard.pipeline import Pipeline
from statecard.prefixes import Prefixes
from statecard.scribe import Scribe

SYSTEM = {"role": "system", "content": "Sample: size=S"}
MONDAY, FRIDAY = datetime(2025, 1, 20, 10), datetime(2025, 1, 24, 10)
EXCHANGES = st.sampled_from(
    [
        [user("@order size=L"), assistant("Large it is. Anything else that I can do for you today?")],
        [user("day=tomorrow")],
        [user("day=tomorrow", timestamp="2025-01-01T09:00:00"), assistant("Fine.")],
        [user("?size=S and do not ring the bell"), calls(("c", "get_order", "{}")), result('{"order_id": "A-1"}')],
        [user([{"type": "text", "text": "item=coat"}]), assistant("A coat.")],
        [user([{"type": "text", "text": "item=scarf"}]), SYSTEM],
    ]
)


def chat(turns, name=""):
    return [m for n in range(turns) for m in (user(f"item={name}thing{n}"), assistant(f"Noted thing {n}."))]


@given(st.lists(st.tuples(st.lists(EXCHANGES, max_size=5), st.sampled_from([MONDAY, FRIDAY])), max_size=4))
def test_caches_change_only_the_speed(requests):
    warm = shop(budget=80)
    for exchanges, now in requests:
        history = [message for exchange in exchanges for message in exchange]
        for end in range(len(history)):
            warm.prepare(history[:end], now=now)
        ours, fresh = warm.prepare(history, now=now), shop(budget=80).prepare(history, now=now)
        assert (ours.messages, ours.card) == (fresh.messages, fresh.card)


@pytest.mark.parametrize("now", [None, MONDAY])
def test_each_message_is_read_once(now):
    pipeline, history = shop(), chat(20)
    for end in [*range(len(history)), len(history) - 1]:
        pipeline.prepare([{"role": "system", "content": f"Call {end}"}, *copy.deepcopy(history[:end])], now=now)
    assert [heard.text for heard in pipeline.scribe.extractor.heard] == [m["content"] for m in history[::2]]


def test_now_dates_the_newest_message_alone():
    pipeline, history = shop(), [user("day=tomorrow")]
    assert values(pipeline.prepare(history, now=MONDAY).card) == {"day": "2025-01-21"}
    assert values(pipeline.prepare(history, now=FRIDAY).card) == {"day": "2025-01-25"}
    assert values(pipeline.prepare([*history, assistant("OK"), user("hi")], now=FRIDAY).card) == {"day": "tomorrow"}
    stamped = [user("day=tomorrow", timestamp="2025-01-20T00:30:00+08:00")]
    assert values(pipeline.prepare(stamped, now=FRIDAY).card) == {"day": "2025-01-21"}


def test_the_clock_is_read_in_the_schemas_time_zone():
    pipeline = shop(domain=SHOP.model_copy(update={"timezone": "Asia/Shanghai"}))
    pipeline.prepare([user("day=tomorrow")])
    assert (
        pipeline.scribe.extractor.heard[0].now.utcoffset() == MONDAY.astimezone(ZoneInfo("Asia/Shanghai")).utcoffset()
    )


def test_the_extractor_is_told_what_a_message_answers():
    pipeline = shop()
    lookup = {**calls(("c", "get_order", "{}")), "content": "One moment."}
    pipeline.prepare(
        [assistant("Hi."), user("a"), lookup, result("x"), SYSTEM, assistant("Size?"), user("b"), user("c")]
    )
    heard = [(u.turn, u.asked, u.asked_turn, u.follows_user) for u in pipeline.scribe.extractor.heard]
    assert heard == [(1, "Hi.", 0, False), (5, "One moment.\nSize?", 4, False), (6, "One moment.\nSize?", 4, True)]


def test_nothing_is_shared_with_the_caller():
    pipeline = shop()
    history = [SYSTEM, user([{"type": "text", "text": "size=L"}]), calls(("c", "f", "{}")), result("x")]
    original = copy.deepcopy(history)
    first = pipeline.prepare(history)
    assert history == original
    first.messages[1]["content"][0]["text"] = first.messages[2]["tool_calls"][0]["id"] = "spoilt"
    history[1]["content"][0]["text"] = "size=M"
    assert pipeline.prepare(original).messages == original
    assert values(pipeline.prepare(history).card) == {"size": "M"}


@pytest.mark.parametrize("history", [[], [SYSTEM], [user("")], [assistant("Hello!")], [SYSTEM, user("hello")]])
def test_the_smallest_histories_pass_and_the_system_prompt_fills_nothing(history):
    for pipeline in (shop(), Pipeline.from_yaml()):
        prepared = pipeline.prepare(history)
        assert (prepared.messages, prepared.card.entities) == (history, {})
        assert prepared.explain()


def test_only_the_new_system_prompt_is_sent():
    pipeline, new = shop(), {"role": "system", "content": "New rules"}
    pipeline.prepare([SYSTEM, user("a")])
    assert pipeline.prepare([new, user("a"), assistant("b"), user("c")]).messages[:2] == [new, user("a")]


def test_a_failed_extractor_means_raw_text_and_a_named_failure():
    prepared = shop().prepare([user("@order size=L"), assistant("OK"), user("crash my secret")])
    assert prepared.fallback and prepared.failures == ("extractor: RuntimeError",)
    assert (prepared.card.intent, values(prepared.card)) == ("order", {"size": "L"})
    assert "crash my secret" in sent(prepared) and "secret" not in prepared.explain()


def test_explain_says_what_was_read_and_masks_sensitive_values():
    prepared = shop().prepare([user("@order size=L email=kim@b.co no bell")])
    text = prepared.explain()
    assert 'set shop.size = "L"' in text and "Fallback to raw text" in text and '"email":"***"' in text
    assert "kim@" not in text and "kim@" not in repr(prepared)
    assert (prepared.confidence_right, prepared.confidence) == (0.9, pytest.approx(0.18))


def test_threads_and_coroutines_get_what_one_caller_would():
    pipeline, histories = shop(budget=120), [chat(n % 12 + 1, str(n % 3))[:-1] for n in range(60)]
    expected = [shop(budget=120).prepare(history).messages for history in histories]
    with ThreadPoolExecutor(8) as pool:
        assert [prepared.messages for prepared in pool.map(pipeline.prepare, histories)] == expected
    assert asyncio.run(pipeline.aprepare(histories[-1])).messages == expected[-1]


def test_the_cache_is_bounded_and_keeps_the_history_in_use():
    extractor = Scripted()
    prefixes = Prefixes(Scribe([SHOP], extractor), capacity=50_000)

    def reads(history):
        extractor.heard.clear()
        prefixes.read(history, None)
        return len(extractor.heard)

    assert [reads(chat(2, "a")), reads(chat(2, "a"))] == [2, 0]
    assert [reads(chat(100, "b")), reads(chat(101, "b")), reads(chat(2, "a"))] == [100, 1, 2]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"budjet": 5}, "Did you mean 'budget'"),
        ({"budget": 0}, "budget"),
        ({"threshold": 2}, "from 0 to 1"),
        ({"store": "mysql://root:hunter2@db/chat"}, "not the address of a store"),
        ({"store": "redis://:hunter2@db:port"}, "not the address of a store"),
        ({"store": "sqlite://chat.db"}, "sqlite:///relative.db"),
        ({"store": "sqlite://", "retention": 30}, "timedelta"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(InputError, match=words) as caught:
        Pipeline.from_yaml(**options)
    assert "hunter2" not in str(caught.value)


def test_a_schema_with_nothing_to_fill_loads_no_reader_and_no_store(tmp_path):
    (tmp_path / "bare.yaml").write_text("name: bare")
    code = (
        "import sys; from statecard.pipeline import Pipeline;"
        "Pipeline.from_yaml('bare.yaml').prepare([{'role': 'user', 'content': 'hi'}]);"
        "assert not {'onnxruntime', 'sqlalchemy', 'redis'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


def test_recall_gives_the_exact_words_with_or_without_a_session():
    chat = [user("The gate code is 4471."), *[assistant("We open at nine. " * 40), user("I see.")] * 3]
    pipeline = Pipeline.from_yaml(budget=200, store="sqlite://")
    session = pipeline.session("s-1")
    session.prepare(chat)
    assert "The gate code is 4471." in pipeline.recall(chat, "gate code")
    assert "The gate code is 4471." in session.recall("gate code")
