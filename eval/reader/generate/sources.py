"""The streams of training dialogues. The same arguments always give the same stream."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any

from generate.assembly import assembled_casts
from generate.corpus import Corpus, corpus, is_held_out
from generate.grammar import Grammar
from generate.keyboard import type_out
from generate.labels import label
from generate.mining import findings, written_cast
from generate.renaming import restyle
from generate.scripts import Line, Schema, Script
from generate.simulator import simulate
from generate.stage import Stage
from generate.variation import swap_values, vary_remarks

Sample = tuple[list[Schema], dict[str, Any]]
"""Schemas may be shared between samples, so treat them as read-only."""


def written(language: str, seed: int = 0, vary: bool = True, *, held_out: bool = False) -> Iterator[Sample]:
    """Yield each written dialogue once. `held_out` gives those kept for calibration, and only those."""
    grammar = Grammar(language, Random(f"written {language} {seed}"))
    source = corpus(language, held_out)
    for index, script in enumerate(source.scripts):
        schemas = [source.schemas[domain] for domain in script.domains]
        if vary:
            script = _with_another_request(swap_values(script, source, grammar), source, grammar, held_out)
            script = type_out(
                script._replace(lines=tuple(vary_remarks(line, grammar) for line in script.lines)), grammar
            )
        dialogue = label(script, schemas, f"{language}-{script.domains[0]}-{index}")
        yield restyle(schemas, dialogue, grammar.rng) if vary else schemas, dialogue


def _with_another_request(script: Script, source: Corpus, grammar: Grammar, held_out: bool) -> Script:
    """Break in with the opening of another dialogue, since users change task more abruptly than writers do."""
    domain, openings = script.domains[0], findings(grammar.language, held_out).openings
    others = [each for intent in source.schemas[domain]["intents"] for each in openings.get((domain, intent), ())]
    others = [each for each in others if each.lines[0].number != script.lines[0].number]
    if not others or grammar.chance(0.2):
        return script
    lines = script.lines
    if lines[-1].role == "user":
        closing = Line("assistant", (grammar.say(grammar.rules[grammar.rng.choice(("done", "anything_else"))]),))
        lines = lines[:-1] if len(lines) > 2 and grammar.chance(0.3) else (*lines, closing)
    return script._replace(lines=lines + swap_values(grammar.rng.choice(others), source, grammar).lines)


def simulated(language: str, count: int, seed: int = 0, *, held_out: bool = False) -> Iterator[Sample]:
    """Yield dialogues over assembled schemas and written ones, or with `held_out` over the held-out ones alone."""
    grammar = Grammar(language, Random(f"simulated {language} {seed}"))
    opened = {domain for domain, _ in findings(language, held_out).openings}
    domains = sorted(domain for domain in opened if is_held_out(domain) == held_out)
    for index in range(count):
        if held_out or (domains and grammar.chance(0.25)):
            casts = [written_cast(grammar.rng.choice(domains), grammar, held_out)]
        else:
            casts = assembled_casts(grammar, paired=grammar.chance(0.25))
        script = type_out(simulate(Stage(casts, grammar, corpus(language, held_out).remarks)), grammar)
        schemas = [cast.schema for cast in casts]
        dialogue = label(script, schemas, f"{language}-simulated-{seed}-{index}")
        yield restyle(schemas, dialogue, grammar.rng), dialogue


def dialogues(language: str, count: int, seed: int = 0) -> Iterator[Sample]:
    """Yield a mix for training: two simulated dialogues to each varied written one."""
    rng = Random(seed)
    made = simulated(language, count, seed)
    varied: list[Sample] = []
    for index in range(count):
        if index % 3 == 0 and not varied:
            varied = list(written(language, rng.getrandbits(32)))
            rng.shuffle(varied)
        yield next(made) if index % 3 else varied.pop()
