"""Each adapter in its real framework: the model sees a short and valid history, and the framework keeps it whole."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest
from fake_provider import Reply
from openai import AsyncOpenAI

from statecard.pipeline import Pipeline

CALL = Reply(calls=[("get_order", {"order_id": "A-10293"})])
ROOT = Path(__file__).parents[2]


def get_order(order_id: str) -> str:
    """Look up an order."""
    return '{\n    "status":    "shipped",\n    "total":    49.5\n}'


@pytest.fixture
def pipeline():
    return Pipeline.from_yaml(budget=200)


@pytest.fixture(autouse=True)
def no_fallback(caplog):
    yield
    assert not [record for record in caplog.get_records("call") if record.name == "statecard"]


def check(provider, key="messages"):
    first, second = (body[key] for body in provider.bodies)
    assert len(first) < 10 and "A-10293" in str(first) and second[: len(first)] == first
    assert '{"status":"shipped"' in str(second[-1]) and not provider.rejected


@pytest.mark.parametrize("is_async", [False, True])
def test_a_langchain_agent(provider, pipeline, history, is_async):
    from langchain.agents import create_agent
    from langchain_openai import ChatOpenAI

    from statecard.integrations.langchain import StatecardMiddleware

    provider.script.append(CALL)
    model = ChatOpenAI(model="m", base_url=provider.url, api_key="k")
    agent = create_agent(model, [get_order], system_prompt="Be brief.", middleware=[StatecardMiddleware(pipeline)])
    given = {"messages": history[1:]}
    state = asyncio.run(agent.ainvoke(given)) if is_async else agent.invoke(given)
    check(provider)
    assert [message.content for message in state["messages"][:-3]] == [one["content"] for one in history[1:]]


def test_a_langchain_chain_keeps_its_own_objects(pipeline, history):
    from langchain_core.messages import convert_to_messages
    from langchain_core.prompts import ChatPromptTemplate

    from statecard.integrations.langchain import trimmer

    messages = convert_to_messages(history)
    chain = ChatPromptTemplate([("placeholder", "{chat}")]) | trimmer(pipeline)
    short = chain.invoke({"chat": messages})
    assert [one.content for one in short] == [one["content"] for one in pipeline.prepare(history).messages]
    assert short[0] is messages[0] and short[-2] is messages[-2]


@pytest.mark.parametrize("stream", [False, True])
def test_a_pydantic_ai_agent(provider, pipeline, history, stream):
    from pydantic_ai import Agent, ImageUrl
    from pydantic_ai.messages import ModelRequest, ModelResponse, SystemPromptPart, TextPart, UserPromptPart
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    from statecard.integrations.pydantic_ai import StatecardModel

    provider.script.append(CALL)
    model = OpenAIChatModel("m", provider=OpenAIProvider(base_url=provider.url, api_key="k"))
    agent = Agent(StatecardModel(model, pipeline), tools=[get_order], instructions="Be brief.")
    earlier = [
        ModelRequest([UserPromptPart(one["content"])])
        if one["role"] == "user"
        else ModelResponse([TextPart(one["content"])])
        for one in history[1:-1]
    ]
    earlier[0].parts = [SystemPromptPart("You are a shop."), *earlier[0].parts]
    prompt = ["Where is my order?", ImageUrl(f"{provider.root}/parcel.png")]

    async def run():
        if not stream:
            return await agent.run(prompt, message_history=earlier)
        async with agent.run_stream(prompt, message_history=earlier) as result:
            await result.get_output()
        return result

    assert len(asyncio.run(run()).all_messages()) == len(earlier) + 4
    check(provider)
    assert all(text in str(provider.bodies[0]) for text in ("Be brief.", "You are a shop.", "parcel.png"))


def test_an_openai_agent(provider, pipeline, history):
    from agents import Agent, OpenAIResponsesModel, RunConfig, Runner, function_tool

    from statecard.integrations.openai_agents import input_filter

    provider.script.append(CALL)
    model = OpenAIResponsesModel("m", AsyncOpenAI(base_url=provider.url, api_key="k"))
    agent = Agent("shop", instructions="Be brief.", model=model, tools=[function_tool(get_order)])
    config = RunConfig(call_model_input_filter=input_filter(pipeline), tracing_disabled=True)
    result = asyncio.run(Runner.run(agent, history[1:], run_config=config))
    check(provider, "input")
    assert result.to_input_list()[: len(history) - 1] == history[1:]


@pytest.mark.parametrize("name", ["langgraph_bot", "pydantic_ai_bot", "openai_agents_bot"])
def test_the_examples_run(provider, name):
    env = os.environ | {"OPENAI_BASE_URL": provider.url, "OPENAI_API_KEY": "k"}
    ran = subprocess.run([sys.executable, ROOT / "examples" / f"{name}.py"], env=env, capture_output=True, text=True)
    assert ran.stdout.count(Reply.text) == 3 and "as it is" not in ran.stderr, ran.stderr
