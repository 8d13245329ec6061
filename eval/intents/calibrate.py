"""Fit the weights of "none" in `statecard.extract.intents`, and print how the shipped ones do on the tuning sets.

    python eval/intents/calibrate.py FOLDER

One set of weights must serve every schema, so the trials mix sizes, numbers of examples, corpora and both encoders.
FOLDER holds bench/clinc150, bench/sgd and data/hwu64.
"""

from __future__ import annotations

import csv
import functools
import gzip
import json
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from statecard.extract.intents import IntentClassifier, Labelled
from statecard.language.encoder import default_encoder
from statecard.schema.load import load_domains
from statecard.schema.model import Domain

SHARE_WITH_NO_INTENT = 0.18


class Trial(NamedTuple):
    domains: Sequence[Domain]
    tests: list[Labelled]
    examples: Sequence[Labelled] = ()


def first_messages(folder: Path) -> Iterator[tuple[tuple[str, ...], Labelled]]:
    with gzip.open(folder / "tune.jsonl.gz", "rt", encoding="utf-8") as lines:
        for dialogue in map(json.loads, lines):
            first = dialogue["messages"][0]
            label = tuple(first["intent"].split(".")) if first["intent"] else None
            yield tuple(sorted(dialogue["domains"])), (first["content"], label)


def hwu_texts(folder: Path) -> dict[str, list[str]]:
    texts = {}
    for path in sorted(folder.glob("KFold_1/trainset/*.csv")):
        with path.open(encoding="utf-8") as file:
            texts[path.stem] = sorted({row["answer_from_anno"] for row in csv.DictReader(file, delimiter=";")} - {""})
        random.Random(0).shuffle(texts[path.stem])
    del texts["general_quirky"]  # its own "none of these"
    return texts


def subsets(
    texts: dict[str, list[str]], outside: list[str], count: int, intents: range, examples: list[int], language: str
) -> Iterator[Trial]:
    """Schemas of a few intents, tested on their other texts, on off-topic ones, and on those of other intents."""
    rng = random.Random(0)
    for _ in range(count):
        names, size = rng.sample(sorted(texts), rng.choice(intents)), rng.choice(examples)
        schema = {name: {"examples": texts[name][:-5][:size]} for name in names}
        others = [texts[name][-1] for name in texts if name not in names]
        tests: list[Labelled] = [(text, ("d", name)) for name in names for text in texts[name][-5:]]
        tests += [(text, None) for text in rng.sample(outside, 6) + rng.sample(others, 4)]
        yield Trial([Domain.model_validate({"name": "d", "language": language, "intents": schema})], tests)


def trials(folder: Path, language: str) -> dict[str, list[Trial]]:
    clinc, sgd = load_domains(folder / "bench/clinc150/schemas"), load_domains(folder / "bench/sgd/schemas")
    tune = [labelled for _, labelled in first_messages(folder / "bench/clinc150")]
    outside = [text for text, label in tune if not label]
    texts = {name: [example.text for example in intent.examples] for name, intent in clinc[0].intents.items()}
    for text, label in tune:
        if label:
            texts[label[1]].append(text)
    openings = defaultdict(list)
    for names, labelled in first_messages(folder / "bench/sgd"):
        openings[names].append(labelled)
    hwu = hwu_texts(folder / "data/hwu64")
    return {
        "clinc150": [Trial(clinc, tune)],
        "clinc150, half of tune learnt": [Trial(clinc, tune[::2], tune[1::2]), Trial(clinc, tune[1::2], tune[::2])],
        "clinc150, 3-10 intents": list(subsets(texts, outside, 30, range(3, 11), [3, 5, 10], language)),
        "clinc150, 0-1 examples": list(subsets(texts, outside, 20, range(1, 11), [0, 1], language)),
        "hwu64, 3-10 intents": list(subsets(hwu, outside, 20, range(3, 11), [3, 5, 10], language)),
        "hwu64, 30-100 examples": list(subsets(hwu, outside, 10, range(2, 9), [30, 100], language)),
        "sgd, first messages": [
            Trial([domain for domain in sgd if domain.name in names], [*tests, (outside[index % len(outside)], None)])
            for index, (names, tests) in enumerate(openings.items())
        ],
    }


def main(folder: Path) -> None:
    evidence, is_none, weights = [], [], []
    for language in ("en", "zh"):
        encoder = default_encoder(language)
        encoder._outputs = functools.cache(encoder._run)  # the trials share most of their texts
        for name, group in trials(folder, language).items():
            right, rejected = [], []
            for trial in group:
                classifier = IntentClassifier(trial.domains, encoder, trial.examples)
                for text, label in trial.tests:
                    scores = classifier.scores(text)
                    found = None if scores.none > 0.5 else classifier.intents[scores.probability.argmax()]
                    (right if label else rejected).append(found == label)
                    evidence.append(classifier.evidence(text)[2])
                    is_none.append(label is None)
            shares = {True: SHARE_WITH_NO_INTENT / len(rejected), False: (1 - SHARE_WITH_NO_INTENT) / len(right)}
            weights += [shares[none] for none in is_none[len(weights) :]]
            print(f"{language} {name:30} accuracy {np.mean(right):.3f}  no-intent recall {np.mean(rejected):.3f}")
    model = LogisticRegression(C=1e5, fit_intercept=False, max_iter=2000, tol=1e-6).fit(evidence, is_none, weights)
    print("_NONE_WEIGHTS:", model.coef_[0].round(2).tolist())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
