"""The clauses that a simulated user says about one entity. Each is script text, and keeps the state up to date."""

from __future__ import annotations

from collections.abc import Sequence

from generate.cast import Role
from generate.grammar import Grammar
from generate.values import Value

ANY = Value("", "any")


class Unfit(Exception):
    """The move makes no sense in this state, so another is drawn."""


def mark(role: Role, value: Value, stance: str = "", op: str = "=") -> str:
    if not role.reference:
        return value.words
    return f"[{value.words}]({stance}{role.reference}{op + value.key if value.key or op != '=' else ''})"


class Speech:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.rng = grammar.rng
        self.say = grammar.say
        self.chance = grammar.chance
        self.held: dict[Role, list[Value]] = {}
        self.directives: list[str] = []
        self.touched: set[Role] = set()
        """The roles that this exchange has spoken of: one message says one thing about each."""
        self.reserved: set[Role] = set()
        """The roles that a move of several exchanges keeps for itself."""

    def pick(self, roles: Sequence[Role]) -> Role:
        free = [role for role in roles if role not in self.touched and role not in self.reserved]
        if not free:
            raise Unfit
        role = self.rng.choice(free)
        self.touched.add(role)
        return role

    def known(self, role: Role) -> bool:
        return bool(self.held.get(role)) and self.held[role] != [ANY]

    def fresh(self, role: Role, count: int = 1, unlike: Sequence[Value] = ()) -> list[Value]:
        rivals = [other for other in self.held if other is role or (other.kind == role.kind != "integer")]
        taken = {value.identity for values in (unlike, *map(self.held.get, rivals)) for value in values or ()}
        values: list[Value] = []
        for _ in range(8 * count):
            if (value := role.draw()).identity not in taken:
                taken.add(value.identity)
                values.append(value)
                if len(values) == count:
                    return values
        raise Unfit

    def direct(self, role: Role, directive: str, values: list[Value] | None = None) -> None:
        """`directive` has `{}` for the entity."""
        if role.reference:
            self.directives.append(directive.format(role.reference))
        if values is not None:
            self.held[role] = values

    def noun(self, role: Role) -> str:
        return self.say(role.cues["noun"])

    def frame(self, act: str, role: Role, value: str = "", focus: bool = False, **fills: str) -> str:
        """Word `act` about `role`, which must be named unless it is in focus or its value gives it away."""
        evident = focus or role.evident
        ways = {
            "n": 2,
            "t": 5 * ("tell" in role.cues),
            "f": 3 * ("frag" in role.cues),
            "w": (10 if focus else 3) * evident,
        }
        rules = self.grammar.rules
        if role.fact and any(f"{act}_fact_{way}" in rules for way in ways):
            act += "_fact"
        weights = [weight * (f"{act}_{way}" in rules) for way, weight in ways.items()]
        (way,) = self.rng.choices(list(ways), weights)
        if way in "tf":
            fills[way] = self.say(role.cues["tell" if way == "t" else "frag"], v=value)
        return self.say(f"{act}_{way}", v=value, n=self.noun(role), **fills)

    def give(self, role: Role, unlike: Sequence[Value] = ()) -> str:
        """Set a new value, and return only its marked words."""
        if role.boolean:
            truth = self.held[role][0].key != "true" if self.known(role) else self.chance(0.55)
            values = [Value(self.say(role.cues["yes" if truth else "no"]), str(truth).lower())]
        else:
            values = self.fresh(role, self.rng.choice((1, 2, 2, 3)) if role.many else 1, unlike)
        self.held[role] = values
        return self.listed([mark(role, value) for value in values])

    def listed(self, items: list[str], last: str = "and") -> str:
        return items[0] if len(items) == 1 else self.say("comma").join(items[:-1]) + self.say(last) + items[-1]

    def tell(self, role: Role, focus: bool = False) -> str:
        said = self.give(role) if role.boolean else self.frame("tell", role, self.give(role), focus)
        return said if role.reference else f"{{{said}}}"

    def stumble(self, role: Role, focus: bool = False) -> str:
        """Say a value, and correct it in the same breath."""
        (slip,) = self.fresh(role)
        first = self.frame("tell", role, mark(role, slip, "~"), focus)
        return self.say("stumble", c=first, v=self.give(role, [slip]), o=mark(role, slip, "~"))

    def correct(self, role: Role) -> str:
        if role.boolean:
            return self.say("rethink", c=self.give(role))
        if role.many:
            return self.edit_list(role)
        old = self.held[role][0]
        telling = sum(old.identity == value.identity for values in self.held.values() for value in values) == 1
        if old != ANY and self.chance(0.5):
            return self.frame("replace", role, self.give(role), telling and self.chance(0.5), o=mark(role, old, "~"))
        return self.frame("change", role, self.give(role))

    def edit_list(self, role: Role) -> str:
        if not self.known(role):
            raise Unfit
        items = self.held[role]
        old = self.rng.choice(items)
        rest = [item for item in items if item != old]
        act = self.rng.choice(("add", "add", "remove", "remove", "trade", "only", "keep"))
        if act == "remove" or (act == "keep" and rest):
            self.held[role] = rest if act == "remove" else [old]
            return self.say(f"list_{act}", v=mark(role, old, op="-=" if act == "remove" else "="), n=self.noun(role))
        new = self.fresh(role, self.rng.choice((1, 1, 2)))
        act = "add" if act == "keep" else act
        self.held[role] = {"add": items, "trade": rest, "only": []}[act] + new
        said = self.listed([mark(role, value, op="=" if act == "only" else "+=") for value in new])
        return self.say(f"list_{act}", v=said, o=mark(role, old, op="-="), n=self.noun(role))

    def clear(self, role: Role) -> str:
        old = self.held[role][0]
        self.direct(role, "-{}", [])
        if role.plain and role.kind != "integer" and old != ANY and self.chance(0.4):
            return self.frame("withdraw", role, mark(role, old, "~" if role.fact else "!"))
        return self.frame("clear", role)

    def waive(self, role: Role, focus: bool = False) -> str:
        self.direct(role, "{}=any", [ANY])
        if "any" in role.cues and self.chance(0.4):
            return self.say(role.cues["any"])
        return self.say("any_w" if focus and self.chance(0.75) else "any_n", n=self.noun(role))

    def dislike(self, role: Role, focus: bool = False) -> str:
        (bad,) = self.fresh(role)
        if self.chance(0.5):
            return self.frame("dislike", role, mark(role, bad, "!"), focus)
        return self.frame("prefer", role, self.give(role, [bad]), focus, o=mark(role, bad, "!"))

    def muse(self, role: Role) -> str:
        """Name a value without wanting it: in a question, or as someone else's."""
        said = mark(role, self.fresh(role)[0], "~")
        if role.fact:
            return f"{{{self.frame('others', role, said)}}}"
        return self.frame(self.rng.choice(("wonder", "wonder", "others")), role, said)

    def restate(self, role: Role) -> str:
        said = mark(role, self.held[role][0])
        if role.evident and not role.fact and self.chance(0.6):
            return self.say("stay", v=said, o=mark(role, self.fresh(role)[0], "~"))
        return self.say("restate", c=self.frame("tell", role, said))

    def details(self, values: dict[Role, Value]) -> str:
        return self.listed([self.frame("detail", role, mark(role, value)) for role, value in values.items()])

    def shift(self, role: Role) -> str:
        self.direct(role, "{}?", [])
        rule = f"shift_{role.kind}" if f"shift_{role.kind}" in self.grammar.rules else "shift_other"
        return self.say(rule, n=self.noun(role))

    def carry(self, role: Role, source: Role, focus: bool = False) -> str:
        self.direct(role, "{}<" + source.reference, self.held[source])
        vague = f"same_{role.kind}"
        if role.lone and (source.lone or "there" in source.cues) and vague in self.grammar.rules and self.chance(0.7):
            return self.say(vague)
        nouns = {"n": self.noun(role), "m": self.noun(source)}
        if role.cues is source.cues or nouns["n"] == nouns["m"]:
            return self.say("carry_again", **nouns)
        return self.say("carry_w" if focus else "carry_n", **nouns)
