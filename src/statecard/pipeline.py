"""The steps of a turn in order: read the history, update the card, compose the prompt."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import fields
from datetime import datetime
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

from statecard.card.reading import Extractor
from statecard.card.render import json_schema
from statecard.card.state import Card, Json
from statecard.errors import InputError, suggest
from statecard.messages import as_time
from statecard.prefixes import Prefixes
from statecard.prepared import Prepared
from statecard.prompt.composer import Composer
from statecard.prompt.settings import Settings
from statecard.scribe import Scribe

if TYPE_CHECKING:
    from statecard.schema.model import Domain


class Pipeline:
    """Safe to share between threads. Make one for the process and keep it: it remembers the histories it has read."""

    def __init__(
        self, domains: Iterable[Domain] = (), extractor: Extractor | None = None, settings: Settings | None = None
    ) -> None:
        self.domains = tuple(domains)
        self.settings = settings or Settings()
        self.scribe = Scribe(self.domains, extractor)
        self.composer = Composer(self.settings, self.domains)
        self._prefixes = Prefixes(self.scribe)

    @classmethod
    def from_yaml(
        cls,
        *paths: str | PathLike[str],
        threshold: float | None = None,
        model: str | None = None,
        **settings: Any,
    ) -> Self:
        """Load schemas from files or folders, and the models that they need.

        `threshold` is the confidence under which a turn falls back, and `model` names the sentence encoder. Every
        other option, such as `budget`, `turn_limit`, `granularity` or `rewrite`, is a field of `Settings`.
        """
        from statecard.schema.load import load_domains

        known = [field.name for field in fields(Settings)]
        if unknown := sorted(settings.keys() - known):
            raise InputError("there is no such option", place=unknown[0], fix=suggest(unknown[0], [*known, *_OPTIONS]))
        if threshold is not None and not (isinstance(threshold, int | float) and 0 <= threshold <= 1):
            raise InputError(f"{threshold!r} is not a confidence", place="threshold", fix="Give a number from 0 to 1.")
        checked, domains = Settings(**settings), load_domains(*paths) if paths else ()
        return cls(domains, _local_extractor(domains, threshold, model), checked)

    def prepare(self, messages: Sequence[Any], *, now: datetime | str | None = None) -> Prepared:
        """The short prompt for a whole history, which is never changed.

        `now`, by default the clock, dates the newest user message if that has no timestamp.
        """
        own, turns = self._prefixes.read(messages, as_time(now))
        reading = next((turn.reading for turn in reversed(turns) if turn.role == "user"), None)
        card = turns[-1].card if turns else Card()
        return Prepared(self.composer.compose(own, turns), card, reading, self.scribe.domains)

    async def aprepare(self, messages: Sequence[Any], *, now: datetime | str | None = None) -> Prepared:
        return await asyncio.to_thread(self.prepare, messages, now=now)

    def card_schema(self) -> dict[str, Json]:
        """The JSON Schema of this pipeline's rendered card."""
        return json_schema(self.domains)


_OPTIONS = ("threshold", "model")


def _local_extractor(domains: Sequence[Domain], threshold: float | None, model: str | None) -> Extractor | None:
    if not any(domain.intents or domain.entities for domain in domains):
        return None
    from statecard.extract.extractor import LocalExtractor

    return LocalExtractor.from_domains(domains, threshold=threshold, model=model)
