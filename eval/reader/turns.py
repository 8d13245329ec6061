"""Public corpora of single turns with slot spans, as one-exchange dialogues. They bring ids, names and messy typing."""

from __future__ import annotations

import csv
import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

QUESTIONS = ("What is the {}?", "May I have your {}, please?", "Could you tell me the {}?", "Please provide the {}.")
TYPES = {
    "date": ("date", "date_from", "date_to"),
    "time": ("time", "time_from", "time_to"),
    "integer": ("people", "adults", "kids", "rooms", "party_size_number", "number_of_passengers", "quantity"),
    "email": ("email_address",),
}


class Turn(NamedTuple):
    domain: str
    text: str
    slots: list[tuple[str, int, int]]
    asked_for: str | None = None


def _joined(domain: str, chunks: list[tuple[str, str | None]]) -> Turn:
    text, slots = "", []
    for words, slot in chunks:
        if slot:
            slots.append((slot, len(text), len(text) + len(words.rstrip())))
        text += words
    return Turn(domain, text.rstrip(), slots)


def _json(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()).decode(errors="replace"))


def _snips(data: Path) -> Iterator[Turn]:
    for path in sorted(data.glob("snips/*/*.json.gz")):
        for row in _json(path)[path.parent.name]:
            yield _joined(path.parent.name, [(chunk["text"], chunk.get("entity")) for chunk in row["data"]])


def _restaurants(data: Path) -> Iterator[Turn]:
    for row in _json(data / "restaurants8k/train_0.json.gz"):
        spans = [(label["slot"], label["valueSpan"]) for label in row.get("labels", ())]
        slots = [(slot, span.get("startIndex", 0), span["endIndex"]) for slot, span in spans]
        asked = row.get("context", {}).get("requestedSlots") or [None]
        yield Turn("table_booking", row["userInput"].get("text", ""), slots, asked[0])


def _nlupp(data: Path) -> Iterator[Turn]:
    for path in sorted(data.glob("nlupp/hotels/*.json")):
        for row in json.loads(path.read_bytes()):
            yield Turn(
                "hotel_desk", row["text"], [(name, *slot["span"]) for name, slot in row.get("slots", {}).items()]
            )


def _hwu(data: Path) -> Iterator[Turn]:
    for path in sorted(data.glob("hwu64/*/trainset/*.csv")):
        for row in csv.DictReader(path.read_text().splitlines(), delimiter=";"):
            parts = re.split(r"\[(\w+) : ([^]]*)\]", row["answer_annotation"])
            chunks = [(part, parts[at - 1] if at % 3 == 2 else None) for at, part in enumerate(parts) if at % 3 != 1]
            if row["scenario"] != "general":
                yield _joined(row["scenario"], chunks)


def _multidogo(data: Path) -> Iterator[Turn]:
    for path in sorted(data.glob("multidogo/*/train.tsv.gz")):
        lines = gzip.decompress(path.read_bytes()).decode().splitlines()
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            words, tags = (row["utterance"] or "").split(), (row["slot-labels"] or "").split()
            if len(words) == len(tags) and set(tags) - {"O"}:
                runs = groupby(zip(words, tags, strict=True), key=lambda pair: pair[1])
                turn = _joined(
                    path.parent.name, [("".join(w + " " for w, _ in run), tag != "O" and tag) for tag, run in runs]
                )
                yield turn._replace(asked_for=turn.slots[0][0]) if row["intent"] == "contentonly" else turn


def single_turns(data: Path) -> dict[str, list[Any]]:
    chance = Random(0)
    turns = [turn for read in (_snips, _restaurants, _nlupp, _hwu, _multidogo) for turn in read(data)]
    turns = [turn for turn in turns if turn.slots and len({slot for slot, _, _ in turn.slots}) == len(turn.slots)]
    values: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for turn in turns:
        for slot, start, end in turn.slots:
            values[turn.domain][slot].append(turn.text[start:end])
    types = {slot: kind for kind, slots in TYPES.items() for slot in slots}
    schemas = [
        {
            "name": domain,
            "language": "en",
            "entities": {
                slot: {"type": types[slot]} if slot in types else {"type": "text", "examples": chance.sample(seen, 3)}
                for slot, seen in slots.items()
                if len(seen) >= 20
            },
        }
        for domain, slots in values.items()
    ]
    known = {schema["name"]: schema["entities"] for schema in schemas}
    kept = [turn for turn in turns if all(slot in known[turn.domain] for slot, _, _ in turn.slots)]
    return {"schemas": schemas, "dialogues": [_dialogue(turn, chance) for turn in kept]}


def _dialogue(turn: Turn, chance: Random) -> dict[str, Any]:
    message = {
        "role": "user",
        "content": turn.text,
        "updates": {turn.domain: {slot: [turn.text[start:end]] for slot, start, end in turn.slots}},
        "spans": {turn.domain: {slot: [start, end] for slot, start, end in turn.slots}},
    }
    question = chance.choice(QUESTIONS).format((turn.asked_for or "").replace("_", " "))
    asked = [{"role": "assistant", "content": question, "offers": {}}] if turn.asked_for else []
    return {"domains": [turn.domain], "messages": [*asked, message]}
