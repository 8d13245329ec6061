import gc

import httpx
import openai
import pydantic
import pytest

from statecard.errors import InputError
from statecard.integrations.ids import ids
from statecard.integrations.wrapper import wrap
from statecard.pipeline import Pipeline


def test_the_original_client_is_untouched_and_outlives_the_copy(provider, history):
    client = openai.OpenAI(base_url=provider.url, api_key="k")
    with wrap(wrap(client, Pipeline.from_yaml(budget=60)), Pipeline.from_yaml(budget=5000)) as wrapped:
        assert type(wrapped) is openai.OpenAI
        wrapped.chat.completions.create(model="m", messages=history)
    del wrapped
    gc.collect()
    client.chat.completions.create(model="m", messages=history)
    assert [body["messages"] for body in provider.bodies] == [history, history]


def test_the_sdks_helpers_and_copies_are_trimmed_too(make_front, provider, history):
    class Order(pydantic.BaseModel):
        id: str

    client = make_front("sync").client.with_options(default_headers=ids("s"), timeout=20)
    provider.script.append('{"id": "A-10293"}')
    assert client.chat.completions.parse(model="m", messages=history, response_format=Order).choices[0].message.parsed
    with client.chat.completions.stream(model="m", messages=history) as stream:
        assert stream.get_final_completion().choices[0].message.content
    raw = client.chat.completions.with_raw_response.create(model="m", messages=history)
    assert raw.headers["x-statecard-mode"] == "trimmed" and raw.elapsed
    assert all(len(body["messages"]) < 10 for body in provider.bodies)
    assert client.models.list().data[0].id == "fake" and "statecard" not in str(provider.seen[-1].headers)


def test_the_callers_own_http_client_still_sends(provider, history):
    hooked = []
    own = httpx.Client(event_hooks={"request": [hooked.append]}, headers={"x-own": "1"})
    client = wrap(openai.OpenAI(base_url=provider.url, api_key="k", http_client=own), Pipeline.from_yaml(budget=200))
    assert list(client.chat.completions.create(model="m", messages=history, stream=True))
    assert [request.content for request in hooked] == [provider.seen[0].raw] and provider.seen[0].headers["x-own"]


def test_azure_is_trimmed(provider, history):
    azure = openai.AzureOpenAI(azure_endpoint=provider.root, api_key="k", api_version="2025-01-01")
    wrap(azure, Pipeline.from_yaml(budget=200)).chat.completions.create(model="m", messages=history)
    [seen] = provider.seen
    assert seen.path == "/openai/deployments/m/chat/completions?api-version=2025-01-01"
    assert len(seen.body["messages"]) < 10 and seen.headers["api-key"] == "k"


def test_a_session_with_no_store_says_so(make_front):
    with pytest.raises(openai.BadRequestError, match="sessions need a store"):
        make_front("sync", pipeline=Pipeline()).chat("Hi", ids("s"))


@pytest.mark.parametrize("options", [{"rollout": 101}, {"time_limit": 0}, {"usage_log": "nonsense://"}])
def test_a_wrong_option_is_named(options):
    with pytest.raises(InputError, match=next(iter(options))):
        wrap(openai.OpenAI(api_key="k"), Pipeline(), **options)
