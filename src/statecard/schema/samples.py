"""Makes up ids that a pattern matches, in bounded time."""

from __future__ import annotations

import importlib
import random
import re
import string
import warnings
from typing import Any

from statecard.schema.patterns import MAX_ID, compile_pattern, narrow

_TRIES = 300
_ALPHABET = string.digits + string.ascii_letters + "-_"


def sample_ids(pattern: str) -> list[str]:
    """Some ids, the shortest first, and the same each time. Syntax that RE2 alone knows gives none."""
    # The libraries for this job use the same private parser, and take exponential time on nested repeats.
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = importlib.import_module("re._parser").parse(pattern)
    except (re.error, RecursionError):
        return []
    chance, compiled = random.Random(0), compile_pattern(pattern)
    texts = {narrow(_draw(tree, chance)) for _ in range(_TRIES)}
    return sorted(
        (text for text in texts if text.isprintable() and compiled.fullmatch(text)), key=lambda t: (len(t), t)
    )


def _draw(tree: Any, chance: random.Random) -> str:
    text, waiting = "", list(tree)[::-1]
    for _ in range(2 * MAX_ID):
        if not waiting:
            break
        operation, argument = waiting.pop()
        match operation.name:
            case "LITERAL":
                text += chr(argument)
            case "RANGE":
                text += chr(chance.randint(*argument))
            case "CATEGORY" if argument.name == "CATEGORY_DIGIT":
                text += chance.choice(string.digits)
            case "CATEGORY" if argument.name == "CATEGORY_SPACE":
                text += " "
            case "IN" if argument[0][0].name != "NEGATE":
                waiting.append(chance.choice(argument))
            case "IN" | "CATEGORY" | "ANY" | "NOT_LITERAL":
                text += chance.choice(_ALPHABET)
            case "BRANCH":
                waiting += list(chance.choice(argument[1]))[::-1]
            case "SUBPATTERN":
                waiting += list(argument[-1])[::-1]
            case "MAX_REPEAT" | "MIN_REPEAT":
                least, most, body = argument
                waiting += list(body)[::-1] * min(chance.randint(least, min(most, least + 20)), MAX_ID)
    return text
