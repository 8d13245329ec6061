"""Why a prompt was what it was, in the few bytes that the usage log keeps of it. It holds no message text."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from statecard.history import Turn
from statecard.prompt.result import Prompt


def plan_of(prompt: Prompt) -> str:
    """Its size follows the budget and not the history, since only the turns that were sent are named."""
    placed = defaultdict(list)
    for index, fate in prompt.placed.items():
        placed[fate].append(index)
    counts = [prompt.tokens_before, prompt.tokens_after, prompt.estimated, prompt.over_budget]
    return json.dumps([counts, len(prompt.turns), prompt.folded, placed], separators=(",", ":"))


def replay(plan: str, turns: Sequence[Turn]) -> Prompt:
    """The account of the prompt that answered the last of `turns`, without its messages."""
    (before, after, estimated, over_budget), seen, folded, placed = json.loads(plan)
    # Under a decay policy, the prompt was made from the newest turns alone.
    unseen = len(turns) - seen
    fates = {index + unseen: fate for fate, indexes in placed.items() for index in indexes}
    prompt = Prompt([], before, after, estimated, over_budget)
    return replace(prompt, turns=turns, folded=folded and folded + unseen, placed=fates)
