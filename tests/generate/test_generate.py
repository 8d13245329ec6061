"""The generator of training dialogues: its labels must be right, since the reader learns them."""

import json
import re
import sys
from pathlib import Path

import pytest

from statecard.schema.model import Domain

sys.path.insert(0, str(Path(__file__).parents[2] / "eval" / "reader"))

import generate
from generate.check import faults
from generate.corpus import WRITTEN, is_held_out
from generate.labels import label
from generate.scripts import ScriptError, parse_script

SALON = {
    "name": "salon",
    "intents": {"book": {}},
    "entities": {
        "day": {"type": "date"},
        "time": {"type": "time"},
        "collect_at": {"type": "time"},
        "pickup": {"type": "boolean"},
        "extras": {"type": "choice", "many": True, "values": {"nail trim": [], "bath": ["wash"], "bow": []}},
    },
}

languages = pytest.mark.parametrize("language", ["en", "zh"])


def play(*lines):
    return label(parse_script(list(enumerate(lines, 1)), "salon"), [SALON], "d")["messages"]


def test_a_message_is_labelled_with_what_it_sets_refuses_and_remarks():
    (message,) = play("U: [Friday](day), not [Monday](!day){, he bites} | @book pickup=true time?")
    assert message == {
        "role": "user",
        "content": "Friday, not Monday, he bites",
        "intent": "salon.book",
        "updates": {"salon": {"day": ["Friday"], "pickup": ["true"]}},
        "spans": {"salon": {"day": [0, 6]}},
        "refused": {"salon": {"day": ["Monday"]}},
        "unreadable": {"salon": ["time"]},
        "remark": True,
    }


def test_an_offer_accepted_turns_later_is_resolved_and_can_be_carried():
    offer, question, _, accepted, carried = play(
        "A: [10am](time) or [2pm](time)?",
        "U: is [noon](~time) cheaper?",
        "A: No.",
        "U: the later one | time<2",
        "U: collect him then too | collect_at<time",
    )
    assert offer["offers"] == accepted["updates"] == {"salon": {"time": ["2pm"]}}
    assert "updates" not in question
    assert carried["updates"] == {"salon": {"collect_at": ["2pm"]}}


def test_a_list_is_labelled_whole_after_each_change():
    messages = play(
        "U: [nail trim](extras) and a [wash](extras)",
        "U: a [bow](extras+=bow), no [bath](extras-=bath)",
        "U: only the [bow](extras=bow)",
        "U: no [bow](extras-=bow)",
    )
    lists = [message["updates"]["salon"]["extras"] for message in messages]
    assert lists == [["bath, nail trim"], ["bow, nail trim"], ["bow"], None]


@pytest.mark.parametrize("line", ["U: [x](colour)", "U: hi | @cancel", "U: ok | time<", "U: [x](extras=y)", "U: {oops"])
def test_a_fault_names_its_line(line):
    with pytest.raises(ScriptError) as caught:
        play("U: hi", line)
    assert caught.value.line == 2


def test_the_written_scripts_have_no_faults():
    assert [fault for path in WRITTEN.glob("*/*.txt") for fault in faults(path)] == []


@languages
def test_labels_fit_the_text_and_the_schemas(language):
    for schemas, dialogue in generate.dialogues(language, 150, seed=1):
        domains = {schema["name"]: Domain.model_validate(schema) for schema in schemas}
        for message in dialogue["messages"]:
            assert not re.search(r"\]\(|[{}]|\$[a-z_]{3}|%[a-z]\b", message["content"])
            for domain, updates in message.get("updates", {}).items():
                for name, spellings in updates.items():
                    entity = domains[domain].entities[name]
                    span = message.get("spans", {}).get(domain, {}).get(name)
                    if spellings and entity.values:
                        assert set(spellings[0].split(", ")) <= {*entity.values, "any"}
                    if spellings and span and not entity.many and spellings != ["any"]:
                        assert message["content"][slice(*span)] in spellings


@languages
def test_a_seed_decides_the_stream(language):
    first, again, other = (json.dumps(list(generate.dialogues(language, 30, seed))) for seed in (1, 1, 2))
    assert first == again != other


@languages
def test_held_out_domains_stay_out_of_training(language):
    held_out = {path.stem for path in (WRITTEN / language).glob("*.txt") if is_held_out(path.stem)}
    trained = {domain for _, dialogue in generate.written(language) for domain in dialogue["domains"]}
    kept = {domain for _, dialogue in generate.simulated(language, 50, held_out=True) for domain in dialogue["domains"]}
    assert kept
    assert kept <= held_out
    assert not trained & held_out
