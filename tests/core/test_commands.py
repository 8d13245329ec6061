import json

import pytest
from core.scripted import assistant, user
from fake_provider import FakeProvider
from openai import OpenAI
from typer.testing import CliRunner

from statecard import ids, wrap
from statecard.cli.app import build
from statecard.errors import InputError
from statecard.pipeline import Pipeline
from statecard.usage.log import UsageLog

CHAT = [user("你好"), assistant("Hello. " * 300), user("Which day?"), assistant("Monday."), user("Thanks")]


def run(*arguments, stdin=None):
    return CliRunner().invoke(build(), list(map(str, arguments)), input=stdin, catch_exceptions=False).stdout


@pytest.mark.parametrize(("language", "secret"), [("en", "kim@example.com"), ("zh", "13800138000")])
def test_the_demo_shows_the_card_a_fallback_and_the_saving(language, secret):
    output = run("demo", "--language", language)
    assert "  card " in output and "  fallback " in output and "<card>" in output
    before, after = output.split("Tokens: ")[-1].replace(",", "").split()[:3:2]
    assert int(after) <= 320 < int(before)
    assert secret not in output.split("What the model is sent")[1]


def test_extract_prints_one_reading():
    text = "Please cancel booking H-12345"
    assert 'hotel.booking_id = "H-12345"' in run("extract", text)
    assert json.loads(run("extract", text, "--json"))["intent"] == "cancel_booking"


@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(CHAT).encode(),
        json.dumps(CHAT, ensure_ascii=False, indent=2).encode("utf-8-sig"),
        "\r\n\r\n".join(map(json.dumps, CHAT)).encode("utf-16"),
    ],
    ids=["list", "bom", "lines"],
)
def test_prepare_reads_a_file_or_standard_input_however_it_was_saved(saved, tmp_path):
    (file := tmp_path / "chat.json").write_bytes(saved)
    expected = Pipeline.from_yaml(budget=60).prepare(CHAT).messages
    assert json.loads(run("prepare", file, "--budget", 60)) == expected != CHAT
    assert json.loads(run("prepare", "--budget", 60, stdin=saved)) == expected


def test_prepare_keeps_the_rest_of_a_request():
    request = {"model": "m", "messages": CHAT}
    assert json.loads(run("prepare", stdin=json.dumps(request))) == request


@pytest.mark.parametrize(
    ("stdin", "words"),
    [
        ("", "it is empty"),
        ('[\n{"role": }]', "standard input:2:10"),
        ('[{"role": "usr", "content": ""}]', r"standard input: messages\[0\].role"),
        ("[] []", "2 histories"),
        ("[" * 100_000, "nested too deep"),
    ],
    ids=["empty", "syntax", "role", "two", "deep"],
)
def test_prepare_names_the_place_of_a_fault(stdin, words):
    with pytest.raises(InputError, match=words):
        run("prepare", stdin=stdin)


def test_sessions_move_between_stores(tmp_path):
    old, new = (f"sqlite:///{tmp_path}/{name}.db" for name in ("old", "new"))
    Pipeline.from_yaml(store=old).session("s-1", user="kim").prepare(CHAT)
    assert (
        run("sessions", "import", "--store", new, stdin=run("sessions", "export", "--store", old)) == "Imported s-1\n"
    )
    assert run("sessions", "list", "--store", new).splitlines()[1].endswith("kim\ts-1")
    assert Pipeline.from_yaml(store=new).session("s-1", user="kim").history() == CHAT
    run("sessions", "delete", "s-1", "--store", new)
    assert "s-1" not in run("sessions", "list", "--store", new)


def test_a_user_is_forgotten_in_the_store_and_the_usage_log(tmp_path):
    store, path = f"sqlite:///{tmp_path}/chat.db", tmp_path / "usage.db"
    pipeline = Pipeline.from_yaml(store=store)
    with FakeProvider() as provider:
        client = wrap(OpenAI(base_url=provider.url, api_key="unused"), pipeline, usage_log=(log := UsageLog(path)))
        for name in ("kim", "lee"):
            client.chat.completions.create(model="fake", messages=CHAT, extra_headers=ids(f"s-{name}", user=name))
    log.flush()
    assert "erased: 1" in run("sessions", "forget", "--user", "kim", "--store", store, "--usage-log", path)
    assert [each.user for each in pipeline.sessions.find()] == ["lee"]
    assert {call.user for call in log.read()} == {None, "lee"}
    log.close()
