"""The files that the repository publishes: example schemas, their dialogues, and the JSON Schema."""

import json
import re
from datetime import date, datetime
from pathlib import Path

import jsonschema
import pytest
import yaml

from statecard.schema.editor import json_schema
from statecard.schema.load import load_domains
from statecard.schema.patterns import find_ids, narrow

ROOT = Path(__file__).parents[2]
DOMAINS = load_domains(ROOT / "schemas")
each_domain = pytest.mark.parametrize("domain", DOMAINS, ids=lambda domain: domain.name)


def dialogues_of(domain):
    return [json.loads(line) for line in (ROOT / "data" / f"{domain.name}.jsonl").read_bytes().splitlines()]


def test_the_published_json_schema_is_current():
    published = (ROOT / "schemas" / "domain.schema.json").read_text()
    assert published == json_schema(), "run: statecard check --json-schema > schemas/domain.schema.json"


@each_domain
def test_an_editor_accepts_a_valid_schema_and_flags_a_misspelt_key(domain):
    validator = jsonschema.Draft202012Validator(json.loads(json_schema()))
    data = yaml.safe_load((ROOT / "schemas" / f"{domain.name}.yaml").read_bytes())
    validator.validate(data)
    assert not validator.is_valid(data | {"intents": {"a": {"requird": []}}})


def fits(entity, spellings, text):
    value = spellings[0]
    match entity.type:
        case _ if value == "any":
            return True
        case "choice":
            keys = value.split(", ") if entity.many else [value]
            return keys == sorted(keys) and set(keys) <= set(entity.values)
        case "pattern":
            return find_ids(entity.pattern, value) == [(0, len(value))] and value in narrow(text)
        case "date":
            return date.fromisoformat(value)
        case "time":
            return re.fullmatch(r"[0-2]\d:[0-5]\d", value)
        case "integer":
            return entity.min <= int(value) <= entity.max
        case "money":
            return float(value) > 0
        case "boolean":
            return value in ("true", "false")
    return any(spelling in text for spelling in spellings)


@each_domain
def test_every_label_fits_the_schema_and_what_was_said(domain):
    intents = {None, *(f"{domain.name}.{name}" for name in domain.intents)}
    for dialogue in dialogues_of(domain):
        assert dialogue["domains"] == [domain.name] and datetime.fromisoformat(dialogue["now"]).tzinfo
        said = ""
        for message in dialogue["messages"]:
            assert all(need in said for need in message.get("needs", ())), dialogue["id"]
            assert all(call["function"]["name"] in domain.tools for call in message.get("tool_calls", ()))
            assert message.get("intent") in intents
            said += message["content"] or ""
            for name, spellings in message.get("updates", {}).get(domain.name, {}).items():
                assert spellings is None or fits(domain.entities[name], spellings, said), (dialogue["id"], name)
        assert all(need in said for probe in dialogue.get("probes", ()) for need in probe["needs"]), dialogue["id"]


@each_domain
def test_the_dialogues_cover_every_intent_and_entity(domain):
    dialogues = dialogues_of(domain)
    messages = [message for dialogue in dialogues for message in dialogue["messages"]]
    assert len({dialogue["id"] for dialogue in dialogues}) >= 20
    assert {message["intent"].split(".")[1] for message in messages if message.get("intent")} == set(domain.intents)
    assert {name for message in messages for name in message.get("updates", {}).get(domain.name, ())} == set(
        domain.entities
    )
