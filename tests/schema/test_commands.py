from pathlib import Path

import pytest
from typer.testing import CliRunner

from statecard.cli.app import build
from statecard.errors import InputError
from statecard.schema.load import load_domains

SCHEMAS = Path(__file__).parents[2] / "schemas"


def run(*arguments):
    return CliRunner().invoke(build(), list(map(str, arguments)), catch_exceptions=False).output


def warnings(tmp_path, text):
    (tmp_path / "d.yaml").write_text(f"name: d\n{text}")
    return [line for line in run("check", tmp_path).splitlines() if line.startswith("warning")]


def test_the_starter_and_the_english_examples_pass_with_no_warning(tmp_path):
    run("init", tmp_path / "new" / "my cafe")
    assert load_domains(tmp_path / "new")[0].name == "my_cafe"
    assert "warning" not in run("check", tmp_path / "new")
    output = run("check", SCHEMAS / "shop.yaml", SCHEMAS / "travel.yaml")
    assert output.count("is valid") == 2 and "warning" not in output


def test_init_replaces_no_file(tmp_path):
    (tmp_path / "shop.yaml").write_text("mine")
    with pytest.raises(InputError, match="exists"):
        run("init", tmp_path / "shop.yaml")
    assert (tmp_path / "shop.yaml").read_text() == "mine"


def test_check_warns_of_patterns_that_overlap(tmp_path):
    patterns = {"order": r"[A-Z]{2}\d{6}", "zip": r"\d{5}", "booking": r"TR\d+"}
    lines = "".join(f"  {name}: {{type: pattern, pattern: '{pattern}'}}\n" for name, pattern in patterns.items())
    (warning,) = warnings(tmp_path, f"entities:\n{lines}")
    assert "d.yaml:5: entities.booking.pattern: the pattern overlaps that of d.order: both match 'TR" in warning


def test_check_warns_of_intents_that_cannot_be_told_apart(tmp_path):
    (warning,) = warnings(
        tmp_path,
        """intents:
  track: {examples: [where is my order, track my package, has it shipped]}
  refund: {examples: [I want my money back, give me a refund]}
  status: {examples: [where's my parcel, track my order, did it ship yet]}""",
    )
    assert "d.yaml:5: intents.status: the intent cannot be told apart from d.track" in warning


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("intents: {a: {examples: [Help me!]}, b: {examples: [help me]}}", "also an example of 'a'"),
        ("intents: {a: }", "no examples"),
        ("entities: {size: {type: choice, values: {L: [big], XL: [Big]}}}", "stands for both 'L' and 'XL'"),
    ],
)
def test_check_warns_of_what_cannot_be_read(tmp_path, text, words):
    assert words in warnings(tmp_path, text)[0]
