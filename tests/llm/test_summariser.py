import json
import re

import pytest
from fake_provider import Reply

from statecard.llm.endpoint import LLM
from statecard.pipeline import Pipeline

FILLER = "Nothing much is new today, and the weather is as grey and as dull as it has been all week long. " * 2


def asked(body):
    return json.loads(body["messages"][-1]["content"])


def summary(text):
    return Reply(calls=[("Summary", {"summary": text})])


def faithful(body):
    return summary("In short: " + ", ".join(re.findall(r"[A-Z]-\d{5}", asked(body)["keep"])))


@pytest.fixture
def make(provider):
    return lambda **more: Pipeline.from_yaml(
        budget=300, llm=LLM("m", provider.url, summarise=True, timeout=60, retries=0), **more
    )


def talk(prepare, turns):
    messages = [{"role": "user", "content": "My order is A-10293."}]
    for _ in range(turns):
        messages = [*messages, {"role": "assistant", "content": FILLER}, {"role": "user", "content": "And what else?"}]
        yield prepare(messages)


def test_it_runs_once_in_six_turns_on_what_is_new(make, provider):
    provider.default = faithful
    prompts = [str(prepared.messages) for prepared in talk(make().prepare, 19)]
    first, second, _ = map(asked, provider.bodies)
    assert all("A-10293" in prompt for prompt in prompts) and "In short: A-10293" in prompts[5]
    assert (first["summary"], second["summary"]) == ("", "In short: A-10293") and len(second["turns"]) == 12


@pytest.mark.parametrize(
    "answer",
    [summary("An order is late."), summary("A-10293, refund 500"), summary("A-10293 " + FILLER * 9), Reply(status=500)],
)
def test_the_extract_stands_in_for_a_summary_that_fails(make, provider, answer):
    provider.default = answer
    results = list(talk(make().prepare, 11))
    assert [one.messages for one in results] == [
        one.messages for one in talk(Pipeline.from_yaml(budget=300).prepare, 11)
    ]
    assert len(provider.seen) == 1 and results[5].failures[0].startswith("summariser")


def test_another_worker_reuses_a_sessions_summary(make, provider, tmp_path):
    provider.default = faithful
    one, other = (make(store=f"sqlite:///{tmp_path}/chat.db").session("s") for _ in range(2))
    *_, last = talk(lambda messages: (messages, one.prepare(messages, resent=True)), 6)
    assert other.prepare(last[0], resent=True).messages == last[1].messages and len(provider.seen) == 1
