"""A small shop, and an extractor that reads a notation in place of language.

`@order` starts an intent, `size=L` sets, `size=` clears, `?size=L` guesses, `!size=L` refuses, and `+extras=card` and
`-extras=card` change a list. Any other word makes the turn fall back.
"""

import re
from datetime import timedelta

from statecard.card.reading import Reading, Update
from statecard.card.state import Value
from statecard.pipeline import Pipeline, SessionSettings
from statecard.prompt.settings import Settings
from statecard.schema.model import Domain

SCHEMA = {
    "name": "shop",
    "intents": {
        "order": {"description": "Buy an item", "required": ["size", "email"], "optional": ["day"]},
        "complain": {"required": ["item"], "event": "complaint", "recall_events": True},
        "policy": {"optional": ["item"], "cache": "10m"},
    },
    "entities": {
        "item": {"type": "text"},
        "size": {"type": "choice", "values": ["S", "M", "L"]},
        "extras": {"type": "choice", "values": ["card", "wrap", "bag"], "many": True},
        "day": {"type": "date"},
        "points": {"type": "integer"},
        "address": {"type": "text", "critical": True, "event": "address_changed"},
        "email": {"type": "email", "scope": "user", "sensitive": True},
    },
    "records": {
        "order": {"key": "order_id", "keep": ["status", "total"]},
        "customer": {"key": "customer_id", "keep": ["tier"]},
    },
    "tools": {
        "get_order": {"cache": "5m"},
        "get_customer": {"sets": {"email": "contact.email", "points": "cards[0].points"}},
        "cancel_order": {"effect": "write"},
        "update_customer": {"effect": "write"},
    },
}
SHOP = Domain.model_validate(SCHEMA)
DOMAINS = {"shop": SHOP}
_WORD = re.compile(r"(?<!\S)(?:@(\w+)|([?!+-]?)(\w+)=(\S*))")
_OPS = {"+": "add", "-": "remove", "!": "refuse"}


class Scripted:
    def __init__(self, domain=SHOP):
        self.domain, self.heard = domain, []

    def read(self, utterance, card):
        self.heard.append(utterance)
        if "crash" in utterance.text:
            raise RuntimeError(f"cannot read {utterance.text}")
        intent, updates = card.intent, []
        for match in _WORD.finditer(utterance.text):
            started, sign, name, words = match.groups()
            intent = started or intent
            if name in self.domain.entities:
                meant = [words] if sign in ("+", "-") else words
                if words == "tomorrow" and utterance.now:
                    meant = (utterance.now + timedelta(days=1)).date().isoformat()
                value = Value(meant, words, 0.9, span=match.span(4), turn=utterance.turn) if words else None
                updates.append(Update("shop", name, _OPS.get(sign, "set" if words else "clear"), value, sign != "?"))
        raw = bool(_WORD.sub("", utterance.text).strip()) or not all(update.sure for update in updates)
        return Reading(
            intent and "shop",
            intent,
            tuple(updates),
            right=0.9,
            whole=0.2 if raw else 1.0,
            fallback=raw,
            reasons=(f"it says {utterance.text[:40]!r}",) if raw else (),
            dated="tomorrow" in utterance.text,
        )


def shop(store=None, domain=SHOP, budget=1500, summariser=None, **sessions):
    settings = SessionSettings(**sessions)
    extractor = Scripted(domain)
    return Pipeline(
        [domain], extractor, Settings(budget), summariser=summariser, store=store, session_settings=settings
    )


def user(text, **fields):
    return {"role": "user", "content": text, **fields}


def assistant(text, **fields):
    return {"role": "assistant", "content": text, **fields}


def calls(*named):
    """An assistant message with a call for each `(id, name, arguments)`."""
    made = [{"id": id, "type": "function", "function": {"name": name, "arguments": args}} for id, name, args in named]
    return assistant(None, tool_calls=made)


def result(text, id="c"):
    return {"role": "tool", "tool_call_id": id, "content": text}


def values(card, part="entities"):
    return {name: held.value for name, held in getattr(card, part).get("shop", {}).items()}


def sent(prepared):
    return "\n".join(str(message["content"]) for message in prepared.messages)
