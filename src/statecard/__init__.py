"""statecard: a state card and a short prompt in front of an LLM chat call."""
