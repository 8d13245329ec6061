"""The wording and the order of what we add to a prompt: rules, key values, background."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from statecard.card.render import to_json
from statecard.card.state import Json
from statecard.history import Message
from statecard.language.script import language_of

OMITTED = "[Earlier turns omitted]"
ROOMY = 160
"""With less room than this, values come before the rule, the times and the name of the task."""
TAGS = 8
"""Room for the two tags around a section."""

_RULE = {
    "en": "Notes on earlier turns; later messages override them. Do not invent what they lack.",
    "zh": "以下是此前对话的摘记，以之后的消息为准；没有的信息不要编造。",
}
_RECALL_RULE = {"en": " The recall tool returns what was cut.", "zh": "省略的内容可用 recall 工具取回。"}
_CONFIRM = {
    "en": "I may be missing details from earlier in our chat. Could you confirm {}?",
    "zh": "我可能遗漏了之前的一些信息，麻烦您再确认一下{}，好吗？",
}
_ANYTHING = {"en": "what you need and the key details", "zh": "您的需求和关键信息"}
_TAG = re.compile(r"<(?=[\s/]*(?:profile|state|card|summary|recalled)\b)", re.IGNORECASE)


def rule(question: str, *, recall_tool: bool) -> str:
    language = _language(question)
    return _RULE[language] + _RECALL_RULE[language] * recall_tool


def confirmation(question: str, entities: Sequence[str]) -> str:
    """A message for the user, in the user's language."""
    language = _language(question)
    names = {"en": ", ", "zh": "、"}[language].join(name.replace("_", " ") for name in entities)
    return _CONFIRM[language].format(("the " * (language == "en") + names) if names else _ANYTHING[language])


def values(tag: str, data: Mapping[str, Json]) -> str:
    return f"<{tag}>{to_json(data)}</{tag}>" if data else ""


def lines(tag: str, text: str) -> str:
    return f"<{tag}>\n{escape(text)}\n</{tag}>" if text else ""


def escape(text: str) -> str:
    """Text that can neither open nor close a section."""
    return _TAG.sub("&lt;", text)


def stack(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def prefaced(message: Message, text: str) -> Message:
    """The user's message with our text before it. It shares the message, so that roles still alternate."""
    if not text:
        return message
    if isinstance(content := message["content"], str):
        return {**message, "content": f"{text}\n\n{content}"}
    return {**message, "content": [{"type": "text", "text": text}, *content]}


def _language(text: str) -> str:
    return language_of(text) or "en"
