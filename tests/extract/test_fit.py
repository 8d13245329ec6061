import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from statecard import InputError, Pipeline, StatecardError
from statecard.cli.app import build

ROOT = Path(__file__).parents[2]
SHOP = [ROOT / "schemas/shop.yaml", "--dialogues", ROOT / "data/shop.jsonl"]
SCHEMA = """
name: depot
intents:
  move: {examples: [move a pallet], optional: [alpha, beta]}
entities:
  alpha: {type: integer}
  beta: {type: integer}
"""


def fit(*arguments):
    return CliRunner().invoke(build(), ["fit", *map(str, arguments)], catch_exceptions=False)


def jargon(first, second):
    """Nothing in the schema says which number is which."""
    labels = {"intent": "depot.move", "updates": {"depot": {"alpha": second, "beta": first}}}
    return {"messages": [{"role": "user", "content": f"move a pallet, zig {first} zag {second}", **labels}]}


def test_fitting_teaches_what_the_schema_cannot_say_and_loads_without_pytorch(tmp_path):
    pytest.importorskip("torch")
    (schema := tmp_path / "depot.yaml").write_text(SCHEMA)
    (labelled := tmp_path / "labelled.jsonl").write_text("\n".join(json.dumps(jargon(n, 97 - n)) for n in range(2, 96)))
    result = fit(schema, "--dialogues", labelled, "--out", tmp_path / "model")
    before, after = map(
        float, next(r for r in result.output.splitlines() if "joint" in r).replace("│", " ").split()[1:]
    )
    assert before < 0.5 < after

    program = """
import sys
from statecard import Pipeline
card = Pipeline.from_yaml("depot.yaml", model="model").prepare([{"role": "user", "content": sys.argv[1]}]).card
print({name: value.value for name, value in card.entities["depot"].items()}, "torch" in sys.modules)
"""
    command = [sys.executable, "-c", program, "move a pallet, zig 61 zag 8"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "{'alpha': 8, 'beta': 61} False\n"


def test_calibration_alone_picks_a_threshold_and_trains_nothing(tmp_path):
    fit(*SHOP, "--calibrate-only", "--accuracy", 0.6, "--out", tmp_path / "model")
    assert [path.name for path in (tmp_path / "model/en").iterdir()] == ["calibration.json"]
    pipeline = Pipeline.from_yaml(SHOP[0], model=tmp_path / "model")
    assert pipeline.scribe.extractor.desks["en"].judge.threshold == 0.5


def test_a_failed_fit_leaves_the_earlier_one(tmp_path):
    fit(*SHOP, "--calibrate-only", "--accuracy", 0.6, "--out", tmp_path / "model")
    earlier = (tmp_path / "model/en/calibration.json").read_bytes()
    (few := tmp_path / "few.jsonl").write_text(SHOP[2].read_text("utf-8").splitlines()[0], "utf-8")
    with pytest.raises(InputError, match="label more dialogues"):
        fit(SHOP[0], "--dialogues", few, "--calibrate-only", "--out", tmp_path / "model")
    assert (tmp_path / "model/en/calibration.json").read_bytes() == earlier


def test_a_folder_of_other_things_is_never_replaced(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="something other than a fitted model"):
        fit(*SHOP, "--calibrate-only", "--out", tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_folder_without_a_model_is_an_error(tmp_path):
    with pytest.raises(StatecardError, match="statecard fit"):
        Pipeline.from_yaml(SHOP[0], model=tmp_path)
