"""statecard: a state card and a short prompt in front of an LLM chat call."""

from statecard.card.state import Card, Value
from statecard.errors import InputError, SchemaError, StatecardError, StoreError
from statecard.pipeline import Pipeline
from statecard.prepared import Prepared

__all__ = ["Card", "InputError", "Pipeline", "Prepared", "SchemaError", "StatecardError", "StoreError", "Value"]
