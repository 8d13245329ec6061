"""Reads the Schema-Guided Dialogue dataset (Rastogi et al., 2020), with or without its users' dialogue acts."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from statecard.card.state import ANY
from statecard.errors import InputError
from statecard.importers.corpus import Data, Imported, json_files, reading
from statecard.importers.draft import complete
from statecard.importers.labels import State, offer

NOW = "2019-03-01T09:00:00-08:00"
"""The day on which every dialogue of the corpus takes place."""

_OFFERING_ACTS = ("OFFER", "CONFIRM", "INFORM", "REQUEST")
_SHAPES = {"date": re.compile(r"\d{4}-\d\d-\d\d"), "time": re.compile(r"\d\d:\d\d")}


class _Turn(NamedTuple):
    text: str
    intents: dict[str, str]
    """By service. Only a user's turn has any."""
    states: dict[str, dict[str, list[str]]]
    offers: list[tuple[str, str, str]]
    services: list[str]


class _Dialogue(NamedTuple):
    id: str
    services: list[str]
    turns: list[_Turn]
    canonical: dict[tuple[str, str], str]
    """The normal form of some words, by slot and words."""


def read_sgd(*paths: str | Path) -> Imported:
    """Read folders or files of the corpus. A `schema.json` is found beside the dialogues if none is given."""
    files = json_files(paths)
    shards = [file for file in files if not file.name.startswith("schema")]
    listed = [file for file in files if file not in shards]
    beside = sorted({file for shard in shards for file in shard.parent.glob("schema.json*")})
    services: dict[str, Data] = {}
    left_out: Counter[str] = Counter()
    for file in listed or beside:
        with reading(file, "SGD") as data:
            services |= {service["service_name"]: _schema(service, left_out) for service in data}
    parsed = []
    for shard in shards:
        with reading(shard, "SGD") as data:
            for raw in data:
                parsed.append(_parse(raw, left_out))
                if unknown := [name for name in raw["services"] if name not in services]:
                    fix = "Add the corpus's schema.json to the command."
                    raise InputError(f"no schema describes the service {unknown[0]!r}", place=str(shard), fix=fix)
    common = _type_dates_and_times(services, parsed)
    dialogues = [_label(dialogue, services, common, left_out) for dialogue in parsed]
    schemas = list(services.values())
    complete(schemas, dialogues)
    return Imported(schemas, dialogues, +left_out)


def _schema(service: Data, left_out: Counter[str]) -> Data:
    intents = {
        intent["name"]: {
            "description": intent["description"],
            "required": list(intent["required_slots"]),
            "optional": list(intent["optional_slots"]),
        }
        for intent in service["intents"]
    }
    used = {slot for intent in intents.values() for slot in intent["required"] + intent["optional"]}
    entities = {slot["name"]: _entity(slot) for slot in service["slots"] if slot["name"] in used}
    left_out["slots that no intent takes"] += len(service["slots"]) - len(entities)
    left_out["default values of optional slots"] += sum(len(intent["optional"]) for intent in intents.values())
    head = {"name": service["service_name"], "description": service["description"], "language": "en"}
    return head | {"intents": intents, "entities": entities}


def _entity(slot: Data) -> Data:
    values, described = slot.get("possible_values", []), {"description": slot["description"]}
    if not slot["is_categorical"] or not values:
        return {"type": "text", **described}
    if set(values) == {"True", "False"}:
        return {"type": "boolean", **described}
    if all(value.isdecimal() for value in values):
        return {"type": "integer", **described, "min": min(map(int, values)), "max": max(map(int, values))}
    return {"type": "choice", **described, "values": values}


def _parse(raw: Data, left_out: Counter[str]) -> _Dialogue:
    turns, canonical = [], {}
    for turn in raw["turns"]:
        frames = turn["frames"]
        acts = [(frame["service"], act) for frame in frames for act in frame.get("actions", ())]
        for _, act in acts:
            for words, form in zip(act["values"], act.get("canonical_values", ()), strict=False):
                canonical[act["slot"], words] = form
        states = {frame["service"]: frame["state"] for frame in frames if turn["speaker"] == "USER"}
        intents = {service: state["active_intent"] for service, state in states.items()}
        values = {service: dict(state["slot_values"]) for service, state in states.items()}
        offers = [
            (service, act["slot"], act["values"][0])
            for service, act in acts
            if not states and act["act"] in _OFFERING_ACTS and act["values"]
        ]
        left_out["service calls and their results"] += sum("service_call" in frame for frame in frames)
        turns.append(_Turn(turn["utterance"], intents, values, offers, [frame["service"] for frame in frames]))
    return _Dialogue(raw["dialogue_id"], raw["services"], turns, canonical)


def _type_dates_and_times(services: dict[str, Data], dialogues: list[_Dialogue]) -> dict[str, str]:
    """Retype the slots that hold dates or times, and give the normal form that each wording has across the corpus.

    Early releases have no normal forms, and borrow them from whichever other files are read with them.
    """
    common = {
        words.lower(): form
        for dialogue in dialogues
        for (_, words), form in dialogue.canonical.items()
        if any(shape.fullmatch(form) for shape in _SHAPES.values())
    }
    said: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for service, slot, spellings in _states(dialogues):
        said[service, slot].update(words.lower() for words in spellings if words != "dontcare")
    for service, schema in services.items():
        for slot, entity in schema["entities"].items():
            wordings = said[service, slot]
            for kind, shape in _SHAPES.items():
                fitting = sum(bool(shape.fullmatch(common.get(words, ""))) for words in wordings)
                # A slot that no dialogue fills has only its name to go by.
                fits = 2 * fitting > len(wordings) if wordings else slot.split("_")[-1] == kind
                if fits and entity["type"] == "text":
                    entity["type"] = kind
    return common


def _states(dialogues: list[_Dialogue]) -> Iterator[tuple[str, str, list[str]]]:
    for dialogue in dialogues:
        for turn in dialogue.turns:
            for service, values in turn.states.items():
                yield from ((service, slot, spellings) for slot, spellings in values.items())


def _label(dialogue: _Dialogue, services: dict[str, Data], common: dict[str, str], left_out: Counter[str]) -> Data:
    def spellings(service: str, slot: str, said: list[str]) -> list[str]:
        if "dontcare" in said:
            return [ANY]
        forms = [dialogue.canonical[slot, words] for words in said if (slot, words) in dialogue.canonical]
        kind = services[service]["entities"][slot]["type"]
        if kind in _SHAPES and not forms:
            forms = [common[words.lower()] for words in said if words.lower() in common]
        return [said[0].lower()] if kind == "boolean" else list(dict.fromkeys(forms + said))

    state, messages = State(), []
    for turn, following in zip(dialogue.turns, [*dialogue.turns[1:], None], strict=True):
        message: Data = {"role": "user" if turn.states else "assistant", "content": turn.text}
        if turn.states:
            # A turn that ends one task and starts another has a frame for each. The reply is about the new one.
            answered = [service for service in turn.states if following and service in following.services]
            service = (answered or turn.services)[0]
            message["intent"] = None if turn.intents[service] == "NONE" else f"{service}.{turn.intents[service]}"
        else:
            message["offers"] = {}
        for service, values in turn.states.items():
            known = {slot: said for slot, said in values.items() if slot in services[service]["entities"]}
            left_out["values of slots that no intent takes"] += len(values) - len(known)
            state.replace(message, service, {slot: spellings(service, slot, said) for slot, said in known.items()})
        for service, slot, words in turn.offers:
            if slot in services[service]["entities"]:
                offer(message, service, slot, spellings(service, slot, [words]))
        messages.append(message)
    return {"id": dialogue.id, "domains": dialogue.services, "now": NOW, "messages": messages}
