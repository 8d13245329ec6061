"""Trains the shipped readers: python eval/reader/recipe.py en --data FOLDER

FOLDER holds the public corpora that docs/model.md lists. Each leg leaves a checkpoint and a reader under runs/, and a
leg that is finished is not run again. ship.py then puts the last one into the package.
"""

from __future__ import annotations

import argparse
import gc
import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path
from random import Random

import generate
import torch
from public import Public, Sample

from statecard.extract.reader.layout import Stage
from statecard.extract.reader.sheet import Sheet
from statecard.extract.reader.vocabulary import Vocabulary
from statecard.extract.values.recogniser import Recogniser
from statecard.schema.model import Domain
from statecard.train import weights
from statecard.train.course import Course
from statecard.train.lesson import Lesson
from statecard.train.loop import Schedule, train
from statecard.train.network import Network


@dataclass(frozen=True)
class Leg:
    schedule: Schedule
    mix: dict[str, float]
    """Each source's share of the lessons."""
    without: str | None = None


BASES = {
    "en": ("sentence-transformers/all-MiniLM-L6-v2", 6),
    "zh": ("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 8),
}
LEGS = {
    "en": [
        Leg(Schedule(1500, 2.5e-4, 200), {"sgd": 75, "multiwoz": 8, "turns": 17}),
        Leg(Schedule(2500, 2.5e-4), {"sgd": 48, "written": 14, "simulated": 26, "multiwoz": 4, "turns": 8}),
        Leg(Schedule(3500, 2.2e-4), {"sgd": 40, "written": 12, "simulated": 38, "multiwoz": 4, "turns": 6}),
        Leg(Schedule(1000, 2e-4), {"sgd": 24, "written": 36, "simulated": 31, "multiwoz": 3, "turns": 6}),
        Leg(Schedule(1000, 2e-4), {"sgd": 22, "written": 48, "simulated": 23, "multiwoz": 2, "turns": 5}),
        Leg(Schedule(3900, 2e-4, 50, 3200), {"sgd": 24, "written": 50, "simulated": 20, "multiwoz": 2, "turns": 4}),
    ],
    "zh": [
        Leg(
            Schedule(1000, 2e-4, 200),
            {"sgd": 10, "written": 22, "simulated": 45, "multiwoz_zh": 6, "crosswoz": 17},
            "酒店",
        ),
        Leg(
            Schedule(1000, 2.2e-4), {"sgd": 6, "written": 26, "simulated": 46, "multiwoz_zh": 5, "crosswoz": 17}, "酒店"
        ),
        Leg(Schedule(3000, 2e-4), {"sgd": 4, "written": 30, "simulated": 48, "multiwoz_zh": 4, "crosswoz": 14}, "酒店"),
        Leg(Schedule(1500, 2e-4), {"sgd": 3, "written": 42, "simulated": 36, "multiwoz_zh": 3, "crosswoz": 16}),
        Leg(
            Schedule(3500, 2e-4, 50, 3000), {"sgd": 2, "written": 54, "simulated": 27, "multiwoz_zh": 2, "crosswoz": 15}
        ),
    ],
}
NARROW_SHARE = 0.18
QUIET_SHARE = {"sgd": 0.45, "multiwoz": 0.4, "multiwoz_zh": 0.4, "crosswoz": 0.7}


def is_chinese_or_english(piece: str) -> bool:
    """Chinese pieces are kept only where they are words, since a value's edge may fall inside any other."""
    import jieba

    jieba.initialize()
    word = piece.removeprefix("▁")
    if re.fullmatch("[\u4e00-\u9fff]+", piece):
        return len(piece) == 1 or jieba.dt.FREQ.get(piece, 0) > 20
    if re.fullmatch("[A-Za-z]{3,}", word):
        return (word.lower() if piece != word else "##" + word) in _english_pieces()
    return bool(re.fullmatch(r"[A-Za-z]{0,2}|\d{1,2}|[!-~\u2010-\u2027\u3001-\u3011¥£€°]", word))


@lru_cache
def _english_pieces() -> frozenset[str]:
    from tokenizers import Tokenizer

    return frozenset(
        piece
        for piece, rank in Tokenizer.from_pretrained(BASES["en"][0]).get_vocab().items()
        if rank < 16000 or piece.startswith("##")
    )


def _generated(source: str, language: str, seed: int) -> Iterator[Sample]:
    for lap in count(1000 * seed):
        if source == "written":
            samples = list(generate.written(language, lap, vary=lap % 4 != 0))
            yield from Random(lap).sample(samples, len(samples))
        else:
            yield from generate.simulated(language, 2000, lap)


def lessons(leg: Leg, language: str, public: Public, vocabulary: Vocabulary, seed: int) -> Iterator[Lesson]:
    chance = Random(seed)
    sources = {
        name: _generated(name, language, seed)
        if name in ("written", "simulated")
        else public.samples(name, chance, leg.without if name == "crosswoz" else None)
        for name in leg.mix
    }

    @lru_cache(2000)
    def sheet(schema: str) -> Sheet:
        return Sheet.of(Domain.model_validate(json.loads(schema)), vocabulary)

    given = Counter[str]()
    while True:
        name = min(leg.mix, key=lambda name: given[name] / leg.mix[name])
        schemas, dialogue = next(sources[name])
        sheets = [sheet(json.dumps(schema if name in QUIET_SHARE else _sparse(schema, chance))) for schema in schemas]
        stage = Stage(vocabulary, Recogniser([s.domain for s in sheets]), {s.domain.name: s for s in sheets})
        dialogue["refusals_labelled"] = name in ("written", "simulated")
        for lesson in Course(stage, chance, QUIET_SHARE.get(name, 1), NARROW_SHARE).lessons(dialogue):
            given[name] += 1
            yield lesson


def _sparse(schema: dict, chance: Random) -> dict:
    """A user's schema has a few examples of a text entity, not the pool that the dialogues draw on; or none at all."""
    entities, bare = {}, chance.random() < 0.1
    for name, entity in schema["entities"].items():
        examples = entity.get("examples", [])
        entities[name] = entity | {"examples": chance.sample(examples, min(len(examples), chance.choice((0, 1, 2, 3))))}
        if bare:
            entities[name].pop("description", None)
    return schema | {"entities": entities}


def run(language: str, data: Path, runs: Path) -> None:
    runs.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    base, layers = BASES[language]
    network, vocabulary = weights.from_pretrained(base, layers, is_chinese_or_english if language == "zh" else None)
    public = Public(data, runs)
    gc.freeze()
    for number, leg in enumerate(LEGS[language], 1):
        folder = runs / f"{language}-{number}"
        if (folder / "done").exists():
            network.load_state_dict(torch.load(folder / "checkpoint.pt"), strict=False)
            continue
        losses, began = [], time.monotonic()

        def on_step(step: int, loss: float, average: Network, folder=folder, losses=losses, began=began) -> None:
            losses.append(loss)
            if step % 100 == 0:
                print(
                    f"{folder.name} step {step} loss {sum(losses[-100:]) / 100:.3f} {time.monotonic() - began:.0f} s",
                    flush=True,
                )
            if step % 500 == 0:
                folder.mkdir(exist_ok=True)
                torch.save(average.state_dict(), folder / "checkpoint.pt")

        network = train(network, lessons(leg, language, public, vocabulary, number), leg.schedule, on_step)
        torch.save(network.state_dict(), folder / "checkpoint.pt")
        (folder / "done").touch()
        weights.save(network, vocabulary, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=list(BASES))
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--runs", type=Path, default=Path("runs"))
    run(**vars(parser.parse_args()))
