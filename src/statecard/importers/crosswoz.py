"""Reads CrossWOZ (Zhu et al., 2020). The state is what the user informed: `user_state` holds goals not yet spoken."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from statecard.importers.corpus import Data, Imported, json_files, reading
from statecard.importers.draft import complete
from statecard.importers.labels import State, offer

_INTENT = "查询"
_TYPES = {
    "景点": {"名称": "text", "游玩时间": "text", "评分": "choice", "门票": "choice"},
    "酒店": {"名称": "text", "价格": "choice", "评分": "choice", "酒店类型": "choice"},
    "餐馆": {"名称": "text", "人均消费": "choice", "评分": "choice"},
    "地铁": {"出发地": "text", "目的地": "text"},
    "出租": {"出发地": "text", "目的地": "text"},
}


def read_crosswoz(*paths: str | Path) -> Imported:
    """Read files such as `train.json`. Each domain has one intent, since the corpus labels none."""
    dialogues = []
    left_out: Counter[str] = Counter()
    for file in json_files(paths):
        with reading(file, "CrossWOZ") as data:
            for name, raw in data.items():
                state = State()
                messages = [_message(turn, state, left_out) for turn in raw["messages"]]
                dialogues.append({"id": name, "domains": list(_TYPES), "messages": messages})
                left_out["user goals"] += "goal" in raw
    schemas = [_schema(domain) for domain in _TYPES]
    complete(schemas, dialogues)
    return Imported(schemas, dialogues, +left_out)


def _schema(domain: str) -> Data:
    description = _INTENT + domain
    return {
        "name": domain,
        "description": description,
        "language": "zh",
        "intents": {_INTENT: {"description": description, "optional": list(_TYPES[domain])}},
        "entities": {slot: {"type": kind, "description": f"{domain}的{slot}"} for slot, kind in _TYPES[domain].items()},
    }


def _message(turn: Data, state: State, left_out: Counter[str]) -> Data:
    acts = [act for act in turn["dialog_act"] if act[1] in _TYPES]
    if turn["role"] != "usr":
        message = {"role": "assistant", "content": turn["content"], "offers": {}}
        for act, domain, slot, value in acts:
            # A place near the one under discussion is offered for its own domain.
            owner, entity = (slot.removeprefix("周边"), "名称") if slot.startswith("周边") else (domain, slot)
            if act in ("Inform", "Recommend") and entity in _TYPES.get(owner, ()) and value not in ("", "无"):
                offer(message, owner, entity, [value])
        return message
    message = {"role": "user", "content": turn["content"]}
    if acts:
        message["intent"] = f"{acts[0][1]}.{_INTENT}"
    for act, domain, slot, value in acts:
        if act == "Inform" and slot in _TYPES[domain] and value:
            state.set(message, domain, slot, [value])
        elif act != "Request":
            left_out[f"values of {domain}.{slot.partition('-')[0]}"] += 1
    return message
