"""Picks the parts of the schemas that the reader is shown, since a pipeline may hold dozens of domains."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from statecard.card.reading import Utterance
from statecard.card.state import Card
from statecard.extract.reader.layout import Stage, View
from statecard.extract.reader.scene import Task
from statecard.schema.patterns import find_ids

ALL_AT_ONCE = 85
"""Up to this many tokens, every domain is shown on every turn."""
MOST_ENTITIES = 16
MOST_INTENTS = 6
WORTH_SHOWING = 0.06
"""The chance, by the intent classifier, from which another domain is shown beside the one under way."""

Chances = Callable[[], Mapping[Task | None, float]]
"""The classifier's chances for a message. They cost an embedding, so they are asked for only when needed."""


class Router:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._all_fit = len(stage.sheets) == 1 or sum(sheet.size for sheet in stage.sheets.values()) <= ALL_AT_ONCE
        self._patterns = {
            name: [entity.pattern for entity in sheet.domain.entities.values() if entity.pattern]
            for name, sheet in stage.sheets.items()
        }

    def passes(self, utterance: Utterance, card: Card, chances: Chances) -> list[list[View]]:
        """What each pass shows. There are several only where a domain has more entities than fit in one."""
        parts = [list(self._views(name, utterance, card, chances)) for name in self._domains(utterance, card, chances)]
        return [[views[0] for views in parts], *([view] for views in parts for view in views[1:])]

    def _domains(self, utterance: Utterance, card: Card, chances: Chances) -> list[str]:
        sheets = self._stage.sheets
        if self._all_fit:
            return list(sheets)
        shown = [name for name in card.activity if name in sheets][-1:]
        totals = dict.fromkeys((name for name in sheets if name not in shown), 0.0)
        for task, chance in chances().items():
            if task and task[0] in totals:
                totals[task[0]] += chance
        ranked = sorted(totals, key=lambda name: -totals[name])
        shown += [name for name in ranked[: 2 - len(shown)] if totals[name] >= WORTH_SHOWING]
        # An id speaks for its domain even where the words around it say nothing.
        with_ids = [
            name for name in (*shown, *ranked) if any(find_ids(p, utterance.text) for p in self._patterns[name])
        ]
        # No classifier can point to a domain that has no intents.
        return list(dict.fromkeys([*shown, *with_ids[:1], *(n for n in ranked if not sheets[n].intents)])) or ranked[:1]

    def _views(self, name: str, utterance: Utterance, card: Card, chances: Chances) -> Iterator[View]:
        sheet = self._stage.sheets[name]
        current = card.intent if card.domain == name else None
        intents, entities = list(sheet.intents), list(sheet.entities)
        if len(intents) > MOST_INTENTS:
            intents = sorted(intents, key=lambda intent: (intent != current, -chances()[name, intent]))[:MOST_INTENTS]
        if len(entities) > MOST_ENTITIES:
            entities = self._by_relevance(name, entities, intents[:1] if current is None else [current], utterance)
        for start in range(0, len(entities) or 1, MOST_ENTITIES):
            yield View(sheet, entities[start : start + MOST_ENTITIES], intents)

    def _by_relevance(self, name: str, entities: list[str], intents: Sequence[str], utterance: Utterance) -> list[str]:
        """Entities that could take the same words must meet in one pass, or each would claim them."""
        domain, hits = self._stage.sheets[name].domain, self._stage.recogniser.find(utterance.text, utterance.now, name)
        used = {
            entity
            for intent in intents
            for entity in (*domain.intents[intent].required, *domain.intents[intent].optional)
        }
        return sorted(entities, key=lambda e: (e not in hits, e not in used, domain.entities[e].type != "text"))
