"""An OpenAI Agents SDK agent whose session keeps every item, while its model sees a short history.

Run: pip install ".[agents]", set OPENAI_API_KEY, then python examples/openai_agents_bot.py
"""

from pathlib import Path

from agents import Agent, RunConfig, Runner, SQLiteSession, function_tool

from statecard import Pipeline
from statecard.integrations.openai_agents import input_filter

pipeline = Pipeline.from_yaml(Path(__file__).parents[1] / "schemas" / "shop.yaml", budget=512)
TURNS = ["Where is order A-10293?", "Please deliver it on Friday instead.", "What was the order number again?"]


@function_tool
def get_order(order_id: str) -> dict[str, str]:
    """Look up an order."""
    return {"order_id": order_id, "status": "shipped"}


agent = Agent("Shop", instructions="You help shoppers.", model="gpt-4o-mini", tools=[get_order])
config = RunConfig(call_model_input_filter=input_filter(pipeline), tracing_disabled=True)
session = SQLiteSession("1")

for turn in TURNS:
    print(Runner.run_sync(agent, turn, session=session, run_config=config).final_output)
