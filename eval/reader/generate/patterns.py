"""Makes entities and intents to order, by putting topics into patterns: "rehearsal date", "number of helmets"."""

from __future__ import annotations

import re

from generate.grammar import Grammar, Rule, Section, literal, sections

Topics = dict[str, list[list[str]]]


def draw_topics(grammar: Grammar) -> Topics:
    """Of each family's topics, the first go to entities, the next to choices and the last to intents, so none clash."""
    families = sections(grammar.language, "patterns")[0].rules
    return {name: [str(way[0]).split("/") for way in grammar.rng.sample(rule, 14)] for name, rule in families.items()}


def patterned_intents(topics: Topics, grammar: Grammar) -> dict[str, Rule]:
    """Intents that differ only in the verb or only in the topic, as a theme would list them."""
    made: dict[str, Rule] = {}
    for pattern in grammar.rng.sample(sections(grammar.language, "errands"), 3):
        for words in topics[grammar.say(pattern.rules["of"])][12 + grammar.chance(0.5) :]:
            rules = _fill(pattern, words, grammar).rules
            names = f"{grammar.say(rules['name'])}/{pattern.header[0]}_{_identifier(words[0])}"
            made[names] = [[rules["about"]], *rules["opening"]]
    return made


def patterned_entities(topics: Topics, grammar: Grammar) -> dict[str, Section]:
    """A few entities that differ only in their topic, or share it and differ in type, keyed by a Latin name."""
    patterns = sections(grammar.language, "patterns")[1:]
    rng = grammar.rng
    made: dict[str, Section] = {}
    for pattern in rng.sample(patterns, rng.randint(2, 4)):
        name, kind, *_ = pattern.header
        family = grammar.say(pattern.rules["of"])
        ways = topics[family]
        if kind == "list":
            choices = ["/".join(_spoken(words, grammar)) for words in ways[4:12]]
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
