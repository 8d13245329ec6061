"""Simulates a dialogue as a run of moves, each of an exchange or a few. The grammar has all the words."""

from __future__ import annotations

from contextlib import suppress

from generate import offers, questions
from generate.questions import question
from generate.scripts import MARK, Script
from generate.speech import Unfit, mark
from generate.stage import Stage
from generate.values import Value


def simulate(stage: Stage) -> Script:
    moves = {
        questions.ask: 10,
        questions.ask_two: 2,
        questions.ask_stray: 1,
        offers.offer: 5,
        offers.offer_several: 2.5,
        offers.offer_item: 3,
        offers.offer_slots: 1.2,
        offers.offer_left_open: 0.8,
        offers.oblige: 1,
        offers.read_back: 2.5,
        offers.mention: 1.3,
        _listen: 12,
        _digress: 2,
        _turn_round: 3,
        _go_back: 0.8,
        _switch: 4 if len(stage.casts) > 1 else 1.2,
    }
    _greet(stage)
    while not stage.attempt(_start):
        stage.task = stage.rng.choice(stage.cast.tasks)
    if stage.cast.desk and stage.chance(0.6):
        stage.attempt(questions.identify)
    remaining = stage.rng.randint(3, 8) + 2 * (len(stage.casts) - 1)
    while remaining:
        remaining -= stage.attempt(stage.rng.choices(list(moves), list(moves.values()))[0])
    if stage.chance(0.35):
        _close(stage)
    return Script(tuple(cast.schema["name"] for cast in stage.casts), tuple(stage.lines))


def _greet(stage: Stage) -> None:
    if stage.chance(0.1):
        stage.write("user", stage.say("hello" if stage.chance(0.7) else "aside"))
    if stage.lines or stage.chance(0.25):
        stage.write("assistant", stage.say("welcome"))


def _start(stage: Stage, rule: str = "opening") -> None:
    text = stage.task.opening()
    stage.directives.append("@" + stage.task.reference)
    _hear(stage, text)
    while stage.task.extensible and stage.chance(0.55):
        with suppress(Unfit):
            role = stage.pick([role for role in stage.empty() if "frag" in role.cues])
            text += stage.say("attach") + stage.say(role.cues["frag"], v=stage.give(role))
    clauses = [text if MARK.search(text) or "{" in text else stage.say(rule, c=text)]
    for role in stage.empty():
        if role not in stage.touched and stage.sources(role) and stage.chance(0.5):
            clauses.append(stage.carry(stage.pick([role]), stage.pick(stage.sources(role))))
    stage.user(*clauses, more=0.3)


def _hear(stage: Stage, text: str) -> None:
    """Take in the values that a written opening comes with."""
    roles = {role.reference: role for role in stage.cast.roles}
    for words, stance, reference, op, key in MARK.findall(text):
        if role := roles.get(reference):
            if op == "-=" or (role.many and role not in stage.touched and stage.held.get(role)):
                raise Unfit
            stage.touched.add(role)
            named = next((each for each in role.entity.get("values", ()) if each.lower() == words.lower()), "")
            if "values" in role.entity and not (key or named):
                key = next((k for k, v in role.entity["values"].items() if words.lower() in map(str.lower, v)), "")
            if not stance:
                value = Value("" if key == "any" else words, key or named)
                stage.held[role] = [*(stage.held.get(role, []) if role.many else ()), value]


def _switch(stage: Stage) -> None:
    options = [(cast, task) for cast in stage.casts for task in cast.tasks if task is not stage.task]
    elsewhere = [option for option in options if option[0] is not stage.cast]
    if not options:
        raise Unfit
    stage.assistant(stage.say("prompt") if stage.chance(0.8) else question(stage, stage.pick(stage.empty())))
    stage.cast, stage.task = stage.rng.choice(elsewhere if elsewhere and stage.chance(0.8) else options)
    _start(stage, "switch")


def _close(stage: Stage) -> None:
    rule = stage.rng.choice(("finish", "finish", "abandon", "thanks"))
    stage.assistant(stage.say("anything_else" if rule == "finish" else "prompt" if rule == "abandon" else "done"))
    stage.directives = [] if rule == "thanks" else ["@none"]
    stage.user(stage.say(rule), more=0)


def _listen(stage: Stage) -> None:
    if stage.chance(0.85):
        stage.assistant(stage.say("prompt") if stage.chance(0.7) else stage.say("inform"))
    stage.user(stage.volunteer())


def _digress(stage: Stage) -> None:
    stage.assistant(stage.say("prompt" if stage.chance(0.5) else "inform"))
    roll = stage.rng.random()
    if roll < 0.25:
        stage.user(
            stage.say("enquire", n=stage.noun(stage.pick([role for role in stage.cast.roles if role.plain]))), more=0
        )
    else:
        stage.user(stage.remark() if roll < 0.55 else stage.say("aside"), more=0.1)


def _turn_round(stage: Stage) -> None:
    """Two values of a kind were given the wrong way round."""
    known = [
        role
        for role in stage.filled()
        if role.plain and stage.known(role) and role.kind not in ("pattern", "text", "choice")
    ]
    first = stage.pick(known)
    second = stage.pick([role for role in known if role.kind == first.kind and role.fact == first.fact])
    values = {first: stage.held[second][0], second: stage.held[first][0]}
    if any(value.key not in role.entity.get("values", [""]) for role, value in values.items()):
        raise Unfit
    stage.assistant(stage.say("read_back", d=stage.details({role: stage.held[role][0] for role in values})))
    stage.held |= {role: [value] for role, value in values.items()}
    if stage.chance(0.3):
        stage.direct(first, "{}<" + second.reference)
        stage.direct(second, "{}<" + first.reference)
        stage.user(stage.say("swap", n=stage.noun(first), m=stage.noun(second)))
    else:
        one, other = (stage.frame("tell", role, mark(role, value)) for role, value in values.items())
        stage.user(stage.say("turn_round", c=one), other)


def _go_back(stage: Stage) -> None:
    """The user changes a value, and then returns to the old one."""
    role = stage.pick([role for role in stage.wishes(stage.filled()) if stage.known(role)])
    (old,) = stage.held[role]
    stage.assistant(stage.say("prompt"))
    stage.user(stage.correct(role), more=0)
    stage.assistant(stage.say("inform"))
    stage.touched.add(role)
    if role.lone and stage.chance(0.7):
        stage.held[role] = [old]
        stage.user(stage.say("back_to", v=mark(role, old)))
    else:
        stage.direct(role, "{}?", [])
        stage.user(stage.say("revert", n=stage.noun(role)))
