import pytest
from typer.testing import CliRunner

from statecard.cli.app import build
from statecard.errors import InputError
from statecard.importers.rasa import read_rasa
from statecard.schema.load import load_domains

DOMAIN = """\
version: "3.1"
intents: [affirm, restart, {rent_bike: {use_entities: true}}]
entities: [{dock: {roles: [from, to]}}, number]
slots:
  kind: {type: categorical, values: [electric, city], mappings: [{type: from_entity, entity: bike}]}
  helmet: {type: bool, mappings: [{type: from_intent, intent: affirm, value: true}]}
  attempts: {type: float, mappings: [{type: custom}]}
forms:
  rent_form: {required_slots: [kind, helmet]}
responses:
  utter_hi: [{text: Hi}]
"""
NLU = """\
nlu:
- intent: rent_bike
  examples: |
    - [e-bike]{"entity": "bike", "value": "electric"} please
    - a [town bike](bike:city) from [Elm Park]{"entity": "dock", "role": "from"}
    - pass [P-123](pass), ticket #55
    - broken [mark](bike
- intent: affirm
  examples:
  - text: yes, at [Mill Lane](dock)
- synonym: electric
  examples: |
    - battery
- regex: pass
  examples: |
    - \\bP-\\d{3}\\b
- regex: dock
  examples: |
    - \\w+ Park
"""
RULES = "rules:\n- rule: rent\n  steps: [{intent: rent_bike}, {action: rent_form}]"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "bike-bot" / "data").mkdir(parents=True)
    for name, text in {"domain.yml": DOMAIN, "data/nlu.yml": NLU, "data/rules.yml": RULES}.items():
        (tmp_path / "bike-bot" / name).write_text(text)
    return tmp_path / "bike-bot"


def test_a_project_becomes_a_schema_and_the_rest_is_named(project, tmp_path):
    output = CliRunner().invoke(build(), ["import", "rasa", str(project), "--out", str(tmp_path)]).output
    (domain,) = load_domains(tmp_path / "schemas" / "bike_bot.yaml")
    (intent,) = domain.intents.values()
    assert [example.markup for example in intent.examples] == [
        "[e-bike](bike) please",
        "a [town bike](bike) from [Elm Park](dock_from)",
        "pass [P-123](pass), ticket #55",
    ]
    assert (intent.required, intent.optional) == (("bike", "helmet"), ("dock_from", "pass"))
    assert domain.entities["bike"].values == {"electric": ("battery", "e-bike"), "city": ("town bike",)}
    types = {name: domain.entities[name].type for name in ("dock", "number", "pass", "helmet")}
    assert types == {"dock": "text", "number": "number", "pass": "pattern", "helmet": "boolean"}
    for named in ("responses", ": affirm", ": restart", ": attempts", "could not be read"):
        assert named in output


def test_rasa_2_forms_name_their_own_entities(project):
    (project / "domain.yml").write_text("forms:\n  rent_form:\n    ticket: [{type: from_entity, entity: pass}]")
    assert read_rasa(project).schemas[0]["intents"]["rent_bike"]["required"] == ["pass"]


@pytest.mark.parametrize(
    ("text", "words"), [("nlu: [a, b]", "format of a Rasa project"), ("nlu:", "no intent has"), ("nlu: [", "nlu.yml:1")]
)
def test_a_broken_project_is_an_error(project, text, words):
    (project / "data" / "nlu.yml").write_text(text)
    with pytest.raises(InputError, match=words):
        read_rasa(project)
