"""Token counts, the budget ladder and assembly."""
