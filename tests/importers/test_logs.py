import json

import pytest
from typer.testing import CliRunner

from statecard.cli.app import build
from statecard.errors import InputError
from statecard.schema.load import load_domains

PARAMETERS = {
    "properties": {"order_id": {"type": "string"}, "why": {"enum": ["late", "wrong"]}, "card": {"type": "object"}},
    "required": ["order_id"],
}
TOOLS = [{"type": "function", "function": {"name": "cancel_order", "parameters": PARAMETERS}}]


def request(order, said):
    arguments = json.dumps({"order_id": order, "since": "2025-01-20", "count": 2})
    call = {"id": "c", "type": "function", "function": {"name": "get_order", "arguments": arguments}}
    result = json.dumps([{"order_id": order, "status": "sent", "email": "kim@example.com"}])
    messages = [
        {"role": "user", "content": said},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c", "content": result},
    ]
    return {"messages": messages, "tools": TOOLS}


LOG = [request("A-101", "where is A-101"), request("B-202", "I am kim@example.com"), request("C-303", "any news")]


def init(tmp_path, text):
    (tmp_path / "log.jsonl").write_text(text)
    arguments = ["init", str(tmp_path / "shop.yaml"), "--from", str(tmp_path / "log.jsonl")]
    CliRunner().invoke(build(), arguments, catch_exceptions=False)
    return load_domains(tmp_path / "shop.yaml")[0]


@pytest.mark.parametrize(
    "text",
    ["\ufeff" + "\n\n".join(json.dumps({"body": one}) for one in LOG), json.dumps(LOG, indent=1)],
    ids=["lines", "array"],
)
def test_a_schema_is_drafted_from_definitions_and_calls(tmp_path, text):
    domain = init(tmp_path, text)
    types = {name: entity.type for name, entity in domain.entities.items()}
    assert types == {"order_id": "pattern", "why": "choice", "since": "date", "count": "integer"}
    assert domain.entities["order_id"].pattern == r"[A-Z]-\d{3}"
    assert (domain.intents["cancel_order"].required, domain.intents["cancel_order"].optional) == (
        ("order_id",),
        ("why",),
    )
    assert [example.markup for example in domain.intents["get_order"].examples] == [
        "where is [A-101](order_id)",
        "any news",
    ]
    assert (domain.records["order"].key, domain.records["order"].keep) == ("order_id", ("status",))
    assert {name: tool.effect for name, tool in domain.tools.items()} == {"cancel_order": "write"}
    assert "kim@" not in (tmp_path / "shop.yaml").read_text()


@pytest.mark.parametrize(
    ("text", "words"),
    [('{"messages": []}', "no tool"), ('{"messages": []}\n{"a', ":2: this is not JSON"), ("{}", ":1: .*messages")],
)
def test_a_log_that_gives_no_draft_says_why(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        init(tmp_path, text)
    assert not (tmp_path / "shop.yaml").exists()
