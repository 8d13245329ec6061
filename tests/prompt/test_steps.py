from itertools import pairwise

from prompt.chats import COUNT, assistant, carded, plain, rows, small_talk, system, text, tool_round, user

from statecard.prompt.settings import Sections
from statecard.trim.ledger import Ledger

POLICY = system("Follow the policy of the shop. " * 200)


def shopping(errands):
    history = []
    for at in range(errands):
        history += [user(f"Show me page {at} of the lamps."), *tool_round(("find", {"page": at}, rows(4, 4 * at)))]
        history += [assistant(f"The best on this page costs {10 + 4 * at} dollars.")]
    return history


def replay(pipeline, history):
    return [pipeline.prepare(history[: at + 1]) for at, message in enumerate(history) if message["role"] == "user"]


def cost(prompts):
    total = 0
    for before, after in pairwise([[], *prompts]):
        same = next((at for at, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1]), len(before))
        total += COUNT.messages(after) - 0.9 * COUNT.messages(after[:same])
    return total


def test_between_steps_the_prompt_only_grows_at_its_end():
    prompts = replay(plain(), [POLICY, *shopping(60)])
    assert 3 <= sum(prepared.prompt.stepped for prepared in prompts) <= 14
    for before, after in pairwise(prompts):
        assert after.prompt.stepped or after.messages[: len(before.messages)] == before.messages


def test_steps_cost_less_than_the_whole_history_with_a_warm_cache():
    history = [POLICY, *shopping(80)]
    whole = [history[: at + 1] for at, message in enumerate(history) if message["role"] == "user"]
    assert cost([prepared.messages for prepared in replay(plain(), history)]) < 0.8 * cost(whole)


def test_where_nothing_can_be_cached_every_turn_is_selected_afresh():
    for pipeline in (plain(cache_price=1), plain(cache_minimum=4096)):
        assert all(prepared.prompt.stepped for prepared in replay(pipeline, [POLICY, *shopping(30)])[-8:])


def test_a_clock_in_the_system_prompt_does_not_move_the_steps():
    history = [*shopping(40), user("Thanks.")]
    first, second = (plain().prepare([system(POLICY["content"] + now), *history]) for now in ("9:00", "noon on May 1"))
    assert first.messages[1:] == second.messages[1:]


def test_the_recent_budget_brings_a_step_forward():
    for prepared in replay(plain(sections=Sections(recent=250)), [POLICY, *shopping(40)])[20:]:
        assert COUNT.messages(prepared.messages[2:]) <= 250


def test_each_turn_is_cut_into_pieces_once(monkeypatch):
    added, add = [], Ledger.add
    monkeypatch.setattr(Ledger, "add", lambda ledger, turn: (added.append(turn.index), add(ledger, turn)))
    for pipeline in (plain(), carded(budget=300)):
        added.clear()
        replay(pipeline, shopping(40))
        assert added == list(range(len(added))) != []


def test_recall_leaves_the_cached_prefix_alone_where_there_is_room():
    aside = "The spare key is kept under the blue flowerpot beside the shed."
    history = [POLICY, user("Hello"), assistant(f"Hello. {aside} Lately I have been reading."), *small_talk(130)]
    pipeline = plain(budget=5000)
    quiet, asking = (pipeline.prepare([*history, user(said)]) for said in ("Fine.", "Where is the spare key?"))
    assert asking.messages[:-1] == quiet.messages[:-1]
    assert asking.messages[-1]["content"].startswith("<recalled>")
    assert aside in text(asking)
