"""The public corpora, varied on every pass so that the reader learns to read a schema and not to remember one."""

from __future__ import annotations

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from generate import remarks
from turns import single_turns

from statecard.importers.crosswoz import read_crosswoz
from statecard.importers.multiwoz import read_multiwoz
from statecard.importers.sgd import read_sgd

Json = dict[str, Any]
Sample = tuple[list[Json], Json]
VALUE_LABELS = ("updates", "offers", "spans")
JOINS = {
    "en": ("{0} {2}.", "{0} Also, {1}.", "{2}. {0}", "{3}, and {1}", "{3}, {1}.", "{0} By the way {1}", "{3} but {1}."),
    "zh": ("{0}{1}", "{3}，{1}。", "{1}，{0}", "{0}另外{1}", "{3}，对了，{1}"),
}
READERS: dict[str, Callable[[Path], Any]] = {
    "sgd": lambda data: read_sgd(data / "sgd/train", data / "sgd/older_2020-03/train"),
    "multiwoz": lambda data: read_multiwoz(data / "multiwoz21/val.json.gz"),
    "multiwoz_zh": lambda data: read_multiwoz(data / "multiwoz_zh/val.json.gz"),
    "crosswoz": lambda data: read_crosswoz(data / "crosswoz/train300.json.gz"),
    "turns": single_turns,
}


@dataclass(frozen=True)
class Public:
    data: Path
    scratch: Path

    @cache  # noqa: B019 - one lives as long as the process
    def corpus(self, name: str) -> Json:
        path = self.scratch / f"{name}.json"
        if not path.exists():
            read = READERS[name](self.data)
            path.write_text(
                json.dumps(read if name == "turns" else {"schemas": read.schemas, "dialogues": read.dialogues})
            )
        corpus = json.loads(path.read_bytes())
        # As text, the dialogues are a tenth of the size and hidden from the garbage collector.
        schemas = {schema["name"]: schema for schema in corpus["schemas"]}
        pools = self._pools(name, schemas, corpus["dialogues"])
        return {"schemas": schemas, "dialogues": [json.dumps(d) for d in corpus["dialogues"]], "pools": pools}

    def samples(self, name: str, chance: Random, without: str | None = None) -> Iterator[Sample]:
        """Endless varied dialogues. `without` leaves one domain out."""
        corpus = self.corpus(name)
        language = next(iter(corpus["schemas"].values()))["language"]
        while True:
            for text in chance.sample(corpus["dialogues"], len(corpus["dialogues"])):
                dialogue = json.loads(text)
                if name == "sgd":
                    self._extend(dialogue, chance)
                if without:
                    _leave_out(dialogue, without)
                if name != "turns":
                    _swap_values(dialogue, corpus["pools"], chance)
                    _roughen(dialogue, language, chance, whole=name == "sgd")
                schemas = [corpus["schemas"][domain] for domain in dialogue["domains"]]
                if name == "sgd" and chance.random() < 0.6:
                    schemas = self._reword(schemas, dialogue, chance.randint(1, 5))
                yield schemas, dialogue

    def _pools(self, name: str, schemas: Json, dialogues: list[Json]) -> dict[tuple[str, str], list[str]]:
        pools: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for dialogue in dialogues:
            for key, spellings in _values(dialogue):
                if schemas[key[0]]["entities"][key[1]]["type"] == "text" and spellings != ["any"]:
                    pools[key][spellings[0]] = None
        if name == "crosswoz":
            for domain, table in (("景点", "attraction"), ("酒店", "hotel"), ("餐馆", "restaurant")):
                rows = json.loads(gzip.decompress((self.data / f"crosswoz/database/{table}_db.json.gz").read_bytes()))
                pools[domain, "名称"] |= dict.fromkeys(row[0] for row in rows)
        return {key: list(pool) for key, pool in pools.items()}

    def _extend(self, dialogue: Json, chance: Random) -> None:
        """Now and then an unrelated errand follows, which takes nothing over; or an unused domain stands by."""
        other = json.loads(chance.choice(self.corpus("sgd")["dialogues"]))
        kinds = {domain.split("_")[0] for domain in dialogue["domains"]}
        if chance.random() < 0.3 and not any(domain.split("_")[0] in kinds for domain in other["domains"]):
            dialogue["domains"] += other["domains"]
            dialogue["messages"] += other["messages"][: chance.choice((0, 4, 8))]

    @cache  # noqa: B019
    def _reworded(self, service: str, version: int) -> tuple[Json, dict[str, str]]:
        """A service under the names and descriptions of one SGD-X version, which lists its parts in the same order."""
        old, new = (
            json.loads((self.data / f"sgd/{at}/schema.json").read_bytes())
            for at in ("train", f"sgd_x/data/v{version}/train")
        )
        before, after = next(pair for pair in zip(old, new, strict=True) if pair[0]["service_name"] == service)
        parts = {a["name"]: b for kind in ("slots", "intents") for a, b in zip(before[kind], after[kind], strict=True)}
        names = {name: part["name"] for name, part in parts.items()}
        schema = deepcopy(self.corpus("sgd")["schemas"][service]) | {"description": after["description"]}
        for intent in schema["intents"].values():
            intent |= {key: [names[name] for name in intent.get(key, ())] for key in ("required", "optional")}
            intent["examples"] = [re.sub(r"\[(.*?)\]\(\w+\)", r"\1", example) for example in intent.get("examples", ())]
        for kind in ("entities", "intents"):
            schema[kind] = {
                names[n]: part | {"description": parts[n]["description"]} for n, part in schema[kind].items()
            }
        return schema, names

    def _reword(self, schemas: list[Json], dialogue: Json, version: int) -> list[Json]:
        reworded = {schema["name"]: self._reworded(schema["name"], version) for schema in schemas}
        for message in dialogue["messages"]:
            for label in VALUE_LABELS:
                for domain, values in message.get(label, {}).items():
                    message[label][domain] = {reworded[domain][1][name]: value for name, value in values.items()}
            if message.get("intent"):
                domain, intent = message["intent"].split(".")
                message["intent"] = f"{domain}.{reworded[domain][1][intent]}"
        return [schema for schema, _ in reworded.values()]


def _values(dialogue: Json) -> Iterator[tuple[tuple[str, str], list[str]]]:
    for message in dialogue["messages"]:
        for label in ("updates", "offers"):
            for domain, values in message.get(label, {}).items():
                yield from (((domain, name), spellings) for name, spellings in values.items() if spellings)


def _leave_out(dialogue: Json, domain: str) -> None:
    """Drop the domain, and each exchange that is about it."""
    dialogue["domains"].remove(domain)
    kept, skipping = [], False
    for message in dialogue["messages"]:
        if message["role"] == "user":
            skipping = (message.get("intent") or "").startswith(domain) or domain in message.get("updates", {})
        message.get("offers", {}).pop(domain, None)
        kept += [] if skipping else [message]
    dialogue["messages"] = kept


def _swap_values(dialogue: Json, pools: dict[tuple[str, str], list[str]], chance: Random) -> None:
    """Replace a name, wherever it stands, by another of its kind, or now and then of any kind."""
    values = [(key, spellings) for key, spellings in _values(dialogue) if key in pools]
    varied = {spelling for _, spellings in values if len(spellings) > 1 for spelling in spellings}
    swaps: dict[str, str] = {}
    for key, (old, *_) in values:
        if old not in varied and old not in swaps and old != "any" and len(old.encode()) > 3:
            pool = pools[key if chance.random() < 0.9 or old[0].isdigit() else chance.choice(list(pools))]
            swaps[old] = chance.choice(pool) if chance.random() < 0.5 else old
    if not swaps:
        return
    pattern = re.compile(
        "|".join(rf"(?<![A-Za-z]){re.escape(old)}(?![A-Za-z])" for old in sorted(swaps, key=len, reverse=True))
    )
    for message in dialogue["messages"]:
        message["content"] = pattern.sub(lambda match: swaps[match[0]], message["content"] or "")
    for _, spellings in _values(dialogue):
        spellings += [swaps[old] for old in spellings if old in swaps]
        spellings.reverse() if spellings[0] in swaps else None


def _roughen(dialogue: Json, language: str, chance: Random, *, whole: bool) -> None:
    """Splice remarks in, and type carelessly. `whole` says that the corpus has no remarks of its own."""
    careless = chance.random() < 0.15
    for message in dialogue["messages"]:
        if message["role"] != "user":
            continue
        text = message["content"]
        if chance.random() < 0.05:
            remark = (". " if language == "en" else "，").join(
                chance.sample(remarks(language), chance.choice((1, 1, 4)))
            )
            text = chance.choice(JOINS[language]).format(
                text, remark, remark[0].upper() + remark[1:], text.rstrip(".?!。？！")
            )
            message["remark"] = True
        elif whole or not message.get("updates"):
            message["remark"] = False
        message["content"] = text.lower().rstrip(".?!。？！") if careless else text
