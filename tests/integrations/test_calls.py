"""Calls with no session, through the wrapper and the proxy alike."""

import copy
import threading

import openai
import pytest
from fake_provider import Reply
from openai.types.chat import ChatCompletion, ChatCompletionChunk
from openai.types.responses import Response

from statecard.card.reading import Reading
from statecard.integrations.ids import ids
from statecard.pipeline import Pipeline
from statecard.prompt.settings import Settings


def test_the_history_is_trimmed_and_all_else_passes(front, provider, history):
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * 300_000}}
    history[-1]["content"] = [{"type": "text", "text": "Where is my order? 饕餮🍜"}, picture]
    given = copy.deepcopy(history)
    answer = front.chat(history, {"x-own": "1", **ids(user="u")}, temperature=0.5, extra_body={"novel": [2**70]})
    [seen] = provider.seen
    assert type(answer) is ChatCompletion and answer._request_id.startswith("req_")
    assert history == given and len(seen.body["messages"]) < 10 and "A-10293" in seen.raw.decode()
    assert seen.body["messages"][0] == history[0] and seen.body["messages"][-1]["content"][-1] == picture
    assert (seen.body["temperature"], seen.body["novel"], seen.headers["x-own"]) == (0.5, [2**70], "1")
    assert seen.headers["authorization"] == "Bearer sk-secret" and "statecard" not in str(seen.headers)
    [usage] = front.usage(1)
    assert (usage.mode, usage.model, usage.output_tokens, usage.error) == ("trimmed", "m", 7, "")
    assert usage.short_tokens == usage.input_tokens == answer.usage.prompt_tokens < usage.full_tokens
    assert usage.new_turn and usage.compaction and usage.trace_id and 0 < usage.prepare_ms < usage.latency_ms


def test_a_stream_is_not_buffered_and_its_usage_is_logged_unseen(front, provider, history):
    provider.script.append(Reply(gate=(gate := threading.Event())))
    chunks = iter(front.chat(history, stream=True))
    first = [next(chunks), next(chunks)]
    gate.set()
    assert all(type(chunk) is ChatCompletionChunk and chunk.choices for chunk in (*first, *chunks))
    assert list(front.chat(history, stream=True, stream_options={"include_usage": True}))[-1].usage
    assert [(usage.output_tokens, usage.estimated, usage.error) for usage in front.usage(2)] == [(7, False, "")] * 2


def test_a_broken_stream_breaks_for_the_caller_and_is_logged_as_an_estimate(front, provider, history):
    provider.script.append(Reply(break_after=3, pause=0.01))
    with pytest.raises(openai.APIConnectionError):
        front.say(history, stream=True)
    [usage] = front.usage(1)
    assert usage.error == "broken_stream" and usage.estimated and usage.input_tokens and usage.output_tokens


def test_the_upstreams_faults_reach_the_caller(front, provider, history):
    provider.script += [Reply(status=429, headers={"x-left": "0"}), Reply(raw=b'{"choices": [{"mess')]
    with pytest.raises(openai.RateLimitError, match="injected 429") as raised:
        front.chat(history)
    assert raised.value.response.headers["x-left"] == "0"
    raw = front.call("chat.completions.with_raw_response.create", messages=history)
    assert raw.content == b'{"choices": [{"mess'
    assert [usage.error for usage in front.usage(2)] == ["http_429", "broken_answer"]


def test_a_silent_upstream_times_out(open_front, provider):
    front, provider.default = open_front(timeout=0.2), Reply(delay=30)
    with pytest.raises((openai.APITimeoutError, openai.InternalServerError)):
        front.chat("Hi")
    assert "Timeout" in front.usage(1)[0].error


@pytest.mark.parametrize("stream", [False, True])
def test_responses_keep_reasoning_with_its_call(front, provider, history, stream):
    provider.script.append(Reply(calls=[("get_order", {"id": "A-10293"}), ("weather", {})]))
    items = history[1:]
    answer = front.call("responses.create", input=items, instructions="Be brief.", stream=stream)
    answer = list(answer)[-1].response if stream else answer
    assert isinstance(answer, Response) and len(provider.bodies[0]["input"]) < 10
    results = [{"type": "function_call_output", "call_id": call.call_id, "output": "ok"} for call in answer.output[1:]]
    front.call("responses.create", input=[*items, *answer.output, *results], instructions="Be brief.")
    sent = provider.bodies[1]
    assert sent["input"][-5:] == [*(item.to_dict() for item in answer.output), *results]
    assert sent["instructions"] == "Be brief." and "Be brief." not in str(sent["input"])


def test_history_that_the_provider_holds_is_left_alone(front, provider, history):
    front.call("responses.create", input=history, previous_response_id="resp_1", extra_headers=ids("s"))
    assert provider.bodies[0]["input"] == history and front.usage(1)[0].mode == "untouched"


def test_shadow_mode_sends_the_original_and_stores_nothing(open_front, provider, history):
    front = open_front(shadow=True)
    provider.default = Reply(delay=0.05)
    assert front.say(history, ids("s", request="r"), stream=True) and front.say(history, ids("s", request="r"))
    assert provider.bodies == [{"model": "m", "messages": history, "stream": True}, {"model": "m", "messages": history}]
    assert all(u.mode == "shadow" and u.short_tokens < u.full_tokens == u.input_tokens for u in front.usage(2))
    assert not list(front.pipeline.sessions.find())


def test_a_bypassed_request_is_sent_as_it_is_but_for_our_timestamps(front, provider, history):
    front.chat([*history[:-1], {**history[-1], "timestamp": "2025-01-20T10:00:00"}], ids(bypass=True))
    assert provider.bodies[0]["messages"] == history and front.usage(1)[0].mode == "bypass"


def test_a_rollout_takes_whole_sessions(make_front, history):
    front = make_front("sync", rollout=30, pipeline=Pipeline.from_yaml(budget=2000))
    for session in [*range(60), *range(60)]:
        front.chat(history[:2], ids(session))
    modes = {(usage.session, usage.mode) for usage in front.usage(120)}
    assert len(modes) == 60 and 8 <= sum(mode == "trimmed" for _, mode in modes) <= 28


def test_past_the_time_limit_the_original_goes_through(open_front, provider, history):
    class Stuck:
        def read(self, utterance, card):
            gate.wait(20)
            return Reading()

    gate = threading.Event()
    front = open_front(pipeline=Pipeline((), Stuck(), Settings(budget=200)), time_limit=0.05)
    front.chat(history)
    gate.set()
    assert provider.bodies[0]["messages"] == history
    assert [(usage.mode, usage.error) for usage in front.usage(1)] == [("failed", "TimeoutError")]


@pytest.mark.parametrize("messages", [[{"role": "tool", "tool_call_id": "c", "content": ""}], [], [{"role": 5}]])
def test_a_faulty_history_is_for_the_provider_to_refuse(front, provider, messages):
    with pytest.raises(openai.BadRequestError):
        front.chat(messages)
    assert provider.bodies[0]["messages"] == messages and provider.rejected


def test_the_output_budget_applies_unless_the_caller_sets_a_limit(make_front, provider):
    front = make_front("sync", pipeline=Pipeline.from_yaml(output_budget=50))
    front.chat("Hi"), front.chat("Hi", max_tokens=9), front.call("responses.create", input="Hi")
    assert [{k: v for k, v in body.items() if k.startswith("max")} for body in provider.bodies] == [
        {"max_completion_tokens": 50},
        {"max_tokens": 9},
        {"max_output_tokens": 50},
    ]


def test_losing_a_cache_hit_shows_as_a_negative_saving(make_front):
    front, messages = make_front("sync", pipeline=Pipeline.from_yaml(budget=1500)), []
    for turn in range(14):
        messages.append({"role": "user", "content": " ".join(f"Parcel {turn}{at} is rather late." for at in range(20))})
        front.chat(messages)
        messages.append({"role": "assistant", "content": "I am sorry."})
    first_cut = next(usage for usage in front.usage(14) if usage.compaction)
    assert first_cut.short_tokens < first_cut.full_tokens and not first_cut.cached_tokens
    assert first_cut.full_cached_tokens and first_cut.saving() < 0
