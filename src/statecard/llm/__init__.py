"""The optional tier that asks an LLM: for unsure turns, for summaries and for labels."""
