"""The bookkeeping of a simulated dialogue: its lines, the task under way, and how clauses join into a message."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from generate.cast import Cast, Role
from generate.grammar import Grammar
from generate.keyboard import agree, capitalise
from generate.scripts import Line, split_parts
from generate.speech import Speech, Unfit, mark

_CLOSED = tuple(".?!。？！~")


class Stage(Speech):
    def __init__(self, casts: list[Cast], grammar: Grammar, remarks: list[str]) -> None:
        super().__init__(grammar)
        self.casts = casts
        self.cast = casts[0]
        self.task = self.rng.choice(self.cast.tasks)
        self.remarks = remarks
        self.lines: list[Line] = []
        self.news: list[Role] = []
        """What the user's last message spoke of, for the assistant to echo."""

    def attempt(self, move: Callable[[Stage], None]) -> bool:
        """Make a move, or leave no trace of it."""
        before = dict(self.held), self.cast, self.task, list(self.lines), self.news
        try:
            move(self)
        except Unfit:
            self.held, self.cast, self.task, self.lines, self.news = before
            return False
        finally:
            self.directives, self.touched, self.reserved = [], set(), set()
        return True

    def empty(self) -> list[Role]:
        wanted = [role for role in self.task.roles if not self.held.get(role)]
        return wanted if wanted and self.chance(0.85) else [role for role in self.cast.roles if not self.held.get(role)]

    def filled(self) -> list[Role]:
        return [role for role in self.cast.roles if self.held.get(role)]

    def wishes(self, roles: list[Role]) -> list[Role]:
        return [role for role in roles if role.plain and not role.fact]

    def sources(self, role: Role) -> list[Role]:
        """The roles whose value `role` could take over."""
        if not role.plain or role.kind in ("pattern", "text", "choice", "money"):
            return []
        alike = [other for other in self.held if other.kind == role.kind and other is not role and other.reference]
        if role.kind == "integer":
            alike = [other for other in alike if "people" in other.cues and "people" in role.cues]
        if role.kind in ("date", "time", "city"):
            alike = [other for other in alike if other not in self.cast.roles]
        keys = role.entity.get("values")
        return [
            other
            for other in alike
            if self.known(other)
            and other.entity.get("prefer") == role.entity.get("prefer")
            and (keys is None or self.held[other][0].key in keys)
        ]

    def remark(self) -> str:
        clause = self.rng.choice(self.remarks) if self.remarks and self.chance(0.4) else self.say("remark")
        return "{" + self.say("remark_clause", r=clause) + "}"

    def assistant(self, *clauses: str) -> None:
        news = {
            role: self.held[role][0]
            for role in self.news
            if role not in self.touched and role.plain and self.known(role)
        }
        lead = [self.say(rule) for rule, share in (("acknowledge", 0.35), ("courtesy", 0.1)) if self.chance(share)]
        if len(news) == 1 and self.chance(0.2):
            lead = [self.say("echo_bare", v=mark(*news.popitem()))]
        elif news and self.chance(0.3):
            lead = [self.say("echo", d=self.details(news))]
        self.news = []
        self.write("assistant", self.say("gap").join([*lead, *clauses]))

    def user(self, *clauses: str, more: float = 0.25) -> None:
        """`more` is the chance of a further clause about another entity."""
        said = list(clauses)
        while self.chance(more) and len(said) < 5:
            with suppress(Unfit):
                said.append(self.say("further", c=self.volunteer()))
            more *= 0.8
        if self.chance(0.09):
            said.insert(self.rng.choice((self.rng.randint(0, len(said)), len(said))), self.remark())
        if self.chance(0.07):
            for _ in range(self.rng.choice((1, 1, 1, 3))):
                said.insert(self.rng.choice((0, len(said))), self.say("filler"))
        text = said[0]
        for clause in said[1:]:
            text += self.say("gap" if text.rstrip("}").endswith(_CLOSED) else "join") + clause
        self.write("user", text if text.rstrip("}").endswith(_CLOSED) else text + self.say("stop"))
        self.news = [role for role in self.cast.roles if role in self.touched]
        self.directives, self.touched = [], set()

    def volunteer(self) -> str:
        """A clause that nobody asked for. It raises `Unfit` before it changes anything."""
        empty, filled = self.empty(), self.filled()
        known = [role for role in filled if self.known(role) and role.plain]
        acts: list[tuple[Callable[[Role], str], list[Role], float]] = [
            (self.tell, empty, 10),
            (self.tell, [role for role in self.cast.strays if role not in self.held], 2),
            (self.stumble, [role for role in empty if role.plain], 0.8),
            (self.correct, filled, 6),
            (self.edit_list, [role for role in filled if role.many], 8),
            (self.clear, [role for role in filled if not role.boolean], 2),
            (self.waive, self.wishes(self.cast.roles), 1.3),
            (
                self.dislike,
                [role for role in self.wishes(self.cast.roles) if role.kind not in ("integer", "money")],
                1.5,
            ),
            (self.muse, [role for role in self.cast.roles if role.plain], 1.5),
            (self.muse, self.wishes(self.cast.roles), 2.5),
            (self.restate, known, 0.8),
            (self._rattle_off, [role for role in empty if "frag" in role.cues], 3),
            (self.shift, self.wishes(known), 0.6),
            (self._carry_any, [role for role in empty if self.sources(role)], 4),
        ]
        ((act, roles, _),) = self.rng.choices(acts, [weight * bool(roles) + 1e-9 for _, roles, weight in acts])
        return act(self.pick(roles))

    def _rattle_off(self, first: Role) -> str:
        """Give several values in few words, those of a kind side by side: "from Leeds to York friday"."""
        free = [role for role in self.empty() if "frag" in role.cues and role not in self.touched | self.reserved]
        free.sort(key=lambda role: self.rng.random() - (role.kind == first.kind))
        said = []
        for role in (first, *free[: self.rng.randint(1, 3)]):
            with suppress(Unfit):
                value = self.give(role)
                said.append(value if role.evident and self.chance(0.5) else self.say(role.cues["frag"], v=value))
                self.touched.add(role)
        if not said:
            raise Unfit
        return self.say("attach").join(said)

    def _carry_any(self, role: Role) -> str:
        return self.carry(role, self.pick(self.sources(role)))

    def write(self, role: str, text: str) -> None:
        line = agree(Line(role, split_parts(text), tuple(self.directives) if role == "user" else ()))
        proper = self.grammar.language == "en" and (role == "assistant" or self.chance(0.7))
        self.lines.append(capitalise(line) if proper else line)
