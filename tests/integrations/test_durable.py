"""Calls with a session, through the wrapper and the proxy alike."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import openai
import pytest
from fake_provider import Reply

from statecard.errors import StoreError
from statecard.integrations.ids import ids
from statecard.pipeline import Pipeline

S = ids("会话 1", user="kim@example.com")


def chat(*texts):
    return [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)]


def fail(*_):
    raise StoreError("the store is down")


@pytest.mark.parametrize("stream", [False, True])
def test_only_what_is_new_need_be_sent(front, provider, stream):
    provider.script += ["One.", "Two.", "Three."]
    for text in ("Hello", "yes", "yes"):
        front.say([{"role": "system", "content": "Be kind."}, *chat(text)], S, stream=stream)
    assert provider.bodies[2]["messages"][1:] == chat("Hello", "One.", "yes", "Two.", "yes")
    assert front.stored() == chat("Hello", "One.", "yes", "Two.", "yes", "Three.")
    assert front.usage(3)[0].session.endswith("会话 1")


def test_a_resent_edited_or_regenerated_history_is_stored_once(front, provider):
    sent = [chat("a"), chat("a"), chat("a", "1", "b"), chat("a", "1", "b"), chat("a", "1", "B"), chat("A")]
    provider.script += map(str, range(len(sent)))
    for number, messages in enumerate(sent):
        front.chat(messages, S)
        assert provider.bodies[-1]["messages"] == messages
        assert front.stored() == [*messages, {"role": "assistant", "content": str(number)}]


def test_a_caller_known_to_resend_may_edit_its_only_turn(open_front):
    front = open_front(whole_history=True)
    front.chat("a", S), front.chat("b", S)
    assert front.stored() == chat("b", Reply.text)


@pytest.mark.parametrize("echoes_the_call", [False, True])
def test_a_tool_round_is_recorded_from_a_stream(front, provider, echoes_the_call):
    provider.script.append(Reply(calls=[("get_order", {"id": "A-10293"}), ("weather", {"city": "成都"})]))
    list(front.chat("Where is it?", S, stream=True))
    call = front.stored()[-1]
    assert [each["function"]["arguments"] for each in call["tool_calls"]] == [
        '{"id": "A-10293"}',
        '{"city": "\\u6210\\u90fd"}',
    ]
    results = [{"role": "tool", "tool_call_id": each["id"], "content": "ok"} for each in call["tool_calls"]]
    front.chat([call] * echoes_the_call + results, S)
    assert provider.bodies[1]["messages"] == [*chat("Where is it?"), call, *results]


def test_three_retries_make_one_upstream_call(front, provider):
    provider.script.append(Reply("Only once.", delay=0.3))
    headers = S | ids(request="r-1")
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda stream: front.say("Hi", headers, stream=stream), [False, True, False]))
    assert [*replies, front.say("Hi", headers, stream=True)] == ["Only once."] * 4
    assert len(provider.seen) == 1 and front.stored() == chat("Hi", "Only once.")
    calls = front.usage(4)
    assert sorted((usage.retry, usage.output_tokens) for usage in calls) == [(False, 7), *[(True, 0)] * 3]


def test_a_long_call_keeps_its_claim_and_a_retry_outwaits_the_time_limit(make_front, provider):
    pipeline = Pipeline.from_yaml(store="sqlite://", claim_timeout=timedelta(seconds=5))
    front, headers = make_front("sync", pipeline=pipeline, time_limit=2, whole_history=True), ids("s", request="r")
    provider.script.append(Reply(delay=6))
    with ThreadPoolExecutor() as pool:
        assert len(list(pool.map(lambda _: front.chat("Hi", headers, timeout=30), range(2)))) == 2
    assert len(provider.seen) == 1


def test_a_caller_that_hung_up_gets_the_reply_from_the_proxy_later(make_front, provider):
    front, headers = make_front("proxy"), ids("s", request="r")
    provider.script.append(Reply("A reply that takes its time.", pause=0.05))
    with front.chat("Hi", headers, stream=True) as stream:
        next(stream)
    assert front.say("Hi", headers) == "A reply that takes its time." and len(provider.seen) == 1


@pytest.mark.parametrize("headers", [S, S | ids(request="r-1")])
def test_a_turn_that_is_rejected_five_times_is_stored_once(open_front, provider, headers):
    front = open_front(retries=5)
    provider.script += ["One.", *[Reply(status=429)] * 5, "Two."]
    front.chat("Hello", S), front.chat("More", headers)
    assert front.stored() == chat("Hello", "One.", "More", "Two.")
    assert sum(usage.new_turn for usage in front.usage(7)) == 2


def test_half_a_reply_is_never_recorded(front, provider):
    provider.script += [Reply(end_after=3), "Whole."]
    front.say("Hi", S | ids(request="r"), stream=True)
    assert front.say("Hi", S | ids(request="r")) == "Whole." and front.stored() == chat("Hi", "Whole.")


def test_responses_are_durable_and_replayed_in_the_sdks_form(make_front, provider):
    client = make_front("sync").client
    provider.script += [Reply(calls=[("get_order", {"id": 1})]), "Shipped."]
    first = client.responses.create(model="m", input="Where?", extra_headers=ids("s", request=1))
    result = {"type": "function_call_output", "call_id": first.output[1].call_id, "output": "shipped"}
    client.responses.create(model="m", input=[result], extra_headers=ids("s", request=2))
    assert provider.bodies[1]["input"] == [*chat("Where?"), *(item.to_dict() for item in first.output), result]
    with client.responses.stream(model="m", input="Where?", extra_headers=ids("s", request=1)) as stream:
        assert stream.get_final_response().output[1].arguments == first.output[1].arguments
    with client.responses.stream(model="m", input=[result], extra_headers=ids("s", request=2)) as stream:
        assert [event.delta for event in stream if event.type == "response.output_text.delta"] == ["Shipped."]
    client.chat.completions.create(model="m", messages=chat("Thanks"), extra_headers=ids("s"))
    assert len(provider.seen) == 3 and not provider.rejected


def test_with_the_store_down_a_whole_history_goes_through_and_a_lone_turn_is_refused(front, provider, history):
    front.pipeline.store.read = fail
    with pytest.raises(openai.InternalServerError, match="the store is down"):
        front.chat("And then?", S)
    front.chat(history, S)
    assert [body["messages"] for body in provider.bodies] == [history]
    assert [(usage.mode, usage.error) for usage in front.usage(2)] == [("failed", "StoreError")] * 2


@pytest.mark.parametrize("stream", [False, True])
def test_a_reply_that_cannot_be_stored_is_an_error(front, provider, stream):
    provider.script.append(lambda _: setattr(front.pipeline.store, "write", fail) or "Lost.")
    with pytest.raises(openai.APIError, match="the store is down"):
        front.say("Hi", S, stream=stream)


def test_another_users_session_is_never_read(front, provider):
    front.chat("My secret", ids("s", user="a"))
    with pytest.raises(openai.BadRequestError, match="another user"):
        front.chat("Tell me", ids("s", user="b"))
    assert len(provider.seen) == 1


def test_a_forgotten_user_leaves_no_trace_in_the_usage_log(make_front, tmp_path):
    front = make_front("sync")
    front.chat("My parcel is late", ids("session-of-kim", user="kim@example.com"))
    time.sleep(0.01)
    assert not front.pipeline.forget(user="kim@example.com").failed
    [usage] = front.usage(1)
    assert (usage.session, usage.user, usage.trace_id, usage.output_tokens) == (None, None, None, 7)
    assert not any(word in file.read_bytes() for file in tmp_path.iterdir() for word in (b"kim", b"parcel"))
