"""The card in plain language, for the user to confirm."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from statecard.card.state import ANY, Card, Json

if TYPE_CHECKING:
    from statecard.schema.model import Domain

_WORDS = {
    "en": {
        "start": "Here is what I have so far:",
        "end": "Is that right?",
        "empty": "I have no details from you yet.",
        "line": "- {}: {}",
        "request": "Request",
        "missing": "Still needed",
        "unsure": "{} (not sure)",
        "or": " or ",
        "and": ", ",
        "any": "no preference",
        "True": "yes",
        "False": "no",
        "None": "none",
    },
    "zh": {
        "start": "跟您确认一下目前的信息：",
        "end": "这样对吗？",
        "empty": "目前还没有记录您的信息。",
        "line": "- {}：{}",
        "request": "需求",
        "missing": "还需要",
        "unsure": "{}（待确认）",
        "or": "或",
        "and": "、",
        "any": "都可以",
        "True": "是",
        "False": "否",
        "None": "无",
    },
}


def recap(card: Card, domains: Mapping[str, Domain]) -> str:
    """In the language of the task's domain. It is for the user, so their sensitive values are shown."""
    active = domains.get(card.domain or "") or next(iter(domains.values()), None)
    words = _WORDS[active.language if active else "en"]
    lines: list[tuple[str, str]] = []
    if active and card.intent:
        lines.append((words["request"], active.intents[card.intent].description or _label(card.intent)))
    disputed = {(conflict.domain, conflict.entity): conflict.values.values() for conflict in card.conflicts}
    for values, form in ((card.entities, "{}"), (card.guesses, words["unsure"])):
        for domain, group in values.items():
            for name, held in group.items():
                said = words["or"].join(_say(value, words) for value in disputed.get((domain, name), [held.value]))
                lines.append((_label(name), form.format(said)))
    lines += [(_label(name), task.stage) for name, task in card.tasks.items()]
    if card.missing:
        lines.append((words["missing"], words["and"].join(name.replace("_", " ") for name in card.missing)))
    if not lines:
        return words["empty"]
    return "\n".join([words["start"], *(words["line"].format(*line) for line in dict.fromkeys(lines)), words["end"]])


def _label(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def _say(value: Json, words: Mapping[str, str]) -> str:
    if isinstance(value, list):
        return words["and"].join(_say(item, words) for item in value)
    if isinstance(value, dict):
        return f"{value['amount']} {value['currency'] or ''}".strip()
    return (
        words[str(value)] if value is None or value == ANY or isinstance(value, bool) else " ".join(str(value).split())
    )
