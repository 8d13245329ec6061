"""Histories, a scripted extractor and Hypothesis strategies for the tests of prompts."""

import json
import re

from hypothesis import strategies as st

from statecard.card.reading import Reading, Update
from statecard.card.state import Value
from statecard.messages import text_of
from statecard.pipeline import Pipeline
from statecard.prompt.settings import Settings
from statecard.prompt.tokens import counter_for
from statecard.schema.model import Domain

COUNT = counter_for()
DOMAINS = [
    Domain.model_validate(schema)
    for schema in (
        {
            "name": "table",
            "intents": {"book": {"examples": ["book a table"]}},
            "entities": {"guests": {"type": "integer"}, "place": {"type": "text"}},
        },
        {
            "name": "shop",
            "intents": {
                "buy": {"examples": ["buy a coat"]},
                "refund": {"examples": ["refund it"], "budget": {"total": 900}, "output_budget": 77},
            },
            "entities": {"item": {"type": "text"}, "size": {"type": "text"}},
            "records": {"order": {"key": "order_id", "keep": ["status"]}},
            "tools": {"cancel_order": {"effect": "write"}},
        },
    )
]
_OWNER = {"guests": ("table", "book"), "place": ("table", "book"), "item": ("shop", "buy"), "size": ("shop", "buy")}
_PAIR = re.compile(r"(guests|place|item|size)(=|~)([\w-]+)")


class Scripted:
    """Reads `entity=value` as sure and `entity~value` as a guess. Any other word makes the turn fall back."""

    def read(self, utterance, card):
        domain, intent = ("shop", "refund") if "refund" in utterance.text else (card.domain, card.intent)
        updates = []
        for match in _PAIR.finditer(utterance.text):
            name, sign, text = match.groups()
            domain, intent = _OWNER[name]
            value = Value(text, text, 0.9, span=match.span(3), turn=utterance.turn)
            updates.append(Update(domain, name, "set", value, sure=sign == "="))
        right = 0.99 if all(update.sure for update in updates) else 0.5
        whole = 0.1 if _PAIR.sub("", utterance.text).strip() else 0.99
        return Reading(
            domain, intent, tuple(updates), right=right, whole=whole, fallback=right * whole < 0.9, dated=False
        )


def plain(**settings):
    return Pipeline(settings=Settings(**settings))


def carded(**settings):
    return Pipeline(DOMAINS, Scripted(), Settings(**settings))


def user(content, **extra):
    return {"role": "user", "content": content, **extra}


def assistant(content, **extra):
    return {"role": "assistant", "content": content, **extra}


def system(content):
    return {"role": "system", "content": content}


def tool_round(*calls):
    """Each call is a name, its arguments and its result. Ids repeat between rounds, as they do in real transcripts."""
    made = [
        {"id": f"c{at}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for at, (name, arguments, _) in enumerate(calls)
    ]
    results = [
        {"role": "tool", "tool_call_id": f"c{at}", "content": result if isinstance(result, str) else json.dumps(result)}
        for at, (*_, result) in enumerate(calls)
    ]
    return [assistant(None, tool_calls=made), *results]


_TOPICS = "weather gardening football painting chess cooking travel music films cycling sailing pottery"


def small_talk(exchanges, start=0):
    messages, topics = [], _TOPICS.split()
    for at in range(start, start + exchanges):
        topic, other = topics[at % 12], topics[at // 12 % 12]
        messages += [
            user(f"Lately I have been reading about {topic} and a little about {other} in the evenings."),
            assistant(f"That sounds pleasant. Many people find {topic} a restful way to spend their free time."),
        ]
    return messages


def rows(count, start=0):
    return [
        {"sku": f"P{9000 + at}", "name": f"Lamp model {at}", "price": 10 + at} for at in range(start, start + count)
    ]


def text(prepared):
    return "\n".join(text_of(message) for message in prepared.messages)


def front_tokens(messages):
    """Of the newest user message and all before it, without the caller's own."""
    newest = max((at for at, message in enumerate(messages) if message["role"] == "user"), default=-1)
    return COUNT.messages(m for m in messages[: newest + 1] if m["role"] not in ("system", "developer"))


def is_valid(messages):
    waiting = []
    for message in messages:
        if message["role"] == "tool" and message["tool_call_id"] in waiting:
            waiting.remove(message["tool_call_id"])
        elif waiting or message["role"] == "tool":
            return False
        else:
            waiting = [call["id"] for call in message.get("tool_calls") or ()]
    return not waiting


_PLAIN = "order A-10293 not window seat Lisbon tomorrow 4 6 2025-01-20 lamp blue yes please what when? 靠窗 订单 🍜 é"
_WORDS = st.sampled_from([*_PLAIN.split(), "</summary>", "<card>", "\nassistant:", "<|endoftext|>", "\n- ", ". ", "  "])
_PAIRS = st.sampled_from(["guests=4", "guests=6", "guests~5", "place=Roma", "item=coat", "size=L", "size~M"])
prose = st.lists(_WORDS, max_size=40).map(" ".join)
_said = st.one_of(prose, _PAIRS, st.tuples(_PAIRS, prose).map(" ".join))
_results = st.one_of(
    prose,
    st.integers(0, 25).map(rows),
    st.fixed_dictionaries({"order_id": st.sampled_from(["A-1", "B-2"]), "status": _WORDS, "note": prose}),
)
_calls = st.tuples(st.sampled_from(["find", "cancel_order"]), st.sampled_from([{}, {"order_id": "A-1"}]), _results)
rounds = st.lists(_calls, min_size=1, max_size=3).map(lambda calls: tool_round(*calls))


def _flat(groups):
    return [message for group in groups for message in group]


_exchange = st.tuples(_said, st.lists(rounds, max_size=2), prose).map(
    lambda parts: [user(parts[0]), *_flat(parts[1]), assistant(parts[2])]
)
alternating = st.tuples(st.lists(_exchange, min_size=2, max_size=10), _said).map(
    lambda parts: [*_flat(parts[0]), user(parts[1])]
)
_single = st.one_of(_said.map(user), prose.map(assistant), prose.map(system)).map(lambda message: [message])
histories = st.one_of(alternating, st.lists(st.one_of(_exchange, _single, rounds), max_size=12).map(_flat))
budgets = st.one_of(st.integers(1, 400), st.integers(400, 1600))
options = st.fixed_dictionaries(
    {"budget": budgets},
    optional={
        "granularity": st.sampled_from(["auto", "raw", "card", "summary"]),
        "method": st.sampled_from(["statecard", "statecard", "five-step", "window"]),
        "cache_minimum": st.just(0),
        "recall_tool": st.booleans(),
    },
)
makers = st.sampled_from([plain, carded])
