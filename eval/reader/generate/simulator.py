"""Simulates a dialogue as a run of moves, each an exchange or a few. It knows no language: the grammar has the words."""

from __future__ import annotations

from contextlib import suppress

from generate.cast import Role
from generate.scripts import MARK, Script
from generate.speech import Unfit, mark
from generate.stage import Stage
from generate.values import Value


class Simulation(Stage):
    def run(self) -> Script:
        self._greet()
        while not self.attempt(self._start):
            pass
        if self.cast.desk and self.chance(0.6):
            self.attempt(self._identify)
        moves = {
            self._ask: 10,
            self._ask_two: 2,
            self._ask_stray: 1,
            self._offer: 5,
            self._offer_several: 2.5,
            self._offer_item: 3,
            self._read_back: 2.5,
            self._mention: 1.5,
            self._listen: 11,
            self._digress: 2,
            self._switch: 4 if len(self.casts) > 1 else 1.2,
        }
        remaining = self.rng.randint(3, 8)
        while remaining:
            remaining -= self.attempt(self.rng.choices(list(moves), list(moves.values()))[0])
        if self.chance(0.35):
            self._close()
        return Script(tuple(cast.schema["name"] for cast in self.casts), tuple(self.lines))

    def _greet(self) -> None:
        if self.chance(0.1):
            self.write("user", self.say("hello" if self.chance(0.7) else "aside"))
        if self.lines or self.chance(0.25):
            self.write("assistant", self.say("welcome"))

    def _start(self, rule: str = "opening") -> None:
        text = self.task.opening()
        self.directives.append("@" + self.task.reference)
        self._hear(text)
        while self.task.extensible and self.chance(0.55):
            with suppress(Unfit):
                role = self.pick([role for role in self.empty() if "frag" in role.cues])
                text += self.say("attach") + self.say(role.cues["frag"], v=self.give(role))
        clauses = [text if MARK.search(text) or "{" in text else self.say(rule, c=text)]
        for role in self.empty():
            if role not in self.touched and self.sources(role) and self.chance(0.5):
                clauses.append(self.carry(self.pick([role]), self.pick(self.sources(role))))
        self.user(*clauses, more=0.3)

    def _hear(self, text: str) -> None:
        """Take in the values that a written opening comes with."""
        roles = {role.reference: role for role in self.cast.roles}
        for words, stance, reference, op, key in MARK.findall(text):
            if role := roles.get(reference):
                if op == "-=" or (role.many and role not in self.touched and self.held.get(role)):
                    raise Unfit
                self.touched.add(role)
                named = next((each for each in role.entity.get("values", ()) if each.lower() == words.lower()), "")
                if "values" in role.entity and not (key or named):
                    key = next((k for k, v in role.entity["values"].items() if words.lower() in map(str.lower, v)), "")
                if not stance:
                    value = Value("" if key == "any" else words, key or named)
                    self.held[role] = [*(self.held.get(role, []) if role.many else ()), value]

    def _switch(self) -> None:
        options = [(cast, task) for cast in self.casts for task in cast.tasks if task is not self.task]
        elsewhere = [option for option in options if option[0] is not self.cast]
        if not options:
            raise Unfit
        self.assistant(self.say("prompt") if self.chance(0.8) else self._question(self.pick(self.empty())))
        self.cast, self.task = self.rng.choice(elsewhere if elsewhere and self.chance(0.8) else options)
        self._start("switch")

    def _close(self) -> None:
        rule = self.rng.choice(("finish", "finish", "abandon", "thanks"))
        self.assistant(self.say("anything_else" if rule == "finish" else "prompt" if rule == "abandon" else "done"))
        self.directives = [] if rule == "thanks" else ["@none"]
        self.user(self.say(rule), more=0)

    def _question(self, role: Role) -> str:
        if "ask" in role.cues and (role.boolean or self.chance(0.75)):
            return self.say(role.cues["ask"])
        return self.say("ask_fact" if role.fact else "ask", n=self.noun(role))

    def _ask(self) -> None:
        role = self.pick(self.empty())
        self.assistant(self._question(role))
        if self.chance(0.06):
            self.write("user", self.say("stall"))
            if self.chance(0.4):
                self.write("assistant", self.say("wait"))
        self.user(self._answer(role))

    def _answer(self, role: Role) -> str:
        roll = self.rng.random()
        if roll < 0.05:
            return self.say("unsure")
        if roll < 0.12:
            return self.volunteer()
        if role.boolean:
            truth = self.chance(0.5)
            if roll < 0.35:
                return self.tell(role)
            if roll < 0.4 and not role.fact:
                return self.waive(role, True)
            value = Value(self.say(role.cues["yes" if truth else "no"]), str(truth).lower())
            self.direct(role, "{}=" + value.key, [value])
            word = self.say(("yes" if truth else "no") + ("_fact" if role.fact else ""))
            return word + self.say("join") + mark(role, value) if roll < 0.55 else word
        if self.sources(role) and roll < 0.45:
            return self.carry(role, self.pick(self.sources(role)), True)
        if role.plain and roll > 0.94:
            return self.stumble(role, True)
        if role.plain and not role.fact and roll > 0.75:
            return (
                self.waive(role, True) if roll > 0.83 or role.kind in ("integer", "money") else self.dislike(role, True)
            )
        if self.chance(0.35):
            return self.give(role)
        return self.tell(role, True)

    def _ask_two(self) -> None:
        empty = [role for role in self.empty() if role.plain]
        first = self.pick(empty)
        second = self.pick([role for role in empty if role.kind == first.kind and role is not first] or empty)
        self.assistant(self.say("ask_two", n=self.noun(first), m=self.noun(second)))
        if self.chance(0.45):
            self.user(self.say("pair", v=self.give(first), w=self.give(second)))
        else:
            self.user(*map(self.tell, self.rng.sample((first, second), self.rng.choice((1, 2, 2)))))

    def _ask_stray(self) -> None:
        role = self.pick([role for role in self.cast.strays if role.plain and role not in self.held])
        self.assistant(self._question(role))
        self.user(self.tell(role, True))

    def _identify(self) -> None:
        """A support agent asks who is writing, and the answers come bare, labelled, or one to a message."""
        waiting = [role for role in self.cast.desk if role not in self.held]
        waiting.sort(key=lambda role: self.rng.random() - (role is self.cast.desk[0]))
        for size in self.rng.choice(((1, 3), (1, 2), (1, 1, 1), (2, 2), (3,), (1, 1, 2))):
            asked, waiting = waiting[:size], waiting[size:]
            if not asked:
                return
            either = len(asked) == 2 and self.chance(0.3)
            nouns = self.listed([self.noun(role) for role in asked], "or" if either else "and")
            self.assistant(self.say("identify", n=nouns))
            asked = [self.rng.choice(asked)] if either else asked
            if self.chance(0.2) and sum(role.kind == "pattern" for role in asked) < 2:
                self.rng.shuffle(asked)
            rule = self.rng.choice(("bare", "bare", "labelled", "labelled", "tell"))
            answers = [self._credential(role, rule) for role in asked]
            for text in answers if self.chance(0.5) else [self.say("separator").join(answers)]:
                self.write("user", text)

    def _credential(self, role: Role, rule: str) -> str:
        if rule == "tell":
            return self.tell(role)
        said = self.say(rule, v=self.give(role), n=self.noun(role))
        return said if role.reference else f"{{{said}}}"

    def _offer(self) -> None:
        roles = [role for role in (self.empty() if self.chance(0.8) else self.filled()) if role.plain]
        role = self.pick(roles)
        (value,) = self.fresh(role)
        offered = {role: value}
        if self.chance(0.25):
            other = self.pick(roles)
            offered[other] = self.fresh(other, unlike=[value])[0]
            self.assistant(self.say("offer_details", d=self._details(offered)))
        else:
            self.assistant(self.frame("offer", role, mark(role, value)))
        roll = self.rng.random()
        fact = "_fact" if role.fact else ""
        if roll < 0.15:
            self.user(self.say("defer"), more=0)
            self.assistant(self.say("inform"))
            if roll < 0.12:
                self._accept(offered)
                self.touched |= set(offered)
                self.user(
                    self.say("accept_late" if len(offered) > 1 or roll < 0.06 else "accept_late_n", n=self.noun(role))
                )
            else:
                self.user(self.say("aside"), more=0)
        elif roll < 0.52:
            self._accept(offered)
            self.user(self.say("accept" + fact))
        elif len(offered) > 1:
            del offered[role]
            self._accept(offered)
            self.direct(role, "{}!")
            self.user(self.say("accept_but", c=self.frame("change", role, self.give(role, [value]))))
        elif roll < 0.6:
            self.held[role] = [value]
            self.user(self.say("accept_named", v=mark(role, value)))
        elif roll < 0.67 and not role.fact:
            self.user(self.frame("dislike", role, mark(role, value, "!"), True))
        else:
            self.direct(role, "{}!")
            instead = [self.frame("instead", role, self.give(role, [value]), True)] if roll < 0.87 else []
            self.user(self.say("refuse" + fact), *instead, more=0.1)

    def _accept(self, offered: dict[Role, Value]) -> None:
        for role, value in offered.items():
            self.direct(role, "{}<", [value])

    def _details(self, values: dict[Role, Value]) -> str:
        return self.listed([self.frame("detail", role, mark(role, value)) for role, value in values.items()])

    def _offer_several(self) -> None:
        role = self.pick(self.wishes(self.empty()))
        values = self.fresh(role, self.rng.choice((2, 2, 3)))
        self.assistant(self.frame("options", role, self.listed([mark(role, value) for value in values], "or")))
        index = self.rng.randrange(len(values))
        roll = self.rng.random()
        if roll < 0.45:
            self.direct(role, f"{{}}<{index + 1}", [values[index]])
            last = index == len(values) - 1 and self.chance(0.4)
            self.user(self.say("choose", v=self.say("last" if last else ("first", "second", "third")[index])))
        elif roll < 0.75:
            self.held[role] = [values[index]]
            rule = "choose" if roll < 0.67 else "prefer_w"
            self.user(self.say(rule, v=mark(role, values[index]), o=mark(role, values[index - 1], "!")))
        elif roll < 0.82:
            self.user(self.waive(role, True))
        else:
            self.direct(role, "{}!")
            instead = [self.frame("instead", role, self.give(role, values), True)] if roll < 0.93 else []
            self.user(self.say("neither"), *instead, more=0)

    def _offer_item(self) -> None:
        role = self.pick([role for role in self.cast.roles if role.many and not role.fact])
        (item,) = self.fresh(role)
        self.assistant(self.say("offer_item", v=mark(role, item, op="+=")))
        taken = self.chance(0.55)
        self.direct(role, "{}<" if taken else "{}!", [*self.held.get(role, ()), item] if taken else None)
        self.user(self.say("yes" if taken else "no"))

    def _read_back(self) -> None:
        known = [role for role in self.filled() if role.plain and self.known(role)]
        values = {role: self.held[role][0] for role in self.rng.sample(known, min(len(known), self.rng.randint(1, 4)))}
        role = self.pick(list(values))
        roll = self.rng.random()
        proposed = {}
        if roll < 0.1:
            values[role] = self.fresh(role)[0]
        elif roll > 0.8:
            extra = self.pick(self.wishes(self.empty()))
            proposed = {extra: self.fresh(extra)[0]}
        self.touched |= set(values)
        self.assistant(self.say("read_back", d=self._details(values | proposed)))
        if roll < 0.1:
            self.user(self.say("misheard", v=mark(role, self.held[role][0]), o=mark(role, values[role], "~")), more=0)
        elif roll < 0.45:
            self.user(self.say("read_back_fix", c=self.correct(role)))
        else:
            self._accept(proposed)
            self.user(self.say("confirm"))

    def _mention(self) -> None:
        role = self.pick(self.wishes(self.cast.roles))
        (value,) = self.fresh(role)
        self.assistant(self.frame("mention", role, mark(role, value, "~")))
        self.user(self.say("noted") if self.chance(0.6) else self.volunteer())

    def _listen(self) -> None:
        if self.chance(0.85):
            self.assistant(self.say("prompt") if self.chance(0.7) else self.say("inform"))
        self.user(self.volunteer())

    def _digress(self) -> None:
        self.assistant(self.say("prompt" if self.chance(0.5) else "inform"))
        roll = self.rng.random()
        if roll < 0.25:
            self.user(
                self.say("enquire", n=self.noun(self.pick([role for role in self.cast.roles if role.plain]))), more=0
            )
        else:
            self.user(self.remark() if roll < 0.55 else self.say("aside"), more=0.1)
