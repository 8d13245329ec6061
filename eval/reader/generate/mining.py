"""Casts a written domain for the simulator, with the questions and openings that its scripts hold."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

from generate.cast import Cast, Role, Task, kind_of
from generate.corpus import Corpus, corpus, locate, marks
from generate.grammar import Grammar, literal
from generate.labels import DIRECTIVE
from generate.scripts import Line, Mark, Script
from generate.values import draw
from generate.variation import swap_values


class Findings(NamedTuple):
    questions: dict[tuple[str, str], list[str]]
    openings: dict[tuple[str, str], list[Script]]
    wishes: set[tuple[str, str]]


@cache
def findings(language: str, held_out: bool) -> Findings:
    found = Findings(defaultdict(list), defaultdict(list), set())
    for script in corpus(language, held_out).scripts:
        first = script.lines[0]
        if len(script.domains) == 1 and len(first.directives) == 1 and first.directives[0].startswith("@"):
            found.openings[locate(first.directives[0][1:], script)].append(script._replace(lines=(first,)))
        for asked, answer in pairwise(script.lines):
            if question := _question(asked, answer):
                found.questions[locate(marks(answer)[0].entity, script)].append(question)
            for match in filter(None, map(DIRECTIVE.fullmatch, answer.directives)):
                if match[3] == "!" or match[4] in ("any", "1", "2"):
                    found.wishes.add(locate(match[2], script))
    return found


def _question(asked: Line, answer: Line) -> str:
    """The assistant's closing question, where the answer to it is one bare value."""
    given = [mark.stance for mark in marks(answer)]
    rest = "".join(part for part in answer.parts if isinstance(part, str))
    if given != [""] or len(rest.encode()) > 8 or answer.directives or marks(asked) or asked.role == answer.role:
        return ""
    question = re.split(r"(?<=[.!] )|(?<=[。！])", str(asked.parts[-1]))[-1]
    return question if answer.role == "user" and question.endswith(("?", "？")) and len(question.encode()) > 14 else ""


def written_cast(domain: str, grammar: Grammar, held_out: bool) -> Cast:
    source, found = corpus(grammar.language, held_out), findings(grammar.language, held_out)
    schema = source.schemas[domain]
    roles = {}
    for name, entity in schema["entities"].items():
        pool = source.pools[domain, name]
        noun = _noun(name, entity, grammar.language)
        # Booleans stay in the schema but are left to the scripts: nothing says how to phrase them.
        drawable = pool or entity["type"] not in ("text", "pattern", "boolean")
        if noun and drawable:
            cues = {"noun": literal([noun])}
            if questions := found.questions.get((domain, name)):
                cues["ask"] = literal(questions)
            ahead = entity["type"] in ("date", "time") and entity.get("prefer") != "past"
            reported = entity["type"] in ("pattern", "email", "phone", "date")
            wish = ahead or ((domain, name) in found.wishes and not reported)
            drawn = partial(draw, grammar, entity, pool)
            roles[name] = Role(f"{domain}.{name}", entity, kind_of(entity), cues, drawn, fact=not wish)
    tasks = [
        Task(
            f"{domain}.{name}",
            [roles[each] for each in (*intent.get("required", ()), *intent.get("optional", ())) if each in roles],
            partial(_opening, found.openings[domain, name], source, grammar),
        )
        for name, intent in schema["intents"].items()
        if found.openings.get((domain, name))
    ]
    cast = Cast(schema, list(roles.values()), tasks)
    for role in cast.roles:
        role.lone = sum(kind_of(entity) == role.kind for entity in schema["entities"].values()) == 1
    return cast


def _noun(name: str, entity: dict[str, Any], language: str) -> str:
    """What a person would call the entity, or nothing where neither its name nor its description will do."""
    gist = re.split(r"[,;:(，；：（、]", entity.get("description", ""))[0].strip(" .。")
    if language == "zh":
        return name if not name.isascii() else gist if len(gist) <= 8 else ""
    name = re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower()
    if not re.search(r"(^|_)(on|at|to|from|by|is|has|until)(_|$)", name):
        return "number of " * (entity["type"] == "integer" and name.endswith("s")) + name.replace("_", " ")
    gist = re.sub(r"^(the|an?) ", "", gist.lower())
    return gist if len(gist.split()) <= 5 and not re.match(r"wh|how", gist) else ""


def _opening(scripts: list[Script], source: Corpus, grammar: Grammar) -> str:
    script = swap_values(grammar.rng.choice(scripts), source, grammar)

    def written(part: str | Mark) -> str:
        if isinstance(part, str):
            return part
        op = part.op or ("=" if part.key else "")
        return f"[{part.words}]({part.stance}{'.'.join(locate(part.entity, script))}{op}{part.key})"

    return "".join(map(written, script.lines[0].parts))
