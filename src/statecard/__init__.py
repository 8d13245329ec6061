"""statecard: a state card and a short prompt in front of an LLM chat call."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from statecard.card.state import Card as Card
    from statecard.errors import InputError as InputError
    from statecard.errors import StatecardError as StatecardError
    from statecard.errors import StoreError as StoreError
    from statecard.integrations.ids import ids as ids
    from statecard.integrations.wrapper import wrap as wrap
    from statecard.llm.endpoint import LLM as LLM
    from statecard.memory.decay import Decay as Decay
    from statecard.pipeline import Pipeline as Pipeline
    from statecard.prepared import Prepared as Prepared
    from statecard.session import Session as Session

# Each name is imported on first use, so that a command pays only for what it runs.
_HOMES = {
    "Card": "card.state",
    "Decay": "memory.decay",
    "InputError": "errors",
    "LLM": "llm.endpoint",
    "Pipeline": "pipeline",
    "Prepared": "prepared",
    "Session": "session",
    "StatecardError": "errors",
    "StoreError": "errors",
    "ids": "integrations.ids",
    "wrap": "integrations.wrapper",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'statecard' has no attribute {name!r}")
    return getattr(import_module(f"statecard.{_HOMES[name]}"), name)
