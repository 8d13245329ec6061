"""Scores one domain's entities alone: python eval/reader/left_out.py runs/zh-3 酒店 --set FOLDER/crosswoz

The Chinese recipe leaves 酒店 out until its last legs, so the reader of an earlier leg shows how Chinese generalises.
"""

from __future__ import annotations

import argparse
import json
from collections import Counter
from pathlib import Path

from statecard.dialogues import read_dialogues
from statecard.extract.extractor import Desk
from statecard.extract.model import Model
from statecard.schema.load import load_domains
from statecard.train.trials import trials


def score(run: Path, domain: str, folder: Path) -> dict[str, float]:
    domains, counts = load_domains(folder / "schemas"), Counter[str]()
    language = domains[0].language
    Model.of(language).calibration().save(run)
    desk = Desk.of(domains, Model(language, run))
    for dialogue in read_dialogues(folder / "report.jsonl.gz"):
        for trial in trials(desk, domains, dialogue):
            held = trial.after(desk.judge).entities.get(domain, {})
            true = sum(key[0] == domain for key in trial.state or ())
            right = sum(trial.agrees((domain, name), value) for name, value in held.items())
            if held or true:
                counts.update(turns=1, whole=right == true == len(held), right=right, held=len(held), true=true)
    ratios = {
        "joint_accuracy": ("whole", "turns"),
        "card_precision": ("right", "held"),
        "card_recall": ("right", "true"),
    }
    return {"turns": counts["turns"]} | {name: round(counts[a] / counts[b], 3) for name, (a, b) in ratios.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("domain")
    parser.add_argument("--set", dest="folder", type=Path, required=True)
    print(json.dumps(score(**vars(parser.parse_args()))))
