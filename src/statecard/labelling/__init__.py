"""An LLM labels logged conversations, for `eval` and `fit`."""
