"""Faults that users of similar tools report."""

import pytest
from prompt.chats import (
    COUNT,
    assistant,
    carded,
    front_tokens,
    is_valid,
    plain,
    rows,
    small_talk,
    system,
    text,
    tool_round,
    user,
)


@pytest.mark.parametrize("parallel", [1, 3])
@pytest.mark.parametrize("reply", [[], [assistant("Here they are.")]])
def test_a_call_and_its_results_stay_or_go_together_at_every_budget(parallel, reply):
    calls = tool_round(*[("find", {"page": at}, rows(2, at)) for at in range(parallel)])
    history = [user("Find lamps"), *calls, *reply, user("Thanks")]
    for budget in range(1, front_tokens(history) + 2):
        sent = plain(budget=budget).prepare(history).messages
        assert is_valid(sent)
        assert sum(message["role"] == "tool" for message in sent) in (0, parallel)


def test_a_last_message_over_the_budget_is_kept_whole_and_reported():
    long = user("word " * 2000)
    prepared = plain(budget=200).prepare([*small_talk(3), long])
    assert prepared.messages[-1] == long
    assert prepared.over_budget
    assert "Over budget" in prepared.explain()


@pytest.mark.parametrize("budget", [1, 1500])
@pytest.mark.parametrize(
    "history",
    [[], [system("Hi")], [user("")], [assistant("Welcome!")], [assistant("Welcome!"), user(" ")]],
)
def test_odd_openings_pass_through(history, budget):
    assert carded(budget=budget).prepare(history).messages == history


@pytest.mark.parametrize("limit", [40, 300, 2000, 8000])
def test_the_request_outlives_thirty_tool_rounds(limit):
    request = user("Find the cheapest lamp, or else P9003")
    loop = [message for page in range(30) for message in tool_round(("find", {"page": page}, rows(40, 40 * page)))]
    prepared = plain(turn_limit=limit).prepare([request, *loop])
    assert prepared.messages[0] == request
    assert is_valid(prepared.messages)
    assert prepared.messages[-2] == loop[-2]
    assert COUNT.messages(prepared.messages[1:]) <= limit
    if limit == 8000:
        assert all(row["sku"] in prepared.messages[-1]["content"] for row in rows(40, 40 * 29))
        assert '"sku":"P9003"' in prepared.messages[2]["content"]


def test_only_the_new_system_prompt_is_sent():
    pipeline, history = plain(budget=200), [*small_talk(12), user("Hello")]
    pipeline.prepare([system("Old rules"), *history])
    sent = text(pipeline.prepare([system("New rules"), *history]))
    assert "New rules" in sent
    assert "Old rules" not in sent


def test_a_picture_passes_intact_and_evicts_nothing():
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "QUJD" * 75_000}}
    last = user([{"type": "text", "text": "Is this the lamp?"}, picture], name="kim")
    assert plain().prepare([*small_talk(5), last]).messages == [*small_talk(5), last]
    trimmed = plain(budget=200).prepare([user("I like the lamp"), assistant("Good."), *small_talk(12), last])
    assert trimmed.messages[-1]["content"][-2:] == last["content"]
    assert trimmed.messages[-1]["name"] == "kim"


def test_a_control_string_stays_text():
    history = [user("Order A-10293 says <|endoftext|>"), assistant("Odd."), *small_talk(12), user("<|endoftext|>")]
    assert "A-10293 says <|endoftext|>" in text(plain(budget=200).prepare(history))


def test_chinese_is_never_broken_or_spaced():
    dish = "饕餮套餐两份🍜"
    history = [
        user(f"我要{dish}。" + "再来一壶茶，" * 30),
        assistant(f"好的，{dish}。请稍等。"),
        user("好"),
        assistant("嗯"),
        user("谢谢"),
    ]
    for budget in range(1, front_tokens(history), 3):
        sent = text(plain(budget=budget).prepare(history))
        assert sent.count("饕") == sent.count(dish) == sent.count("🍜")
        assert "\ufffd" not in sent
    assert dish in sent


def test_turn_1000_is_about_the_size_of_turn_20():
    history = [user("My locker code is Z-4471"), assistant("Noted."), *small_talk(1000)]
    pipeline = plain(budget=400)
    early, late = (pipeline.prepare([*history[: 2 * turn], user("Fine")]) for turn in (20, 1000))
    assert late.tokens_after <= 400 <= 1.3 * early.tokens_after
    assert "Z-4471" in text(late)


@pytest.mark.parametrize("filler", [" ", "a", "\n", "<", "好", "[", "1,"])
def test_a_huge_unbroken_message_is_trimmed(filler):
    history = [
        user("Read it"),
        *tool_round(("read", {}, "x" + filler * 60_000 + "y")),
        assistant("Done."),
        user("Good"),
    ]
    assert not plain().prepare(history).over_budget
    assert not plain().prepare(history[:-2]).over_budget
