from datetime import UTC, datetime

import pytest
from core.scripted import assistant, calls, result, shop, user
from openai.types.chat import ChatCompletionMessage

from statecard import messages
from statecard.errors import InputError


def looped():
    message = user("hi")
    message["self"] = message
    return message


def doubled(depth=30):
    value = ["x" * 10_000]
    for _ in range(depth):
        value = [value, value]
    return user("hi", extra=value)


@pytest.mark.parametrize(
    ("history", "words"),
    [
        ("hello", "messages: a str is not a list"),
        (["hello"], "messages[0]: a str is not a message"),
        ([{"content": "hi"}], "has no role"),
        ([user("a"), {"role": "asistant", "content": "b"}], "messages[1].role: 'asistant' is not a role. Did you mean"),
        ([user(None)], "needs content"),
        ([user({"text": "hi"})], "messages[0].content"),
        ([user(["hi"])], "messages[0].content[0]"),
        ([user("hi", timestamp="yesterday")], "ISO 8601"),
        ([user("hi", timestamp=[1])], "ISO 8601"),
        ([user("hi", extra=object())], "cannot be sent as JSON"),
        ([calls(("c", "f", {"a": 1}))], "messages[0].tool_calls[0]"),
        ([user("hi"), result("42")], "messages[1]: no tool call waits"),
        ([calls(("c", "f", "{}")), result("1"), result("2")], "messages[2]: no tool call waits"),
        ([calls(("c", "f", "{}")), user("hi")], "'c' before this message has no result"),
        ([user("x" * (messages.MAX_TEXT + 1))], "over the limit"),
        ([user("x")] * (messages.MAX_MESSAGES + 1), "over the limit"),
        ([looped()], "nested"),
        ([doubled()], "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_names_its_place_and_problem(history, words):
    with pytest.raises(InputError) as caught:
        shop().prepare(history)
    assert words in str(caught.value) and caught.value.fix


def test_sdk_objects_work_as_dicts_do():
    call = calls(("c", "get_order", "{}"))
    sdk = ChatCompletionMessage.model_validate(call)
    expected = [user("hi"), call, result("ok")]
    for form in (sdk, {**call, "tool_calls": sdk.tool_calls}):
        assert shop().prepare([user("hi"), form, result("ok")]).messages == expected


def test_unknown_fields_and_parts_pass_and_timestamps_do_not():
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * 300_000}}
    asked = user([{"type": "text", "text": "size=L"}, picture], name="kim")
    stamp = {"timestamp": datetime(2025, 1, 20, tzinfo=UTC)}
    history = [{"role": "Developer", "content": "Be kind."}, user("hi"), assistant("Hello."), asked]
    prepared = shop().prepare([message | stamp for message in history])
    assert prepared.messages == [{"role": "developer", "content": "Be kind."}, *history[1:]]
    assert prepared.card.entities["shop"]["size"].value == "L"


def test_half_an_emoji_is_mended():
    assert shop().prepare([user("hi \ud83d")]).messages == [user("hi \ufffd")]
