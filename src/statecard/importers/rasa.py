"""Turns a Rasa project into one schema."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path

from statecard.errors import InputError, SchemaError
from statecard.importers.corpus import Data, Imported, name_after, shaped_as
from statecard.importers.rasa_project import Project, read_project, with_role
from statecard.schema.markup import Example, Mention, parse_example
from statecard.schema.patterns import compile_pattern

_SAMPLES = 10
# An intent is the task under way, and these, under Rasa's customary names, would put an end to it.
_NOT_TASKS = {"affirm", "deny", "inform", "thanks", "thankyou", "thank_you", "out_of_scope", "nlu_fallback"}
_DUCKLING = {"amount-of-money": "money", "number": "number", "time": "date", "email": "email", "phone-number": "phone"}
_SLOT_TYPES = {"bool": "boolean", "float": "number"}


def read_rasa(*paths: str | Path) -> Imported:
    """Read a project's folder, or its domain and training files. The schema is named after the folder."""
    first = Path(paths[0])
    project = read_project(map(Path, paths))
    if not any(project.examples.values()):
        fix = "Name the project's folder, or add its NLU files to the command."
        raise InputError("no intent has an example", place=str(first), fix=fix)
    with shaped_as("a Rasa project", first):
        intents = _intents(project)
        required = [name for intent in intents.values() for name in intent.get("required", ())]
        chosen = [_entity_of(project, name) for name, slot in project.slots.items() if slot.get("values")]
        entities = {name: _entity(project, name) for name in [*project.samples, *required, *chosen]}
        _name_the_rest(project, intents, entities)
    name = name_after(first.resolve() if first.is_dir() else first.resolve().parent)
    return Imported([{"name": name, "intents": intents, "entities": entities}], [], +project.left_out)


def _intents(project: Project) -> dict[str, Data]:
    intents = {}
    for name, examples in project.examples.items():
        if not examples or name in _NOT_TASKS:
            continue
        parsed = [
            Example(text, tuple(Mention(with_role(mark.entity, mark.role), mark.start, mark.end) for mark in marks))
            for text, marks in examples
        ]
        usable = [example for example in dict.fromkeys(parsed) if _survives(example)]
        project.left_out["examples with markup that could not be read"] += len(set(parsed)) - len(usable)
        slots = [slot for action in project.starts.get(name, ()) for slot in project.forms.get(action, ())]
        required = list(dict.fromkeys(_entity_of(project, slot) for slot in slots))
        marked = dict.fromkeys(mention.entity for example in usable for mention in example.mentions)
        intent = {
            "description": re.sub(r"[_/-]+", " ", name),
            "examples": [example.markup for example in usable],
            "required": required,
            "optional": [entity for entity in marked if entity not in required],
        }
        intents[name] = {key: value for key, value in intent.items() if value}
    return intents


def _survives(example: Example) -> bool:
    try:
        return parse_example(example.markup) == example
    except SchemaError:
        return False


def _entity_of(project: Project, slot: str) -> str:
    return project.fills.get(slot, [slot])[0]


def _entity(project: Project, name: str) -> Data:
    slots = [slot for key, slot in project.slots.items() if _entity_of(project, key) == name]
    slot = next((slot for slot in slots if slot.get("type") not in ("any", "text")), {})
    # A role's values are those of the entity that it is a role of.
    marks = (mark for examples in project.examples.values() for _, marks in examples for mark in marks)
    base = next((mark.entity for mark in marks if with_role(mark.entity, mark.role) == name), name)
    samples = [words for words, _ in Counter(project.samples.get(name, [])).most_common()]
    many = {"many": True} if slot.get("type") == "list" else {}
    if slot.get("values"):
        values = {key: sorted(set(project.synonym.get(key, ())) - {key}) for key in slot["values"]}
        return {"type": "choice", "values": values if any(values.values()) else list(values)}
    if kind := _SLOT_TYPES.get(slot.get("type", "")) or _DUCKLING.get(base):
        return {"type": kind, **many}
    if pattern := _pattern(project.regex.get(base, []), samples):
        return {"type": "pattern", "pattern": pattern, **many}
    examples = list(dict.fromkeys(samples + project.lookup.get(base, [])))[:_SAMPLES]
    return {"type": "text", **({"examples": examples} if examples else {}), **many}


def _pattern(regexes: list[str], samples: list[str]) -> str | None:
    """In Rasa a regex may be a mere hint. It defines the entity only if it matches every marked value."""
    pattern = regexes[0] if len(regexes) == 1 else "|".join(f"(?:{regex})" for regex in regexes)
    for candidate in (pattern, f"(?i){pattern}"):
        try:
            compiled = compile_pattern(candidate)
        except SchemaError:
            return None
        if all(map(compiled.fullmatch, samples)):
            return candidate
    return None


def _name_the_rest(project: Project, intents: dict[str, Data], entities: dict[str, Data]) -> None:
    started = {action for name in intents for action in project.starts.get(name, ())}
    keys = {key for entity in entities.values() for key in entity.get("values", ())}
    patterns = [name for name, entity in entities.items() if "pattern" in entity]
    rest = {
        "intents that are replies within a task": [name for name in project.examples if name in _NOT_TASKS],
        "intents with no examples": [name for name in project.examples if name not in {*intents, *_NOT_TASKS}],
        "slots that no entity fills": [name for name in project.slots if _entity_of(project, name) not in entities],
        "forms that no rule or story starts, so nothing is `required`": [f for f in project.forms if f not in started],
        "synonyms of values that are not choices": [value for value in project.synonym if value not in keys],
        "regexes that define no entity": [r for r in project.regex if not any(p.startswith(r) for p in patterns)],
        f"lookup tables, past {_SAMPLES} examples": list(project.lookup),
        "the time of day (it became a date) in": [name for name in entities if name == "time"],
    }
    for what, names in rest.items():
        project.left_out[f"{what}: {', '.join(names)}"] += len(names)
