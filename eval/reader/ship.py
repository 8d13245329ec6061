"""Puts a trained reader into the package and calibrates it: python eval/reader/ship.py en runs/en-3 --sets FOLDER

Calibration uses only dialogues that the reader was not trained on: the written domains that are held out, the samples
in data/, and the `tune` split of benchmark sets in FOLDER.
"""

from __future__ import annotations

import argparse
import shutil
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

import generate

from statecard.dialogues import read_dialogues
from statecard.extract.calibration import Calibration
from statecard.extract.extractor import Desk
from statecard.extract.judgement import Judge
from statecard.extract.model import Model
from statecard.extract.reader.reader import NETWORK_FILE, SHIPPED
from statecard.extract.reader.vocabulary import SCALES_FILE, TABLE_FILE, TOKENIZER_FILE
from statecard.schema.load import load_domains
from statecard.schema.model import Domain
from statecard.train.calibrate import calibrate
from statecard.train.course import Labelled
from statecard.train.figures import figures
from statecard.train.trials import Trial, trials

ROOT = Path(__file__).parents[2]
SETS = {"en": {"sgd": 300, "abcd": 200}, "zh": {"crosswoz": 50}}
SAMPLES = {"en": ("shop", "travel"), "zh": ("shop_zh", "travel_zh")}
THRESHOLDS = {"en": 0.85, "zh": 0.83}

Source = Iterator[tuple[tuple[Domain, ...], Labelled]]


def _read(schemas: Path, dialogues: Path) -> Source:
    domains = load_domains(schemas)
    for dialogue in read_dialogues(dialogues):
        yield tuple(domain for domain in domains if domain.name in dialogue["domains"]), dialogue


def sources(language: str, sets: Path) -> dict[str, Source]:
    written = generate.written(language, vary=False, held_out=True)
    return {
        "written": ((tuple(map(Domain.model_validate, schemas)), dialogue) for schemas, dialogue in written),
        **{name: _read(ROOT / "schemas", ROOT / "data" / f"{name}.jsonl") for name in SAMPLES[language]},
        **{
            name: islice(_read(sets / name / "schemas", sets / name / "tune.jsonl.gz"), count)
            for name, count in SETS[language].items()
        },
    }


def collect(language: str, sets: Path) -> dict[str, list[Trial]]:
    desk = cache(lambda domains: Desk.of(domains, Model.of(language)))
    return {
        name: [trial for domains, dialogue in source for trial in trials(desk(domains), domains, dialogue)]
        for name, source in sources(language, sets).items()
    }


def ship(language: str, run: Path, sets: Path) -> None:
    folder, raw = SHIPPED / language, Calibration(threshold=THRESHOLDS[language])
    raw.save(folder)
    for name in (NETWORK_FILE, TOKENIZER_FILE, TABLE_FILE, SCALES_FILE):
        shutil.copyfile(run / name, folder / name)
    found = collect(language, sets)
    calibration = calibrate([trial for each in found.values() for trial in each], raw, firmness=1)
    calibration.save(folder)
    for name, each in found.items():
        print(
            name,
            {key: round(value, 3) for key, value in figures(each, Judge(calibration, calibration.threshold)).items()},
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=list(SETS))
    parser.add_argument("run", type=Path)
    parser.add_argument("--sets", type=Path, required=True)
    ship(**vars(parser.parse_args()))
