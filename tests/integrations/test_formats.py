"""Anthropic's messages and Responses items, to chat messages and back."""

import json

import anthropic
from fake_provider import Reply, anthropic_faults, chat_faults, responses_faults
from hypothesis import given, settings
from hypothesis import strategies as st

from statecard.integrations import wire
from statecard.integrations.anthropic import from_chat, to_chat
from statecard.integrations.responses import to_items, to_messages
from statecard.pipeline import Pipeline

CACHED = {"cache_control": {"type": "ephemeral"}}
PICTURE = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}}


@st.composite
def chats(draw):
    """With greetings, blank turns, runs of one role, parallel calls and reused ids."""
    messages, text = [], st.sampled_from(["", "Hello", "订单 A-10293 " * 30])
    for kind in draw(st.lists(st.sampled_from(["user", "assistant", "system", 1, 3]), max_size=10)):
        if isinstance(kind, str):
            messages.append({"role": kind, "content": draw(text)})
            continue
        function = {"name": "f", "arguments": draw(st.sampled_from(["", "{}", '{"a": 1}', "{half"]))}
        calls = [{"id": f"call.{at}", "type": "function", "function": function} for at in range(kind)]
        messages.append({"role": "assistant", "content": draw(text) or None, "tool_calls": calls})
        messages += [{"role": "tool", "tool_call_id": call["id"], "content": draw(text)} for call in calls]
    return [*messages, {"role": "user", "content": "Well?"}]


@settings(max_examples=40)
@given(chats(), st.sampled_from([1, 100, 5000]))
def test_any_trimmed_chat_is_a_valid_request_in_either_format(messages, budget):
    pipeline = Pipeline.from_yaml(budget=budget, method="window")
    request = from_chat(pipeline.prepare(messages).messages)
    uses = [b["id"] for m in request["messages"] for b in m["content"] if isinstance(b, dict) and "input" in b]
    assert not list(anthropic_faults(request)) and len(uses) == len(set(uses))
    assert not list(chat_faults({"messages": to_chat(**request)}))
    items = to_items(pipeline.prepare(to_messages(to_items(messages))).messages)
    assert not list(responses_faults({"input": items}))


def test_an_anthropic_request_comes_back_unchanged():
    use = {"type": "tool_use", "id": "toolu_1", "name": "f", "input": {"city": "成都"}}
    result = {"type": "tool_result", "tool_use_id": "toolu_1", "content": [PICTURE], "is_error": True, **CACHED}
    request = {
        "system": [{"type": "text", "text": "Be brief.", **CACHED}],
        "messages": [
            {"role": "user", "content": [PICTURE | CACHED, {"type": "text", "text": "What is it?"}]},
            {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm.", "signature": "s"}, use]},
            {"role": "user", "content": [result, {"type": "text", "text": "Go on."}]},
            {"role": "assistant", "content": "A cat."},
            {"role": "user", "content": "Thanks"},
        ],
    }
    chat = to_chat(**request)
    assert chat[1]["content"][0]["image_url"] == {"url": "data:image/png;base64,AAAA"}
    assert from_chat(Pipeline().prepare(chat).messages) == request


def test_anthropics_own_objects_are_trimmed_with_their_thinking(provider, history):
    client, pipeline = anthropic.Anthropic(base_url=provider.root, api_key="k"), Pipeline.from_yaml(budget=200)
    provider.script.append(Reply(calls=[("get_order", {"id": "A-10293"})]))
    messages = history[1:]
    answer = client.messages.create(model="m", max_tokens=9, **from_chat(pipeline.prepare(to_chat(messages)).messages))
    result = {"type": "tool_result", "tool_use_id": answer.content[1].id, "content": "shipped"}
    messages += [{"role": "assistant", "content": answer.content}, {"role": "user", "content": [result]}]
    client.messages.create(model="m", max_tokens=9, **from_chat(pipeline.prepare(to_chat(messages, "Hi")).messages))
    sent = provider.bodies[1]
    assert sent["system"] == "Hi" and len(sent["messages"]) < 10
    assert sent["messages"][-2]["content"] == [block.to_dict() for block in answer.content]


@given(st.lists(st.integers(1, 30), min_size=1), st.sampled_from([b"\n", b"\r\n"]))
def test_events_are_the_same_wherever_the_bytes_are_cut(sizes, newline):
    data = [{"text": "饕餮🍜"}, {"type": "b"}]
    stream = (b": ping\n\n" + b"".join(map(wire.event, data))).replace(b"\n", newline)
    events, found, at = wire.Events(), [], 0
    for size in [*sizes, len(stream)]:
        found += events.feed(stream[at : (at := at + size)])
    assert b"".join(raw for raw, _ in found) == stream and [each for _, each in found] == [None, *data]


def test_half_an_emoji_is_sent_as_it_came():
    assert json.loads(wire.dumps(wire.loads(b'{"a": "\\ud83c"}'))) == {"a": "\ud83c"}
