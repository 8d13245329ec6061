import json
import random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from statecard.card.state import Card, Value
from statecard.evaluate import methods
from statecard.evaluate.cards import Breakdown, Marker
from statecard.evaluate.facts import Fact
from statecard.evaluate.meter import Meter
from statecard.evaluate.moments import moments
from statecard.evaluate.run import evaluate
from statecard.evaluate.scorer import Plan
from statecard.evaluate.tally import Tally, Total
from statecard.labels import fold
from statecard.prompt.billing import billed
from statecard.prompt.settings import Settings


def user(text, **labels):
    return {"role": "user", "content": text, **labels}


def assistant(text, **labels):
    return {"role": "assistant", "content": text, **labels}


def tool_round(result, **labels):
    call = {"id": "c", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    return [assistant(None, tool_calls=[call], **labels), {"role": "tool", "tool_call_id": "c", "content": result}]


DIALOGUE = {
    "id": "d",
    "domains": [],
    "messages": [
        {"role": "system", "content": "Be brief."},
        user("My order is A-10293, from last week.", updates={"shop": {"order_id": ["A-10293"]}}),
        assistant("Which size? " * 20),
        user("Make it a large one.", updates={"shop": {"size": ["L", "large"]}}),
        *tool_round('{"status": "packed"}', needs=["A-10293", "large"]),
        assistant("It is packed.", needs=["packed"]),
    ],
    "probes": [{"content": "What did I say?", "needs": ["last week", "It is packed"]}],
}


def score(monkeypatch, trim, dialogues=(DIALOGUE,), budget=500):
    monkeypatch.setitem(methods.TRIMS, "trial", lambda history, budget, meter: trim(history))
    return evaluate(Plan((), methods.runs(["trial", "full"], [budget])), dialogues)


def test_figures_follow_from_what_was_sent(monkeypatch):
    forgetful, full = score(monkeypatch, lambda given: given if len(given) < 3 else [given[0], *given[2:]])["runs"]
    names = ("calls", "facts_kept", "needs_kept", "probes_kept", "invalid")
    assert [forgetful[name] for name in names] == [4, 0.667, 0.667, 0.5, 0]
    assert [full[name] for name in (*names, "tokens_ratio", "cached_cost_ratio")] == [4, 1, 1, 1, 0, 1, 1]
    assert forgetful["tokens_ratio"] == pytest.approx(forgetful["tokens_sent"] / full["tokens_sent"], abs=0.001)


def change_the_input(history):
    history[-1]["seen"] = True
    return history


@pytest.mark.parametrize(
    ("trim", "invalid"),
    [
        (lambda given: given[1:], 4),
        (lambda given: [message for message in given if message["role"] != "user"], 4),
        (lambda given: [message for message in given if message["role"] != "tool"], 2),
        (lambda given: [message for message in given if "tool_calls" not in message], 2),
        (lambda given: given[:4] if given[-1]["role"] == "tool" else given, 1),
        (lambda given: [*given[:-1], given[-1] | {"timestamp": "2025-01-20"}], 4),
        (change_the_input, 4),
    ],
)
def test_a_broken_request_is_counted(monkeypatch, trim, invalid):
    assert score(monkeypatch, trim)["runs"][0]["invalid"] == invalid


def test_only_the_last_exchange_may_be_larger_than_the_budget(monkeypatch):
    long = {**DIALOGUE, "messages": [user("Hello " * 40, intent=None), assistant("Hi"), user("Bye")], "probes": []}
    assert score(monkeypatch, lambda given: given, [long], budget=1)["runs"][0]["over_budget"] == 1
    assert score(monkeypatch, lambda given: given[-2:], [long], budget=1)["runs"][0]["over_budget"] == 0


def test_a_crash_is_counted_apart_and_quotes_no_text(monkeypatch):
    def fragile(history):
        if "secret" in str(history[-1]):
            raise KeyError(history[-1]["content"])
        return history

    bad = {"id": "bad", "domains": [], "messages": [user("fine", intent=None), user("a secret")]}
    result = score(monkeypatch, fragile, [bad, DIALOGUE])
    assert [(run["crashes"], run["calls"]) for run in result["runs"]] == [(1, 4), (0, 6)]
    assert result["crashed"][0]["dialogue"] == "bad" and result["crashed"][0]["error"].startswith("KeyError at ")
    assert "secret" not in json.dumps(result)


@pytest.mark.parametrize(
    ("spellings", "prompt", "kept"),
    [
        (["Boston"], '{"city": "Boston"}', True),
        (["Boston"], "want to fly into Boston", True),
        (["Boston"], "Boston", False),
        (["Boston"], '{"origin": "Boston"}', False),
        (["2"], '{"city": 2}', True),
        (["2"], '{"city": 25}', False),
        (["2"], "2 of us", False),
        (["a, b"], '{"city": ["a", "b"]}', True),
    ],
)
def test_a_fact_counts_under_its_name_or_among_its_words(spellings, prompt, kept):
    fact = Fact.of("city", spellings, [fold("We want to fly into Boston on Friday, 2 of us")])
    assert fact.is_in(fold(prompt)) is kept


def test_a_shared_prefix_is_cheap_only_from_the_minimum_on():
    def cost(*sizes, after):
        return billed([{"n": n} for n in sizes], [{"n": n} for n in after], lambda message: message["n"], Settings())

    assert cost(1000, 24, 50, after=(1000, 24)) == pytest.approx(152.4)
    assert cost(1000, 23, 50, after=(1000, 23)) == 1073
    assert cost(1, 2000, after=(2, 2000)) == 2001


def test_the_card_is_marked_turn_by_turn():
    turns = [
        (user("", intent="s.buy", updates={"s": {"size": ["L"]}}), "buy", {"size": "L"}, 0.9),
        (user("", intent="s.buy"), "buy", {"size": "L"}, 0.1),
        (user("", intent="s.buy", updates={"s": {"count": [2]}}), "buy", {"size": "L", "count": 3}, 0.8),
        (user("", intent="s.pay", updates={"s": {"size": None}}), "buy", {"count": 3}, 0.2),
    ]
    dialogue, tally, breakdown, faults = {"messages": [turn[0] for turn in turns]}, Tally(), Breakdown(), []
    marker = Marker(dialogue, tally, breakdown)
    for moment, (message, intent, values, sure) in zip(moments(dialogue), turns, strict=True):
        card = Card("s", intent, {"s": {name: Value(value, "", 1) for name, value in values.items()}})
        prepared = SimpleNamespace(card=card, confidence=sure, confidence_right=sure, fallback=sure < 0.5)
        faults.append([fault.kind for fault in marker.mark(prepared, moment, message)])
    assert faults == [[], [], ["wrong value"], ["wrong intent"]]
    assert tally.shares == {
        "card_precision": (3, 5),
        "card_recall": (3, 5),
        "joint_accuracy": (2, 4),
        "intent_accuracy": (3, 4),
        "confident_share": (2, 3),
        "confident_accuracy": (1, 2),
    }
    detail = breakdown.as_dict()
    assert detail["entities"]["s.count"] == {"held": 2, "true": 2, "right": 0}
    assert detail["confusions"] == [{"label": "s.pay", "card": "s.buy", "turns": 1}]
    assert [(point["share"], point["accuracy"]) for point in detail["coverage"]] == [
        (0.333, 1),
        (0.667, 0.5),
        (1, 0.333),
    ]


def figures(tallies):
    total = Total()
    for tally in tallies:
        total.add(tally)
    return total.figures()


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from([0.1, 0.5, 0.9]), st.booleans())))
def test_auroc_is_the_chance_that_a_right_turn_outranks_a_wrong_one(turns):
    turns = [*turns, (0.5, True), (0.1, False)]
    wins = [(a > b) + (a == b) / 2 for a, right in turns if right for b, other in turns if not other]
    assert figures([Tally(confidences=turns)])["confidence_auroc"] == pytest.approx(sum(wins) / len(wins), abs=6e-4)


@pytest.mark.parametrize("dialogues", [100, 2500])
def test_intervals_go_by_dialogue_however_many_turns_each_has(dialogues):
    outcomes = random.Random(1).choices([0, 50], k=dialogues)
    low, high = figures(Tally({"kept": (kept, 50)}) for kept in outcomes)["intervals"]["kept"]
    assert high - low == pytest.approx(2 * 1.96 * 0.5 / dialogues**0.5, rel=0.15)
    assert figures([Tally({"kept": (1, 2)})] * 2)["intervals"] == {}


TEXT = st.lists(st.sampled_from(["red", "coat", "order", "Friday"]), min_size=1, max_size=12).map(" ".join)


@settings(max_examples=10)
@given(st.lists(st.tuples(TEXT, st.booleans(), TEXT), min_size=1, max_size=6), st.integers(1, 120))
def test_baselines_send_valid_requests_within_the_budget(exchanges, budget):
    messages = [{"role": "system", "content": "Be brief."}]
    for asked, uses_tool, said in exchanges:
        messages += [user(asked, intent=None), *(tool_round(said) if uses_tool else []), assistant(said)]
    names = filter(methods.is_installed, ["langchain", "users-first", "hybrid", "entropy"])
    result = evaluate(Plan((), methods.runs(names, [budget])), [{"id": 1, "domains": [], "messages": messages}])
    assert {(run["invalid"], run["over_budget"], run["crashes"]) for run in result["runs"]} == {(0, 0, 0)}


@pytest.mark.parametrize(("method", "kept"), [("hybrid", 1), ("users-first", 2), ("entropy", 3)])
def test_each_ranking_keeps_what_it_values(method, kept):
    older = [user("ok ok ok ok ok"), assistant("Your parcel left Leeds"), user("yes yes yes yes yes")]
    older += [assistant("red green blue pink gold")]
    history, meter = [*older, assistant("More?"), user("Where is the parcel?")], Meter()
    budget = meter.tokens(history[-2:]) + max(map(meter.count, older))
    assert methods.TRIMS[method](history, budget, meter) == [older[kept], *history[-2:]]


@pytest.mark.parametrize("method", ["headroom", "llmlingua"])
def test_a_compressor_shortens_a_long_tool_result(method):
    pytest.importorskip(method)
    rows = json.dumps([{"id": n, "status": "shipped", "carrier": "UPS"} for n in range(40)], indent=1)
    messages = [user("My orders?"), *tool_round(rows), assistant("Here."), user("Thanks"), assistant("More?")]
    dialogue = {"id": 1, "domains": [], "messages": messages, "probes": [{"content": "Who?", "needs": ["UPS"]}]}
    run = evaluate(Plan((), methods.runs([method], [200])), [dialogue])["runs"][0]
    assert run["tokens_ratio"] < 0.7 and run["invalid"] == 0
