"""Makes library entities to order, by putting topics into patterns: "rehearsal date", "number of helmets"."""

from __future__ import annotations

import re

from generate.grammar import Grammar, Rule, Section, literal, sections


def patterned(grammar: Grammar) -> dict[str, Section]:
    """A few entities that differ only in their topic, or share it and differ in type, keyed by a Latin name."""
    topics, *patterns = sections(grammar.language, "patterns")
    rng = grammar.rng
    drawn = {name: rng.sample(rule, 12) for name, rule in topics.rules.items()}
    made = {}
    for pattern in rng.sample(patterns, rng.randint(2, 4)):
        name, kind, *_ = pattern.header
        family = grammar.say(pattern.rules["of"])
        ways = [str(way[0]).split("/") for way in drawn[family]]
        if kind == "list":
            # The other end of the draw, so that no topic is both a choice and an entity.
            choices = ["/".join(_spoken(words, grammar)) for words in ways[4:]]
            if not any(each.header[1] == "list" for each in made.values()):
                made[name] = pattern._replace(rules=pattern.rules | {"choices": literal(choices)})
            continue
        for words in rng.sample(ways[:4], rng.randint(2, 3)):
            made[f"{_identifier(words[0])}_{name.removeprefix(family + '_')}"] = _fill(pattern, words, grammar)
    return made


def _spoken(words: list[str], grammar: Grammar) -> list[str]:
    return words if grammar.language == "en" else words[1:]


def _identifier(words: str) -> str:
    return re.sub(r"\W", "_", re.sub(r"^(an?|the) ", "", words.lower()))


def _fill(pattern: Section, words: list[str], grammar: Grammar) -> Section:
    spoken = _spoken(words, grammar)
    shown = grammar.rng.choice(spoken)
    fills = {"name": [_identifier(shown)], "about": [shown]}
    rules = {name: _put(rule, literal(fills.get(name, [shown, *spoken]))) for name, rule in pattern.rules.items()}
    return pattern._replace(rules=rules)


def _put(rule: Rule, topic: Rule) -> Rule:
    return [
        [topic if token == "%x" else token if isinstance(token, str) else _put(token, topic) for token in way]
        for way in rule
    ]
