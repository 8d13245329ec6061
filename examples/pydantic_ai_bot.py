"""A pydantic-ai agent whose results keep every message, while its model sees a short history.

Run: pip install ".[pydantic-ai]", set OPENAI_API_KEY, then python examples/pydantic_ai_bot.py
"""

from pathlib import Path

from pydantic_ai import Agent

from statecard import Pipeline
from statecard.integrations.pydantic_ai import StatecardModel

pipeline = Pipeline.from_yaml(Path(__file__).parents[1] / "schemas" / "shop.yaml", budget=512)
TURNS = ["Where is order A-10293?", "Please deliver it on Friday instead.", "What was the order number again?"]


def get_order(order_id: str) -> dict[str, str]:
    """Look up an order."""
    return {"order_id": order_id, "status": "shipped"}


agent = Agent(StatecardModel("openai:gpt-4o-mini", pipeline), instructions="You help shoppers.", tools=[get_order])

history = []
for turn in TURNS:
    result = agent.run_sync(turn, message_history=history)
    history = result.all_messages()
    print(result.output)
