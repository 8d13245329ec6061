"""Reads MultiWOZ 2.0 and 2.1 (Budzianowski et al., 2018; Eric et al., 2020), and their Chinese translation."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from statecard.card.state import ANY
from statecard.importers.corpus import Data, Imported, json_files, reading
from statecard.importers.draft import complete
from statecard.importers.labels import State, offer


class _Slot(NamedTuple):
    english: str
    in_acts: str
    chinese: str
    type: str
    description: str


# The corpus has weekdays but no calendar, so a day is a choice.
_SLOTS = (
    _Slot("name", "Name", "名称", "text", "Name of the {}"),
    _Slot("area", "Area", "区域", "choice", "Part of town where the {} is"),
    _Slot("pricerange", "Price", "价格范围", "choice", "Price range of the {}"),
    _Slot("type", "Type", "类型", "choice", "Kind of {}"),
    _Slot("food", "Food", "食物", "text", "Cuisine of the {}"),
    _Slot("stars", "Stars", "星级", "integer", "Star rating of the {}"),
    _Slot("parking", "Parking", "停车处", "boolean", "Whether the {} has parking"),
    _Slot("internet", "Internet", "互联网", "boolean", "Whether the {} has internet"),
    _Slot("people", "People", "人数", "integer", "Number of people to book the {} for"),
    _Slot("day", "Day", "日期", "choice", "Day of the week for the {}"),
    _Slot("stay", "Stay", "停留天数", "integer", "Number of nights at the {}"),
    _Slot("time", "Time", "时间", "time", "Time of the {} booking"),
    _Slot("departure", "Depart", "出发地", "text", "Where the {} leaves from"),
    _Slot("destination", "Dest", "目的地", "text", "Where the {} goes to"),
    _Slot("leaveAt", "Leave", "出发时间", "time", "Time after which the {} leaves"),
    _Slot("arriveBy", "Arrive", "到达时间", "time", "Time by which the {} arrives"),
    _Slot("department", "Department", "科室", "text", "Department of the {}"),
)
_BY_NAME = {name: slot for slot in _SLOTS for name in (slot.english, slot.in_acts, slot.chinese)}
_BY_NAME["价格"] = _BY_NAME["Price"]
_EMPTY = {"", "?", "none", "not mentioned", "未提及"}
_NO_PREFERENCE = {"dontcare", "dont care", "don't care", "do n't care", "do nt care", "不在意"}
_BOOLEANS = {"yes": "true", "free": "true", "有": "true", "免费": "true", "no": "false", "没有": "false"}
_BOOKING = {"booking", "预定"}
_NOT_OFFERING = {"NoOffer", "NoBook", "无结果", "无预定"}
_LOOSE_SPACE = re.compile(r" (?=[.,?!;:。，？！](?!\w)|n't\b|'(?:s|d|m|ll|re|ve)\b)")


def read_multiwoz(*paths: str | Path) -> Imported:
    """Read files such as `data.json` or `val.json`. Each domain has one intent, since the corpus labels none."""
    schemas: dict[str, Data] = {}
    dialogues = []
    left_out: Counter[str] = Counter()
    for file in json_files(paths):
        with reading(file, "MultiWOZ 2.0 or 2.1") as data:
            for raw in data.values():
                _declare_filled(schemas, raw["log"])
            for name, raw in data.items():
                dialogues.append(_label(name, raw["log"], schemas, left_out))
                left_out["user goals"] += "goal" in raw
    complete(list(schemas.values()), dialogues)
    return Imported(list(schemas.values()), dialogues, +left_out)


def _label(name: str, log: list[Data], schemas: dict[str, Data], left_out: Counter[str]) -> Data:
    state, messages = State(), []
    domains: dict[str, None] = {}
    active = None
    # The state after a user's turn stands on the system turn that follows it.
    for said, reply in zip(log[::2], log[1::2], strict=False):
        user: Data = {"role": "user", "content": _untokenised(said["text"])}
        informed = {(domain, slot): words for domain, _, slot, words in _acts(said)}
        for domain, parts in reply["metadata"].items():
            values = {}
            for key, value in _filled(parts):
                if key in _BY_NAME and (spellings := _spellings(_BY_NAME[key], value)):
                    values[key] = spellings
                else:
                    left_out[f"values of {domain}.{key} that do not fit its type"] += 1
            state.replace(user, domain, values)
        for domain, changes in user.get("updates", {}).items():
            for key, spellings in changes.items():
                words = informed.get((domain, _BY_NAME[key]), "")
                if spellings and spellings != [ANY] and words not in _EMPTY | _NO_PREFERENCE | set(spellings):
                    spellings.append(words)
        acted = [act.split("-")[0].lower() for act in _act_names(said)]
        if about := [domain for domain in (*acted, *user.get("updates", ())) if domain in schemas]:
            active = about[0]
            user["intent"] = f"{active}.{next(iter(schemas[active]['intents']))}"
        domains |= dict.fromkeys(about)
        messages += [user, _assistant(reply, active, schemas)]
    left_out["last user turns with no reply, and so no state"] += len(log) % 2
    domains |= dict.fromkeys(domain for message in messages for domain in message.get("offers", ()))
    return {"id": name.removesuffix(".json"), "domains": list(domains), "messages": messages}


def _assistant(reply: Data, active: str | None, schemas: dict[str, Data]) -> Data:
    message: Data = {"role": "assistant", "content": _untokenised(reply["text"])}
    if _act_names(reply):
        message["offers"] = {}
    for domain, act, slot, words in _acts(reply):
        owner = active if domain in _BOOKING else domain
        if owner in schemas and act not in _NOT_OFFERING and words not in _EMPTY | _NO_PREFERENCE:
            key = slot.english if owner.isascii() else slot.chinese
            if key in schemas[owner]["entities"]:
                offer(message, owner, key, _spellings(slot, words) or [words])
    return message


def _act_names(turn: Data) -> list[str]:
    acts = turn.get("dialog_act")
    return list(acts) if isinstance(acts, dict) else []


def _acts(turn: Data) -> Iterator[tuple[str, str, _Slot, str]]:
    for name in _act_names(turn):
        domain, _, act = name.partition("-")
        for key, words in turn["dialog_act"][name]:
            if key in _BY_NAME:
                yield domain.lower(), act, _BY_NAME[key], _untokenised(words)


def _spellings(slot: _Slot, value: str) -> list[str]:
    """A value's spellings, the normal form first, or none where it does not fit the slot's type."""
    if value in _NO_PREFERENCE:
        return [ANY]
    if slot.type == "boolean":
        return [_BOOLEANS[value]] if value in _BOOLEANS else []
    if slot.type == "integer":
        return [value] if value.isdecimal() else []
    if slot.type == "time":
        return (
            list(dict.fromkeys([value.zfill(5), value, value.removeprefix("0")]))
            if re.fullmatch(r"\d\d?:\d\d", value)
            else []
        )
    return value.split("|")


def _filled(parts: Data) -> Iterator[tuple[str, str]]:
    slots = parts["semi"] | parts["book"]
    return ((key, value) for key, value in slots.items() if key != "booked" and value not in _EMPTY)


def _declare_filled(schemas: dict[str, Data], log: list[Data]) -> None:
    """The files have no schema, so a domain's entities are the slots that some state fills."""
    for reply in log[1::2]:
        for domain, parts in reply["metadata"].items():
            for key, _ in _filled(parts):
                if key in _BY_NAME:
                    _declare(schemas, domain, key)


def _declare(schemas: dict[str, Data], domain: str, key: str) -> None:
    english, slot = domain.isascii(), _BY_NAME[key]
    intent, description = ("find", f"Find or book: {domain}") if english else ("查询", f"查询或预订{domain}")
    if domain not in schemas:
        head = {"name": domain, "description": description, "language": "en" if english else "zh"}
        schemas[domain] = head | {"intents": {intent: {"description": description, "optional": []}}, "entities": {}}
    if key not in schemas[domain]["entities"]:
        meaning = slot.description.format(domain) if english else f"{domain}的{key}"
        schemas[domain]["entities"][key] = {"type": slot.type, "description": meaning}
        schemas[domain]["intents"][intent]["optional"].append(key)


def _untokenised(text: str) -> str:
    """Some releases have a space before each punctuation mark and contraction."""
    return _LOOSE_SPACE.sub("", " ".join(text.split()))
