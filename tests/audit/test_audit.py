import gzip
import json
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from statecard.audit.auditor import audit
from statecard.cli.app import build
from statecard.errors import InputError
from statecard.integrations.anthropic import from_chat
from statecard.integrations.responses import to_items
from statecard.prompt.billing import billed
from statecard.prompt.settings import Settings
from statecard.prompt.tokens import counter_for
from statecard.usage.prices import Prices

SYSTEM = {"role": "system", "content": "You help the customers of a clothes shop. " * 150}
COUNT = counter_for()
TENTH = Prices(["gpt-4o=1,0,0.1"])


def user(text):
    return {"role": "user", "content": text}


def said(text):
    return {"role": "assistant", "content": text}


def tool(name, arguments, result, id="c"):
    call = {"id": id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": id, "content": json.dumps(result)},
    ]


def chat(name, turns, words=10):
    pairs = ([user(f"Part {n} for {name}"), said(f"Noted {name} {n}. " + "word " * words)] for n in range(turns))
    return [message for pair in pairs for message in pair]


def requests(messages, **fields):
    ends = [at for at, message in enumerate(messages) if message["role"] == "assistant"]
    return [{"messages": messages[:end], **fields} for end in ends]


def checks(found):
    return {check.name: check.status for check in found.checklist}


@pytest.fixture
def write(tmp_path):
    def write(records):
        (path := tmp_path / "log.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
        return path

    return write


@pytest.fixture
def run(write):
    return lambda records, budgets=(1500,), **options: audit(write(records), budgets=budgets, **options)


def test_tokens_are_counted_by_role_for_every_call_of_a_transcript(run):
    messages = [
        SYSTEM,
        user("Where is A-10293?"),
        *tool("get", {"id": "A-10293"}, {"a": 1}),
        said("Sent."),
        user("Bye"),
    ]
    found = run([{"messages": messages, "tools": [{"type": "function", "function": {"name": "get"}}]}])
    system, asked, call, result = map(COUNT.message, messages[:4])
    assert (found.kind, found.calls, found.conversations) == ("transcripts", 2, 1)
    assert found.tokens_by_role.pop("definitions") > 0
    assert found.tokens_by_role == {"system": 2 * system, "user": 2 * asked, "assistant": call, "tool": result}


def test_one_conversation_costs_what_the_eval_harness_bills_for_it(run):
    log = requests([SYSTEM, *chat("kim", 6)])
    prompts = [record["messages"] for record in log]
    expected = sum(
        billed(now, then, COUNT.message, Settings()) for now, then in zip(prompts, [[], *prompts], strict=False)
    )
    assert run(log, prices=TENTH).cost.dollars == pytest.approx(expected / 1e6)


def test_interleaved_requests_give_the_figures_of_their_transcripts(run):
    chats = [[SYSTEM, user(f"Order {n}-4417"), said("Yes?"), *chat(n, 5, 60), user("Cancel it")] for n in "ABC"]
    chats = [
        [*each, *tool("cancel", {"id": f"{n}-4417"}, "ok"), said("Done")] for n, each in zip("ABC", chats, strict=True)
    ]
    whole = run([{"messages": each} for each in chats], [40, 200])
    mixed = run([record for records in zip(*map(requests, chats), strict=True) for record in records], [40, 200])
    assert (whole.kind, mixed.kind) == ("transcripts", "requests")
    assert (mixed.calls, mixed.conversations, mixed.values_needed) == (whole.calls, 3, 3)
    assert mixed.cost == whole.cost
    assert [(each.cost, each.values_lost) for each in mixed.budgets] == [(e.cost, e.values_lost) for e in whole.budgets]


@pytest.mark.parametrize("value", ["A-10293", "红色羽绒服"])
def test_a_value_that_a_later_call_used_is_named_at_the_budget_that_loses_it(run, value):
    start = [user("Find mine"), *tool("find", {}, {"item": value}), said("Found it.")]
    arguments = {"item": value, "reason": "made up by the model", "shop": "clothes shop"}
    found = run(
        [{"messages": [SYSTEM, *start, *chat("kim", 3), user("Cancel"), *tool("cancel", arguments, 1)]}], [9, 900]
    )
    small, large = found.budgets
    assert (found.values_needed, small.values_lost, large.values_lost) == (1, 1, 0)
    assert [(need.tool, need.argument, need.value) for need in small.lost] == [("cancel", "item", value)]


def test_it_says_plainly_when_trimming_would_save_nothing(run):
    found = run([{"messages": [SYSTEM, *chat("kim", 3)]}])
    assert found.verdict == "Trimming would save nothing on this log: every history fits 1,500 tokens already."


def test_fewer_tokens_at_a_higher_cost_is_no_saving(run):
    found = run([{"messages": chat("kim", 14, 200)}], [1000], prices=Prices(["gpt-4o=1,0,0"]))
    assert found.budgets[0].tokens_saved > 0 > found.budgets[0].dollars_saved
    assert "save nothing" in found.verdict and "cache" in found.verdict


def test_a_cache_goes_cold_between_requests_that_are_far_apart(run):
    log = requests([SYSTEM, *chat("kim", 3)])
    spaced = [[{**record, "time": 1e9 + gap * at} for at, record in enumerate(log)] for gap in (30, 3000)]
    assert run(spaced[0]).cost.cached_tokens > 0 == run(spaced[1]).cost.cached_tokens


def test_a_growing_history_fails_the_window_check_and_a_windowed_one_passes(run):
    log = requests(chat("kim", 12, 450))
    growing, windowed = run(log), run([{"messages": record["messages"][-7:]} for record in log])
    assert (growing.conversations_unbounded, checks(growing)["A rolling window"]) == (1, "fail")
    assert (windowed.conversations, windowed.conversations_unbounded) == (1, 0)
    assert checks(windowed)["A rolling window"] == "pass"


@pytest.mark.parametrize("status", [429, 503.0, "429 Too Many Requests"])
def test_a_resent_request_is_billed_twice_unless_the_first_was_refused(run, status):
    first, second = requests(chat("kim", 2), model="gpt-4o")
    twice, refused = run([first, second, second]), run([first, second | {"status": status}, second])
    assert (twice.retries.count, twice.retries.tokens) == (1, COUNT.messages(second["messages"]))
    assert (twice.conversations, checks(twice)["Idempotent retries"]) == (1, "fail")
    assert twice.retry_dollars > 0
    assert (refused.retries.count, refused.rejected, refused.calls) == (0, 1, 2)


def test_the_same_history_much_later_is_someone_elses_unless_the_log_names_the_caller(run):
    same = requests(chat("kim", 2), model="gpt-4o")[-1]
    log = [same, *requests(chat("lee", 25)), same]
    assert run(log).retries.count == 0
    assert run([record | {"user": "u-1"} for record in log]).retries.count == 1


def test_a_retry_that_appends_the_message_again_is_found(run):
    assert run([{"messages": [user("Refund me"), user("Refund me"), said("Done")]}]).retries.count == 1


def test_strangers_who_ask_the_same_are_a_repeated_question_and_no_retry(run):
    asked = ["How do I return a coat?", "how do I  return a coat", "怎么退货退款？", "怎么退货退款?", "hi", "hi"]
    found = run([{"model": "gpt-4o", "messages": [user(text)]} for text in asked])
    assert (found.repeated_questions.count, found.retries.count, found.conversations) == (2, 0, 6)


@pytest.mark.parametrize(("name", "status"), [("get_order", "fail"), ("cancel_order", "pass")])
def test_a_repeated_tool_result_counts_once_and_only_a_lookup_could_be_cached(run, name, status):
    rounds = [*tool(name, {"id": 1}, "sent"), *tool(name, {"id": 2}, "sent"), *tool(name, {"id": 1}, "sent", "d")]
    found = run(requests([user("Look"), *rounds, said("Sent"), *chat("kim", 2)]))
    assert (found.repeated_tool_results.count, checks(found)["Tool caching"]) == (1, status)


def test_a_profile_pasted_into_every_message_is_a_duplicated_fact(run):
    profile = "Profile: Kim Lee, gold member, lives at 12 Elm Street, size M\n"
    messages = [
        each | {"content": profile + each["content"]} if each["role"] == "user" else each for each in chat("k", 4)
    ]
    assert checks(run(requests(messages)))["No duplicated facts"] == "fail"


def test_a_sound_log_passes_all_six_checks(run):
    messages = [*chat("kim", 5), user("Look"), *tool("get", {}, "sent"), said("Sent")]
    log = [{"messages": each["messages"][-5:], "usage": {"prompt_tokens": 9}} for each in requests(messages)[:-1]]
    assert list(checks(run([*log, log[-1] | {"messages": messages[-7:-1]}])).values()) == ["pass"] * 6


def test_a_huge_request_is_not_bounded(run):
    assert checks(run([{"messages": [user("word " * 12_000)]}]))["Bounded requests"] == "fail"


def test_an_unknown_model_has_no_price_until_it_is_given_one(run):
    log = requests(chat("kim", 2), model="house-model")
    assert (run(log).cost.dollars, run(log).unpriced) == (None, ["house-model"])
    priced = run(log, prices=Prices(["house-model=2,8"]))
    assert priced.cost.dollars == pytest.approx(priced.cost.tokens * 2e-6)


def as_chat(messages, reply):
    return {"request": {"model": "gpt-4o", "messages": messages}, "response": {"choices": [{"message": reply}]}}


def as_http(messages, reply):
    record = as_chat(messages, reply)
    time = datetime(2025, 1, 20, tzinfo=UTC).strftime("%d %b %Y %H:%M")
    return {"time": time, **{side: {"body": json.dumps(body)} for side, body in record.items()}}


def as_responses(messages, reply):
    request = {"model": "gpt-4o", "instructions": messages[0]["content"], "input": to_items(messages[1:])}
    return {"body": request, "response": {"status": "completed", "output": to_items([reply])}}


def as_anthropic(messages, reply):
    return {"model": "gpt-4o", **from_chat(messages), "response": from_chat([reply])["messages"][-1]}


@pytest.mark.parametrize("shape", [as_chat, as_http, as_responses, as_anthropic])
def test_every_shape_of_request_log_gives_the_same_figures(run, shape):
    messages = [SYSTEM, user("Where is A-10293?"), *tool("get", {"id": "A-10293"}, {"at": "depot"}), said("Sent.")]
    found, plain = run([shape(messages[:end], messages[end]) for end in (2, 4)]), run([{"messages": messages}])
    assert (found.kind, found.values_needed) == ("requests", 1)
    assert (found.tokens_by_role, found.output_tokens) == (plain.tokens_by_role, plain.output_tokens)


def test_what_cannot_be_read_or_trimmed_is_counted_and_named(run):
    orphan = {"model": "gpt-4o", "messages": [tool("get", {}, 1)[1], user("And?")]}
    odd = [{"model": "text-embedding-3-small", "input": "x"}, {"model": "gpt-4o", "input": [7]}, {"messages": [{}]}]
    found = run([*requests(chat("kim", 2)), *odd, orphan])
    assert (found.calls, found.unread.count, found.untrimmed.count) == (3, 3, 1)
    assert found.unread.place.endswith("log.jsonl:3") and "log.jsonl:6" in found.untrimmed.place


@pytest.mark.parametrize(("records", "words"), [([], "no call"), ([{"text": "hi"}], "jsonl:1: there is no list")])
def test_a_log_with_no_call_is_an_error(run, records, words):
    with pytest.raises(InputError, match=words):
        run(records)


def test_the_command_prints_text_or_json_and_keeps_control_characters_out_of_the_terminal(write):
    path = write([{"model": "x\x1b[2J", "messages": [user("[red]Where is\x1b[2J my parcel?")]}] * 2)
    (zipped := path.with_suffix(".jsonl.gz")).write_bytes(gzip.compress(path.read_bytes()))
    text = CliRunner().invoke(build(), ["audit", str(path)], color=True, catch_exceptions=False).output
    assert "\x1b" not in text and "[red]Where is" in text and text.startswith("Trimming would save nothing")
    data = json.loads(CliRunner().invoke(build(), ["audit", str(path), str(zipped), "--json"]).output)
    assert (data["calls"], len(data["checklist"])) == (4, 6)
