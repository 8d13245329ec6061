"""A LangGraph bot whose checkpoint keeps every message, while its model sees a short history.

Run: pip install ".[langchain]" langchain-openai, set OPENAI_API_KEY, then python examples/langgraph_bot.py
"""

from pathlib import Path

from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

from statecard import Pipeline
from statecard.integrations.langchain import trimmer

pipeline = Pipeline.from_yaml(Path(__file__).parents[1] / "schemas" / "shop.yaml", budget=512)
TURNS = ["Where is order A-10293?", "Please deliver it on Friday instead.", "What was the order number again?"]


def get_order(order_id: str) -> dict[str, str]:
    """Look up an order."""
    return {"order_id": order_id, "status": "shipped"}


model = trimmer(pipeline) | ChatOpenAI(model="gpt-4o-mini").bind_tools([get_order])

graph = StateGraph(MessagesState)
graph.add_node("model", lambda state: {"messages": model.invoke(state["messages"])})
graph.add_node("tools", ToolNode([get_order]))
graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
bot = graph.compile(InMemorySaver())

for turn in TURNS:
    state = bot.invoke({"messages": turn}, {"configurable": {"thread_id": "1"}})
    print(state["messages"][-1].text)
