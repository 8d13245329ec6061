import json
import re
from pathlib import Path

import pytest
from fake_provider import Reply
from typer.testing import CliRunner

from statecard.cli.app import build
from statecard.dialogues import read_dialogues
from statecard.errors import StatecardError

SHOP = Path(__file__).parents[2] / "schemas" / "shop.yaml"


def chat(*texts):
    return [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)]


@pytest.fixture
def label(provider, tmp_path):
    def run(*records, schema=SHOP, options=()):
        (tmp_path / "log.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
        arguments = ["label", tmp_path / "log.jsonl", schema, "--llm", "teacher", "--llm-url", provider.url]
        arguments += ["--out", tmp_path / "out.jsonl", "--workers", "1", *options]
        CliRunner().invoke(build(), list(map(str, arguments)), catch_exceptions=False)
        return [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]

    return run


def test_a_log_of_requests_becomes_one_dialogue_that_eval_can_read(label, provider, understood, shop, tmp_path):
    messages = chat("Two coats tomorrow, gift wrapped", "Anything else?", "Add a card, and forget the date")
    provider.script += [
        understood(
            ("quantity", "set", "two", "Two"),
            ("delivery_date", "set", "tomorrow", "tomorrow"),
            ("extras", "add", "gift wrap", "gift wrapped"),
        ),
        understood(("extras", "add", "card", "a card"), ("delivery_date", "clear", "", "forget the date")),
    ]
    times = ["2025-01-20T15:00:00Z", "2025-01-25T15:00:00Z", "2025-01-25T15:00:09Z"]
    [dialogue] = label(
        *({"timestamp": t, "request": {"messages": messages[:n]}} for t, n in zip(times, (1, 3, 3), strict=True))
    )
    first, _, second = dialogue["messages"]
    assert first["updates"]["shop"] == {
        "quantity": ["2", "Two"],
        "delivery_date": ["2025-01-21", "tomorrow"],
        "extras": ["gift wrap"],
    }
    assert second["updates"] == {"shop": {"extras": ["card, gift wrap"], "delivery_date": None}}
    assert (second["intent"], dialogue["labels"], dialogue["labeller"]) == (
        "shop.place_order",
        "model-labelled",
        "teacher",
    )
    assert len(list(read_dialogues(tmp_path / "out.jsonl", shop))) == 1


def test_sensitive_values_reach_neither_the_llm_nor_the_file(label, provider, understood):
    def copies_the_address(body):
        address = re.search(r"\w+@example.com", json.loads(body["messages"][-1]["content"])["user"])[0]
        return understood(("email", "set", address, address))

    provider.script.append(copies_the_address)
    call = {"id": "c", "type": "function", "function": {"name": "find", "arguments": '{"q": "Kimberly@mail.org"}'}}
    messages = [
        *chat("I am kimberly@mail.org, on 212-555-0147"),
        {"role": "assistant", "content": None, "tool_calls": [call]},
    ]
    messages.append(
        {"role": "tool", "tool_call_id": "c", "content": '{"note": "ring\\n212-555-0147", "phone": 5550147}'}
    )
    [dialogue] = label({"messages": [{"role": "system", "content": "Serve kimberly@mail.org"}, *messages]})
    assert not re.search("kimberly|mail.org|0147", str(dialogue) + str(provider.bodies), re.IGNORECASE)
    [stand_in] = dialogue["messages"][0]["updates"]["shop"]["email"]
    assert stand_in in dialogue["messages"][0]["content"] and stand_in in str(dialogue["messages"][1])


def test_a_sensitive_name_that_only_the_llm_finds_is_masked_in_the_file(label, provider, understood, tmp_path):
    (tmp_path / "desk.yaml").write_text("name: desk\nentities:\n  alias: {type: text, sensitive: true}\n")
    provider.default = understood(("alias", "set", "Зорблат", "Зорблат"), intent="")
    [dialogue] = label({"messages": chat("Меня зовут Зорблат", "Hello, Зорблат")}, schema=tmp_path / "desk.yaml")
    assert "Зорблат" not in str(dialogue) and dialogue["messages"][1]["content"] == "Hello, ***"


def test_a_dialogue_ends_before_a_label_that_fails_its_checks(label, provider, understood):
    provider.script += [understood(), understood(("size", "set", "L", "not said"))]
    [dialogue] = label({"messages": chat("A coat", "Which size?", "Medium")})
    assert len(dialogue["messages"]) == 2 and dialogue["cut_short"]


def test_a_stopped_run_carries_on(label, provider, understood, tmp_path):
    records = [{"messages": chat(f"Coat number {at}")} for at in range(3)]
    provider.script += [understood(), Reply(status=401)]
    provider.default = understood()
    with pytest.raises(StatecardError, match="carries on"):
        label(*records)
    with (tmp_path / "out.jsonl").open("a") as out:
        out.write('{"id": "half a li')
    assert len(label(*records, options=["--limit", 1])) == 2
    assert [one["messages"][0]["content"] for one in label(*records)] == [f"Coat number {at}" for at in range(3)]
    assert len(provider.seen) == 4


def test_a_file_of_other_data_is_never_added_to(label, tmp_path):
    (tmp_path / "out.jsonl").write_text("my notes")
    with pytest.raises(StatecardError, match=r"out\.jsonl:1"):
        label({"messages": chat("Hi")})
    assert (tmp_path / "out.jsonl").read_text() == "my notes"
