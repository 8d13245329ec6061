"""Each choice that the caller has."""

import json
import re

import pytest
from prompt.chats import COUNT, assistant, carded, front_tokens, plain, rows, small_talk, text, tool_round, user

from statecard.errors import InputError
from statecard.prompt.knowledge import Knowledge
from statecard.prompt.settings import Sections, Settings

SHORT = [user("item=coat"), assistant("Which size?"), user("size=L"), assistant("Anything else?"), user("No")]
KNOWN = Knowledge({"email": "kim@example.com"}, {"tier": "gold"}, ("2025-01-02: complained about a late parcel",))


def section(prepared, tag):
    found = re.search(f"<{tag}>(.*)</{tag}>", text(prepared), re.DOTALL)
    return found[1].strip() if found else ""


@pytest.mark.parametrize(
    "wrong",
    [
        {"budget": 0},
        {"budget": "512"},
        {"budget": True},
        {"grace": -1},
        {"cache_price": 2},
        {"method": "five"},
        {"sections": 3},
    ],
)
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(InputError, match=f"^{next(iter(wrong))}: "):
        Settings(**wrong)


def test_granularity():
    assert carded().prepare(SHORT).messages == SHORT
    always = carded(granularity="card").prepare(SHORT)
    assert json.loads(section(always, "card"))["shop"] == {"item": "coat", "size": "L"}
    assert "size=L" not in text(always)
    for prepared in (
        carded(granularity="summary").prepare(SHORT),
        carded(granularity="raw", budget=500).prepare([*SHORT[:-1], *small_talk(20), user("No")]),
    ):
        assert "user: size=L" in section(prepared, "summary")
        assert not section(prepared, "card")


def test_rewrite_replaces_only_a_confident_newest_message():
    pipeline = carded(rewrite=True)
    *older, newest = pipeline.prepare(SHORT[:3]).messages
    assert older == SHORT[:2]
    assert json.loads(newest["content"]) == {"intent": "shop.buy", "set": {"size": "L"}}
    assert pipeline.prepare([user("size=L, no rush")]).messages == [user("size=L, no rush")]


def test_compaction_can_be_switched_off():
    history = [user("Lamps"), *tool_round(("find", {}, rows(9)))]
    assert plain(compact_tools=False).prepare(history).messages == history
    assert plain().prepare(history).tokens_after < 0.7 * COUNT.messages(history)


def test_the_baselines_keep_the_newest_or_the_richest_turns():
    rich = "Quartz, basalt, granite, marble, slate, pumice, obsidian, shale, gneiss, flint and chalk line my shelves, "
    rich += "beside fossils, shells, feathers, maps, compasses, lenses, hammers, chisels, brushes, labels and jars."
    history = [*small_talk(2), user(rich), assistant("Lovely."), *small_talk(20), user("Fine.")]
    window = plain(budget=250, method="window").prepare(history).messages
    assert window[1:] == history[-len(window) + 1 :]
    assert len(window) > 6
    assert rich in text(plain(budget=250, method="five-step").prepare(history))


def test_each_section_stays_under_its_budget():
    history = [user("place=Roma"), assistant("Yes?"), *SHORT[:-1], *small_talk(60), user("What about chess?")]
    limits = {"card": 14, "summary": 60, "recalled": 50}
    prepared = carded(budget=900, sections=Sections(**limits)).prepare(history)
    assert all(0 < COUNT.text(section(prepared, tag)) <= limit for tag, limit in limits.items())


def test_an_intent_overrides_the_budgets():
    pipeline, history = carded(budget=100, output_budget=500), small_talk(10)
    usual, refund = (pipeline.prepare([*history, user(said)]) for said in ("item=coat", "A refund"))
    assert (usual.output_budget, refund.output_budget) == (500, 77)
    assert usual.tokens_after <= 100 < refund.tokens_after == refund.tokens_before


def test_finished_tasks_leave_the_card_first_and_come_back_when_mentioned():
    place, item = "Trattoria-" + "-".join("abcdefghijklmnop"), "coat-" + "-".join("abcdefghijklmnop")
    history = [
        user(f"place={place} guests=4"),
        assistant("Booked."),
        user(f"item={item}"),
        assistant("Yes."),
        user("size=L"),
        assistant("Yes."),
    ]
    pipeline = carded(granularity="card", sections=Sections(card=64 if COUNT.estimated else 45))
    assert list(json.loads(section(pipeline.prepare([*history, user("size=M")]), "card"))) == ["shop"]
    assert place in section(pipeline.prepare([*history, user("guests=5")]), "card")


def test_the_ladder_uses_grace_and_then_asks_the_user():
    history = [*SHORT[:3], assistant("Fine."), user("Go on"), assistant("Terms apply. " * 80), user("Go ahead")]
    tight = carded(budget=100).prepare(history)
    assert tight.over_budget
    assert tight.needs_confirmation.endswith("Could you confirm the item, size?")
    eased = carded(budget=100, grace=300).prepare(history)
    assert (eased.over_budget, eased.needs_confirmation) == (False, None)
    assert '"item":"coat"' in text(eased)
    assert front_tokens(eased.messages) <= 400
    assert "确认" in plain(budget=100).prepare([*history[:-1], user("好的，就这样办")]).needs_confirmation


def test_the_value_score_drops_the_history_only_for_a_turn_that_stands_alone():
    pipeline, history = plain(value_threshold=0.3), small_talk(3)
    alone = user("How does a jet engine produce thrust?")
    assert pipeline.prepare([*history, alone]).messages == [alone]
    for said in ("Why is that?", "Yes", "Recommend a book about gardening"):
        assert pipeline.prepare([*history, user(said)]).messages == [*history, user(said)]


@pytest.mark.parametrize(("exchanges", "budget"), [(0, 1500), (1, 1500), (20, 300), (70, 1500)])
def test_knowledge_from_outside_is_sent_whether_or_not_the_history_fits(exchanges, budget):
    pipeline = plain(budget=budget)
    turns = pipeline.prepare([*small_talk(exchanges), user("Hello")]).prompt.turns
    prompt = pipeline.composer.compose([], turns, KNOWN)
    assert (
        '<profile>{"email":"kim@example.com"}</profile>\n<state>{"tier":"gold"}</state>'
        in prompt.messages[0]["content"]
    )
    assert "late parcel" in prompt.messages[-1]["content"]
    assert {message["role"] for message in prompt.messages[::2]} == {"user"}


def test_knowledge_never_breaks_the_budget():
    for budget in range(60, 200, 3):
        pipeline = plain(budget=budget)
        for history in (small_talk(0), small_talk(3)):
            turns = pipeline.prepare([*history, user("What about chess?")]).prompt.turns
            assert pipeline.composer.compose([], turns, KNOWN).tokens_after <= budget
