"""Moves in which the assistant names a value first, and the user takes it up or does not."""

from __future__ import annotations

from generate.cast import Role
from generate.questions import ask
from generate.speech import mark
from generate.stage import Stage
from generate.values import Value


def offer(stage: Stage) -> None:
    roles = [role for role in (stage.empty() if stage.chance(0.8) else stage.filled()) if role.plain]
    role = stage.pick(roles)
    (value,) = stage.fresh(role)
    offered = {role: value}
    if stage.chance(0.25):
        other = stage.pick(roles)
        offered[other] = stage.fresh(other, unlike=[value])[0]
        stage.assistant(stage.say("offer_details", d=stage.details(offered)))
    else:
        stage.assistant(stage.frame("offer", role, mark(role, value)))
    roll = stage.rng.random()
    fact = "_fact" if role.fact else ""
    if roll < 0.15:
        stage.user(stage.say("defer"), more=0)
        stage.assistant(stage.say("inform"))
        if roll < 0.12:
            _accept(stage, offered)
            stage.touched |= set(offered)
            stage.user(
                stage.say("accept_late" if len(offered) > 1 or roll < 0.06 else "accept_late_n", n=stage.noun(role))
            )
        else:
            stage.user(stage.say("aside"), more=0)
    elif roll < 0.52:
        _accept(stage, offered)
        stage.user(stage.say("accept" + fact))
    elif len(offered) > 1:
        del offered[role]
        _accept(stage, offered)
        stage.direct(role, "{}!")
        stage.user(stage.say("accept_but", c=stage.frame("change", role, stage.give(role, [value]))))
    elif roll < 0.6:
        stage.held[role] = [value]
        stage.user(stage.say("accept_named", v=mark(role, value)))
    elif roll < 0.67 and not role.fact:
        stage.user(stage.frame("dislike", role, mark(role, value, "!"), True))
    else:
        stage.direct(role, "{}!")
        instead = [stage.frame("instead", role, stage.give(role, [value]), True)] if roll < 0.87 else []
        stage.user(stage.say("refuse" + fact), *instead, more=0.1)


def _accept(stage: Stage, offered: dict[Role, Value]) -> None:
    for role, value in offered.items():
        stage.direct(role, "{}<", [value])


def offer_several(stage: Stage) -> None:
    role = stage.pick(stage.wishes(stage.empty()))
    values = stage.fresh(role, stage.rng.choice((2, 2, 3)))
    stage.assistant(stage.frame("options", role, stage.listed([mark(role, value) for value in values], "or")))
    index = stage.rng.randrange(len(values))
    roll = stage.rng.random()
    if roll < 0.45:
        stage.direct(role, f"{{}}<{index + 1}", [values[index]])
        last = index == len(values) - 1 and stage.chance(0.4)
        stage.user(stage.say("choose", v=stage.say("last" if last else ("first", "second", "third")[index])))
    elif roll < 0.75:
        stage.held[role] = [values[index]]
        rule = "choose" if roll < 0.67 else "prefer_w"
        stage.user(stage.say(rule, v=mark(role, values[index]), o=mark(role, values[index - 1], "!")))
    elif roll < 0.82:
        stage.user(stage.waive(role, True))
    else:
        stage.direct(role, "{}!")
        instead = [stage.frame("instead", role, stage.give(role, values), True)] if roll < 0.93 else []
        stage.user(stage.say("neither"), *instead, more=0)


def offer_item(stage: Stage) -> None:
    role = stage.pick([role for role in stage.cast.roles if role.many and not role.fact])
    (item,) = stage.fresh(role)
    stage.assistant(stage.say("offer_item", v=mark(role, item, op="+=")))
    taken = stage.chance(0.55)
    stage.direct(role, "{}<" if taken else "{}!", [*stage.held.get(role, ()), item] if taken else None)
    stage.user(stage.say("yes" if taken else "no"))


def read_back(stage: Stage) -> None:
    known = [role for role in stage.filled() if role.plain and stage.known(role)]
    values = {role: stage.held[role][0] for role in stage.rng.sample(known, min(len(known), stage.rng.randint(1, 4)))}
    role = stage.pick(list(values))
    roll = stage.rng.random()
    proposed = {}
    if roll < 0.1:
        values[role] = stage.fresh(role)[0]
    elif roll > 0.8:
        extra = stage.pick(stage.wishes(stage.empty()))
        proposed = {extra: stage.fresh(extra)[0]}
    stage.touched |= set(values)
    stage.assistant(stage.say("read_back", d=stage.details(values | proposed)))
    if roll < 0.1:
        stage.user(stage.say("misheard", v=mark(role, stage.held[role][0]), o=mark(role, values[role], "~")), more=0)
    elif roll < 0.45:
        stage.user(stage.say("read_back_fix", c=stage.correct(role)))
    else:
        _accept(stage, proposed)
        stage.user(stage.say("confirm"))


def mention(stage: Stage) -> None:
    role = stage.pick(stage.wishes(stage.cast.roles))
    (value,) = stage.fresh(role)
    stage.assistant(stage.frame("mention", role, mark(role, value, "~")))
    stage.user(stage.say("noted") if stage.chance(0.6) else stage.volunteer())


def offer_left_open(stage: Stage) -> None:
    """The user lets an offer pass, and comes back to it some turns later."""
    role = stage.pick(stage.wishes(stage.empty()))
    (value,) = stage.fresh(role)
    stage.assistant(stage.frame("offer", role, mark(role, value)))
    stage.reserved = {role}
    stage.user(stage.say("defer"), more=0.3)
    for _ in range(stage.rng.randint(1, 2)):
        ask(stage)
    stage.assistant(stage.say("prompt"))
    if stage.chance(0.75):
        _accept(stage, {role: value})
        stage.user(stage.say("accept_late_n", n=stage.noun(role)))
    else:
        stage.direct(role, "{}!")
        stage.user(stage.say("refuse_late", n=stage.noun(role)))


def oblige(stage: Stage) -> None:
    """A question that sets nothing is met with an offer of the same value."""
    role = stage.pick(stage.wishes(stage.cast.roles))
    (value,) = stage.fresh(role)
    stage.assistant(stage.say("prompt"))
    stage.user(stage.frame("wonder", role, mark(role, value, "~")), more=0)
    stage.touched.add(role)
    stage.assistant(stage.frame("oblige", role, mark(role, value)))
    if stage.chance(0.55):
        _accept(stage, {role: value})
        stage.user(stage.say("accept"))
    else:
        stage.direct(role, "{}!")
        stage.user(stage.say("keep_as_is"))


def offer_slots(stage: Stage) -> None:
    """Two days or times are offered, and one is picked as the earlier or the later."""
    role = stage.pick([role for role in stage.wishes(stage.empty()) if role.kind in ("date", "time")])
    slots = [
        (stage.say(f"{which}_{role.kind}"), f"{word}_{role.kind}")
        for which, word in (("early", "earlier"), ("late", "later"))
    ]
    if stage.chance(0.2):
        slots.reverse()
    stage.assistant(stage.frame("options", role, stage.listed([mark(role, Value(words)) for words, _ in slots], "or")))
    index = stage.rng.randrange(2)
    stage.direct(role, f"{{}}<{index + 1}", [Value(slots[index][0])])
    stage.user(stage.say("choose", v=stage.say(slots[index][1])))
