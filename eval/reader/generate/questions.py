"""Moves in which the assistant asks and the user answers."""

from __future__ import annotations

from generate.cast import Role
from generate.speech import mark
from generate.stage import Stage
from generate.values import Value


def question(stage: Stage, role: Role) -> str:
    if "ask" in role.cues and (role.boolean or stage.chance(0.75)):
        return stage.say(role.cues["ask"])
    return stage.say("ask_fact" if role.fact else "ask", n=stage.noun(role))


def ask(stage: Stage) -> None:
    role = stage.pick(stage.empty())
    stage.assistant(question(stage, role))
    if stage.chance(0.06):
        stage.write("user", stage.say("stall"))
        if stage.chance(0.4):
            stage.write("assistant", stage.say("wait"))
    stage.user(_answer(stage, role))


def _answer(stage: Stage, role: Role) -> str:
    roll = stage.rng.random()
    if roll < 0.05:
        return stage.say("unsure")
    if roll < 0.12:
        return stage.volunteer()
    if role.boolean:
        truth = stage.chance(0.5)
        if roll < 0.35:
            return stage.tell(role)
        if roll < 0.4 and not role.fact:
            return stage.waive(role, True)
        value = Value(stage.say(role.cues["yes" if truth else "no"]), str(truth).lower())
        word = stage.say(("yes" if truth else "no") + ("_fact" if role.fact else ""))
        if roll < 0.55:
            stage.held[role] = [value]
            return word + stage.say("join") + mark(role, value)
        stage.direct(role, "{}=" + value.key, [value])
        return word
    if stage.sources(role) and roll < 0.45:
        return stage.carry(role, stage.pick(stage.sources(role)), True)
    if role.plain and roll > 0.94:
        return stage.stumble(role, True)
    if role.plain and not role.fact and roll > 0.75:
        return (
            stage.waive(role, True) if roll > 0.83 or role.kind in ("integer", "money") else stage.dislike(role, True)
        )
    if stage.chance(0.35):
        return stage.give(role)
    return stage.tell(role, True)


def ask_two(stage: Stage) -> None:
    empty = [role for role in stage.empty() if role.plain]
    first = stage.pick(empty)
    second = stage.pick([role for role in empty if role.kind == first.kind and role is not first] or empty)
    stage.assistant(stage.say("ask_two", n=stage.noun(first), m=stage.noun(second)))
    if first.kind == second.kind == "address" and stage.chance(0.15):
        said = stage.give(first)
        stage.direct(second, "{}<" + first.reference, stage.held[first])
        stage.user(stage.say("carry_same", v=said))
    elif stage.chance(0.45):
        stage.user(stage.say("pair", v=stage.give(first), w=stage.give(second)))
    else:
        stage.user(*map(stage.tell, stage.rng.sample((first, second), stage.rng.choice((1, 2, 2)))))


def ask_stray(stage: Stage) -> None:
    role = stage.pick([role for role in stage.cast.strays if role.plain and role not in stage.held])
    stage.assistant(question(stage, role))
    stage.user(stage.tell(role, True))


def identify(stage: Stage) -> None:
    """A support agent asks who is writing, and the answers come bare, labelled, or one to a message."""
    waiting = [role for role in stage.cast.desk if role not in stage.held]
    waiting.sort(key=lambda role: stage.rng.random() - (role is stage.cast.desk[0]))
    for size in stage.rng.choice(((1, 3), (1, 2), (1, 1, 1), (2, 2), (3,), (1, 1, 2))):
        asked, waiting = waiting[:size], waiting[size:]
        if not asked:
            return
        either = len(asked) == 2 and stage.chance(0.3)
        nouns = stage.listed([stage.noun(role) for role in asked], "or" if either else "and")
        stage.assistant(stage.say("identify", n=nouns))
        asked = [stage.rng.choice(asked)] if either else asked
        if stage.chance(0.2) and sum(role.kind == "pattern" for role in asked) < 2:
            stage.rng.shuffle(asked)
        rule = stage.rng.choice(("bare", "bare", "labelled", "labelled", "tell"))
        answers = [_credential(stage, role, rule) for role in asked]
        for text in answers if stage.chance(0.5) else [stage.say("separator").join(answers)]:
            stage.write("user", text)


def _credential(stage: Stage, role: Role, rule: str) -> str:
    if rule == "tell":
        return stage.tell(role)
    said = stage.say(rule, v=stage.give(role), n=stage.noun(role))
    return said if role.reference else f"{{{said}}}"
