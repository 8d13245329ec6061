"""Assembles a schema that nobody has seen from the library of entities and the themes that group them."""

from __future__ import annotations

import re
from functools import cache, partial
from itertools import permutations
from typing import Any

from generate.cast import Cast, Role, Task, kind_of
from generate.grammar import Grammar, Rule, Section, sections
from generate.patterns import draw_topics, patterned_entities, patterned_intents
from generate.scripts import Schema
from generate.values import Value, draw

_BUILT_IN = ("date", "time", "money", "email", "phone", "integer", "number", "boolean")
_DESK = ("full_name", "order_id", "email", "username", "zip_code", "account_id", "phone")
_RUN = re.compile(r"9+|A+")


@cache
def _index(language: str, name: str) -> dict[str, Section]:
    return {section.header[0]: section for section in sections(language, name)}


def assembled_casts(grammar: Grammar, paired: bool) -> list[Cast]:
    """One cast, or two on themes that have entities in common. Only the first has entities for who the customer is."""
    first, *others = grammar.rng.sample(sections(grammar.language, "themes"), 5)
    own = set(grammar.say(first.rules["entities"]).split())
    second = max(others, key=lambda theme: len(own.intersection(grammar.say(theme.rules["entities"]).split())))
    themes = [first, second] if paired else [first]
    casts = [_Assembly(theme, grammar).cast(personal=index == 0) for index, theme in enumerate(themes)]
    for cast, other in permutations(casts, 2):
        # What one domain has no entity for, the other might take.
        kinds = {role.kind for role in other.roles}
        cast.strays = [role for role in cast.strays if role.kind not in kinds]
    return casts


class _Assembly:
    def __init__(self, theme: Section, grammar: Grammar) -> None:
        self.theme = theme
        self.grammar = grammar
        self.rng = grammar.rng
        self.intents = {name: rule for name, rule in theme.rules.items() if name not in ("about", "entities")}
        self.patterned: dict[str, Section] = {}
        if grammar.chance(0.45):
            topics = draw_topics(grammar)
            self.patterned = patterned_entities(topics, grammar)
            self.intents = patterned_intents(topics, grammar) if grammar.chance(0.6) else self.intents
        self.library = _index(grammar.language, "entities") | self.patterned
        self.domain = theme.header[0]
        self.latin_names = grammar.language == "zh" and grammar.chance(0.25)
        self.described = grammar.chance(0.85)
        self.entities: dict[str, dict[str, Any]] = {}

    def cast(self, personal: bool) -> Cast:
        listed = [
            each for each in self.grammar.say(self.theme.rules["entities"]).split() if personal or each not in _DESK
        ]
        desk = [each for each in _DESK if personal and "desk" in self.theme.header]
        if self.patterned:
            # A plain "date" could be taken for the "rehearsal date", so the theme gives way.
            taken = {self._family(each) for each in self.patterned} | {"boolean"}
            rest = [
                each for each in listed if self._family(each) not in taken and "many" not in self.library[each].header
            ]
            listed = [*self.patterned, *self.rng.sample(rest, min(len(rest), 3))]
            desk = [each for each in desk if self._family(each) not in taken and self.grammar.chance(0.5)]
        listed = list(dict.fromkeys(listed + desk))
        share = self.rng.uniform(0.4, 0.9)
        chosen = [each for each in listed if self.grammar.chance(share)][:14] or listed[:2]
        kinds = {self._family(each) for each in listed}
        # Visitors from other themes keep the reader from guessing a schema's entities from its topic.
        for visitor in self.rng.sample(list(self.library), self.rng.choice((0, 0, 2, 5, 12))):
            kind = self._family(visitor)
            if (
                visitor not in listed
                and (kind not in kinds or kind == "boolean")
                and (personal or visitor not in _DESK)
            ):
                chosen.append(visitor)
                kinds.add(kind)
        self.rng.shuffle(chosen)
        roles = {each: self._role(each, True) for each in chosen}
        strays = {each: self._role(each, False) for each in listed if each not in roles}
        schema: Schema = {
            "name": self.domain,
            "description": self.grammar.say(self.theme.rules["about"]),
            "language": self.grammar.language,
            "intents": {},
            "entities": self.entities,
        }
        picked = self.rng.sample(list(self.intents), self.rng.randint(2, len(self.intents)))
        native = [role for each, role in roles.items() if each in listed]
        tasks = [self._task(name, native, schema["intents"]) for name in picked]
        spoken = [role for role in roles.values() if role in native or self.grammar.chance(0.15)]
        known = roles | strays
        return Cast(schema, spoken, tasks, list(strays.values()), [known[each] for each in desk])

    def _family(self, name: str) -> str:
        kind = self.library[name].header[1]
        return {"past": "date", "birthday": "date", "number": "integer"}.get(kind, kind)

    def _task(self, names: str, roles: list[Role], intents: dict[str, Any]) -> Task:
        """A rule is `name/name: description | opening | opening`. A `+` after the names lets phrases follow."""
        description, *openings = self.intents[names]
        self.rng.shuffle(openings)
        # The schema's examples are never the words that get said.
        shown = self.rng.randint(min(2, len(openings) - 1), len(openings) - 1)
        spellings = names.rstrip("+").split("/")
        name = self.rng.choice([each for each in spellings if each.isascii() == self.latin_names] or spellings)
        own = self.rng.sample(roles, self.rng.randint((len(roles) + 1) // 2, len(roles)))
        listed = [role.reference.split(".")[1] for role in own]
        required = self.rng.randint(0, 3)
        intents[name] = {
            "description": self.grammar.say([description]),
            "examples": [self.grammar.say([opening]) for opening in openings[:shown]],
            "required": listed[:required],
            "optional": listed[required:],
        }
        return Task(f"{self.domain}.{name}", own, partial(self.grammar.say, openings[shown:]), names.endswith("+"))

    def _role(self, concept: str, in_schema: bool) -> Role:
        (_, kind, *flags), cues = self.library[concept]
        entity, drawn = self._entity(kind, flags, cues)
        reference = ""
        if in_schema:
            name = concept if self.latin_names else self.grammar.say(cues["name"])
            name = concept if name in self.entities else name
            if self.described:
                entity["description"] = self.grammar.say(cues["about"])
            self.entities[name] = entity
            reference = f"{self.domain}.{name}"
        family = kind if entity["type"] in ("text", "choice") else kind_of(entity)
        return Role(reference, entity, family, cues, drawn, fact="fact" in flags)

    def _entity(self, kind: str, flags: list[str], cues: dict[str, Rule]) -> tuple[dict[str, Any], partial[Value]]:
        grammar = self.grammar
        entity: dict[str, Any] = {"type": kind}
        pool: list[Value] = []
        if kind in ("past", "birthday"):
            return {"type": "date", "prefer": "past"}, partial(self._say, kind)
        if kind in ("integer", "number"):
            limits = {"min": int(flags[0]), "max": int(flags[1])}
            return entity | (limits if grammar.chance(0.6) else {}), partial(draw, grammar, entity | limits)
        if kind == "id":
            shape = grammar.say(cues.get("shape", "id_shape"))
            pool = [Value(shape)]
            pattern = _RUN.sub(lambda run: ("\\d" if run[0][0] == "9" else "[A-Z]") + f"{{{len(run[0])}}}", shape)
            entity = {"type": "pattern", "pattern": pattern}
            if grammar.chance(0.12):
                return {"type": "text"}, partial(draw, grammar, entity, pool)
        elif choices := cues.get("choices") or grammar.rules.get(f"choice_{kind}"):
            entity, pool = self._choice(choices, "many" in flags)
        elif kind not in _BUILT_IN:
            examples = [grammar.say(kind) for _ in range(self.rng.choice((0, 0, 2, 3, 5)))]
            return {"type": "text"} | ({"examples": examples} if examples else {}), partial(self._say, kind)
        return entity, partial(draw, grammar, entity, pool)

    def _choice(self, rule: Rule, many: bool) -> tuple[dict[str, Any], list[Value]]:
        """Each way is `key/synonym/synonym`. Some synonyms stay out of the schema, and so serve as paraphrases."""
        ways = [str(way[0]).split("/") for way in rule]
        kept = sorted(self.rng.sample(range(len(ways)), self.rng.randint(min(3 + many, len(ways)), len(ways))))
        shown = self.rng.choice((0, 0.5, 1))
        values = {ways[at][0]: [each for each in ways[at][1:] if self.grammar.chance(shown)] for at in kept}
        pool = [Value(words, ways[at][0]) for at in kept for words in (ways[at][0], *ways[at])]
        return {"type": "choice", "values": values} | ({"many": True} if many else {}), pool

    def _say(self, rule: str) -> Value:
        return Value(self.grammar.say(rule))
