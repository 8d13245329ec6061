"""Finds every sensitive value in a session, so that the inspector can hide it wherever it stands."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from statecard.card.mask import Mask, named_values
from statecard.card.state import Card, Value
from statecard.extract.values.recogniser import Recogniser
from statecard.history import Turn
from statecard.json_values import leaves
from statecard.schema.model import Domain
from statecard.schema.patterns import find_ids


class Masker:
    def __init__(self, domains: Mapping[str, Domain]) -> None:
        self._domains, self._recogniser = domains, Recogniser(domains.values())
        sensitive = {name: {key for key, each in d.entities.items() if each.sensitive} for name, d in domains.items()}
        self._sensitive = {domain: names for domain, names in sensitive.items() if names}

    def mask(self, turns: Sequence[Turn], last: Card, shown: Iterable[str]) -> Mask:
        """Covers what any card or reading ever held, and what in `shown` has a sensitive entity's form or name."""
        cards = {id(card): card for card in (*(turn.card for turn in turns), last)}.values()
        held = [pair for card in cards for pair in named_values(card)]
        held += [(u.entity, u.value) for turn in turns if turn.reading for u in turn.reading.updates if u.value]
        ids = self._plain_ids(cards)
        held += [pair for text in shown for pair in self._spotted(text, ids)]
        return Mask(self._domains, found=held)

    def _plain_ids(self, cards: Collection[Card]) -> set[str]:
        """The ids that a card stood behind. An order number of ten digits has the form of a phone number too."""
        known = {str(v.value) for card in cards for values in card.entities.values() for v in values.values()}
        known |= {key for card in cards for records in card.records.values() for key in records}
        entities = (entity for domain in self._domains.values() for entity in domain.entities.values())
        patterns = {entity.pattern for entity in entities if entity.pattern and not entity.sensitive}
        return {id for id in known if any((0, len(id)) in find_ids(pattern, id) for pattern in patterns)}

    def _spotted(self, text: str, ids: set[str]) -> Iterator[tuple[str, Value]]:
        fields: list[tuple[str, str]] = []
        with contextlib.suppress(ValueError, RecursionError):
            fields = list(leaves(json.loads(text)))
        yield from ((name, Value(value, value, 1.0)) for name, value in fields)
        text = "\n".join(value for _, value in fields) or text
        for domain, names in self._sensitive.items():
            found = self._recogniser.find(text, None, domain)
            for name in names:
                values = (Value(hit.value, text[hit.start : hit.end], 1.0) for hit in found.get(name, ()))
                yield from ((name, value) for value in values if value.text not in ids)


def masked(text: str, mask: Mask) -> str:
    """JSON is masked as data, since its escapes would hide a value from a search of the text."""
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(text), dict | list):
            return json.dumps(mask.data(data), ensure_ascii=False)
    return mask.text(text)
