"""Tells the user's own identity from that of someone they speak for, so that theirs is never overwritten."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from statecard.card.reading import Reading, Update, Utterance
from statecard.card.state import Card

if TYPE_CHECKING:
    from statecard.schema.model import Domain

_EN = (
    r"(?:wife|husband|spouse|partner|fianc[eé]e?|(?:girl|boy)?friend|(?:grand|step)?(?:mother|father|son|daughter)"
    r"|mom|mum|dad|grandma|grandpa|parents?|child|kid|sister|brother|aunt|uncle|cousin|niece|nephew|roommate"
    r"|flatmate|neighbou?r|colleague|coworker|boss|manager|assistant|client)(?:-in-law)?"
)
_ZH = (
    "老婆|老公|妻子|丈夫|太太|先生|爱人|媳妇|对象|[男女]?朋友|[男女]友|妈妈?|爸爸?|母亲|父亲|父母|儿子|女儿|孩子|"
    "哥哥?|姐姐?|弟弟?|妹妹?|爷爷|奶奶|外公|外婆|姥姥|姥爷|婆婆|公公|岳[父母]|家人|室友|同学|同事|老板|领导|邻居|客户"
)
_OTHER = re.compile(
    rf"\b(?:my|our) (?:\w+ )?({_EN})(?:['’]s\b|s['’]|s\b(?= (?:e-?mail|phone|number|order|account|booking|name)))"
    rf"|\b(?:on behalf of|calling for|asking for|writing for|belongs to|placed by) (?:my|our) ({_EN})\b"
    rf"|\bmy ({_EN}) (?:is|was|can be) (?:at|on|reached|called|named)\b"
    rf"|(?:[帮替]我?|我的?)({_ZH})|({_ZH})的",
    re.IGNORECASE,
)
_THIRD_PERSON = re.compile(r"\b(?:hers?|his|theirs?)\b|(?<!其)[她他]", re.IGNORECASE)
_SELF = re.compile(r"\b(?:my|mine|me|I['’]m|I am)\b|我的|我自己|本人|我(?=手机|电话|邮箱|号码|叫)", re.IGNORECASE)
_ASKS_FOR_OWN = re.compile(rf"\byour\b(?! {_EN})|[您你](?:自己)?的(?!{_ZH})", re.IGNORECASE)
_LOOK_BACK = 200


def relate(reading: Reading, utterance: Utterance, card: Card, domains: Mapping[str, Domain]) -> Reading:
    """`reading` with the relation that the task is tied to, and the owner of each value that is not the user's."""
    named = _OTHER.search(utterance.text)
    same_task = card.intent is None or (reading.domain, reading.intent) == (card.domain, card.intent)
    relation = _name(named) if named else card.relation if same_task else None
    if relation is None and not card.relations:
        return reading
    updates = tuple(
        replace(update, owner=_owner(update, utterance, relation, card))
        if domains[update.domain].entities[update.entity].scope == "user" and update.op != "refuse"
        else update
        for update in reading.updates
    )
    reading = replace(reading, relation=relation, updates=updates)
    if any(update.owner for update in updates):
        return replace(reading, fallback=True, reasons=(*reading.reasons, "it gives someone else's details"))
    return reading


def _owner(update: Update, utterance: Utterance, relation: str | None, card: Card) -> str | None:
    """The person last mentioned before the value, or else the one whom the question or the task is about."""
    value = update.value
    end = value.span[0] if value and value.span and value.turn in (utterance.turn, None) else len(utterance.text)
    before = utterance.text[max(end - _LOOK_BACK, 0) : end]
    others = list(_OTHER.finditer(before))
    mentions: list[tuple[int, str | None]] = [(match.end(), _name(match)) for match in others]
    mentions += [(match.end(), relation or next(iter(card.relations))) for match in _THIRD_PERSON.finditer(before)]
    mentions += [(match.end(), None) for match in _SELF.finditer(before)]
    if mentions:
        return max(mentions, key=lambda mention: mention[0])[1]
    return None if _ASKS_FOR_OWN.search(utterance.asked) and not _OTHER.search(utterance.text) else relation


def _name(match: re.Match[str]) -> str:
    return next(group for group in match.groups() if group).lower()
