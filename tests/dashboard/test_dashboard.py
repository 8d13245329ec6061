import json
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest
from browser import open_page
from fake_provider import FakeProvider, Reply
from openai import OpenAI

from statecard.card.state import Card
from statecard.dashboard.access import check_exposure
from statecard.dashboard.masking import Masker
from statecard.errors import InputError
from statecard.integrations.ids import ids
from statecard.integrations.wrapper import wrap
from statecard.pipeline import Pipeline
from statecard.schema.model import Domain
from statecard.usage.log import UsageLog
from statecard.usage.record import Usage

SCHEMA = """
name: shop
intents:
  query_order: {examples: ["where is order [A-10293](order_id)"], required: [order_id]}
entities:
  order_id: {type: pattern, pattern: '[A-Z]-\\d{5}'}
  email: {type: email, sensitive: true}
  holder: {type: text, sensitive: true}
"""
SCRIPT = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"
SESSION = f"会话 {SCRIPT}"
SECRETS = ["kim@example.com", "lee@example.org", "金敏秀", "Ada Quill", "owner@example.net"]
TOKEN = "a-token-of-the-test"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A store and a usage log, as the wrapper leaves them."""
    folder = tmp_path_factory.mktemp("dashboard")
    (folder / "shop.yaml").write_text(SCHEMA)
    pipeline = Pipeline.from_yaml(folder / "shop.yaml", store=f"sqlite:///{folder}/chat.db", budget=250)
    with FakeProvider() as provider, closing(pipeline), closing(UsageLog(folder / "usage.db")) as log:
        client = wrap(OpenAI(base_url=provider.url, api_key="any"), pipeline, usage_log=log, time_limit=300)
        messages = []

        def ask(message, reply):
            provider.script.append(reply)
            messages.append(message)
            answer = client.chat.completions.create(
                model="gpt-4o", messages=messages, extra_headers=ids(SESSION, user=SECRETS[-1])
            )
            messages.append(answer.choices[0].message.model_dump(exclude_unset=True))

        ask({"role": "user", "content": "Hello, I am Ada Quill"}, "Welcome. " * 300)
        for entity, value in (("order_id", "A-10293"), ("holder", "Ada Quill"), ("email", "kim@example.com")):
            pipeline.session(SESSION, user=SECRETS[-1]).set(entity, value)
        ask({"role": "user", "content": "Look it up"}, Reply(None, calls=[("find", {"to": "kim@example.com"})]))
        result = json.dumps({"holder": "金敏秀", "note": "left with 金敏秀 \ud83d"})
        call_id = messages[-1]["tool_calls"][0]["id"]
        ask({"role": "tool", "tool_call_id": call_id, "content": result}, "金敏秀 signed. Write to lee@example.org.")
        ask({"role": "user", "content": f"我的订单还没到 {SCRIPT}"}, "Sorry.")
        loss = {"full_tokens": 9000, "full_cached_tokens": 9000, "short_tokens": 8000, "input_tokens": 8000}
        log.write([Usage(time=time.time() - 20 * 86_400, model="gpt-4o", intent=f"退货{SCRIPT}", **loss)])
    return folder


@contextmanager
def serving(folder, *options):
    command = [Path(sys.executable).with_name("statecard"), "dashboard", "usage.db", "--port", "0", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            with httpx.Client(base_url=re.search(r"http\S+", process.stdout.readline())[0], timeout=120) as client:
                yield client
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def client(folder):
    with serving(folder, "--store", "sqlite:///chat.db", "--schema", "shop.yaml") as client:
        yield client


@pytest.fixture(scope="module")
def guarded(folder):
    """With a token, and without the schema."""
    with serving(folder, "--store", "sqlite:///chat.db", "--token", TOKEN) as client:
        yield client


def prompts(client, **options):
    [session] = client.get("api/sessions", **options).json()
    calls = client.get("api/calls", params={"key": session["key"]}, **options).json()
    asked = [{"key": session["key"], "trace": call["trace_id"]} for call in calls]
    return session, calls, [client.get("api/prompt", params=params, **options).json() for params in asked]


def test_it_binds_to_loopback_and_totals_the_period(client):
    assert client.base_url.host == "127.0.0.1"
    whole, week = (client.get("api/overview", params={"days": days}).json() for days in (0, 7))
    assert (whole["total"]["calls"], week["total"]["calls"], week["total"]["turns"]) == (5, 4, 3)
    assert whole["days"][0]["saving"] < 0 < week["total"]["saving"]


def test_each_call_shows_its_own_card_and_the_logged_fate_of_each_message(client):
    first, second, _, last = prompts(client)[2]
    assert [turn["fate"] for turn in first["turns"]] == ["verbatim"] and "A-10293" not in str(first["card"])
    assert second["card"]["entities"]["shop"]["order_id"] == "A-10293"
    assert last["turns"][1]["fate"] != "verbatim" == last["turns"][-1]["fate"]
    assert "Tokens:" in last["why"] and "Confidence" in last["turns"][-1]["reading"]


def test_no_sensitive_value_is_served_even_from_before_it_was_known(client):
    served = json.dumps(found := prompts(client), ensure_ascii=False)
    assert found[2][0]["turns"][0]["text"] == "Hello, I am ***"
    assert not [secret for secret in [*SECRETS, json.dumps("金敏秀")[2:7]] if secret in served]


def test_an_order_number_on_the_card_is_not_taken_for_a_phone_number():
    kinds = {"orders": {"type": "pattern", "pattern": r"\d{10}"}, "phones": {"type": "phone", "sensitive": True}}
    domains = {name: Domain.model_validate({"name": name, "entities": {name: kind}}) for name, kind in kinds.items()}
    text, card = "Order 3301958264, call 4155550134", Card(records={"order": {"3301958264": {}}})
    assert Masker(domains).mask([], card, [text]).text(text) == "Order 3301958264, call ***"


def test_without_its_schema_a_session_shows_no_text(guarded):
    assert all("--schema" in prompt["error"] for prompt in prompts(guarded, auth=("", TOKEN))[2])


@pytest.mark.parametrize("path", ["", "api/overview", "api/sessions", "api/calls?key=1", "api/prompt?key=1"])
def test_every_route_needs_the_token_once_there_is_one(guarded, path):
    assert {guarded.get(path, auth=auth).status_code for auth in (None, ("kim", "密码"))} == {401}
    assert guarded.get(path, headers={"Authorization": f"Bearer {TOKEN}"}).status_code != 401


@pytest.mark.parametrize(("host", "token"), [("0.0.0.0", None), ("", None), ("::", None), ("localhost", "short")])
def test_anywhere_but_on_loopback_it_needs_a_real_token(host, token):
    with pytest.raises(InputError, match="STATECARD_DASHBOARD_TOKEN"):
        check_exposure(host, token)


@pytest.mark.parametrize("headers", [{"Host": "shop.example"}, {"X-Forwarded-For": "unknown"}])
def test_without_a_token_it_answers_no_other_name_and_no_proxy(client, headers):
    assert client.get("api/overview", headers=headers).status_code == 403


@pytest.mark.parametrize("path", ["overview?days=x", "overview?days=999999", "calls", "calls?key=-1", "prompt?key=1"])
def test_a_bad_request_gets_a_message(client, path):
    assert (answer := client.get(f"api/{path}")).status_code == 400 and answer.json()["error"]


def test_the_page_draws_its_charts_and_keeps_text_as_text(client):
    with open_page(url := str(client.base_url)) as page:
        page.locator("#sessions button").click()
        page.wait_for_selector("#card")
        page.wait_for_function("() => document.querySelectorAll('.js-plotly-plot').length === 7")
        assert f"我的订单还没到 {SCRIPT}" in page.inner_text("#prompt")
        assert SESSION in page.inner_text("#sessions") and "退货<script>" in page.text_content("#overview")
        assert page.evaluate("window.ran") is None
        page.select_option("select", "7")
        page.wait_for_function("() => document.querySelector('.tiles b').textContent === '4'")
        assert not page.errors and all(request.startswith(url) for request in page.requests)
