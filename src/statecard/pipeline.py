"""The steps of a turn in order: read the history, update the card, compose the prompt. And the way to sessions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

from statecard.card.reading import Extractor
from statecard.card.render import json_schema
from statecard.card.state import Card, Json
from statecard.errors import InputError, suggest
from statecard.memory.decay import Decay
from statecard.messages import as_time
from statecard.prefixes import Prefixes
from statecard.prepared import Prepared
from statecard.prompt.composer import Composer
from statecard.prompt.settings import Settings
from statecard.prompt.summariser import Summariser
from statecard.scribe import Scribe
from statecard.twins import twin
from statecard.volatile import clear_all

if TYPE_CHECKING:
    from statecard.durable.asking import Desk
    from statecard.durable.catalogue import Catalogue
    from statecard.durable.erasure import Eraser, Forgotten
    from statecard.llm.endpoint import LLM
    from statecard.schema.model import Domain
    from statecard.session import Session
    from statecard.store.base import Store


@dataclass(frozen=True, slots=True)
class SessionSettings:
    retention: timedelta | None = None
    """Erase a session so long after its last write."""
    decay: Decay | None = None
    claim_timeout: timedelta = timedelta(seconds=30)
    """How long a repeated request waits for a worker that neither records, renews nor releases."""

    def __post_init__(self) -> None:
        if not (self.decay is None or isinstance(self.decay, Decay)):
            raise InputError(f"{self.decay!r} is not a policy", place="decay", fix="Give statecard.Decay().")


class Pipeline:
    """Safe to share between threads. Make one for the process and keep it: it remembers the histories it has read."""

    def __init__(
        self,
        domains: Iterable[Domain] = (),
        extractor: Extractor | None = None,
        settings: Settings | None = None,
        *,
        summariser: Summariser | None = None,
        store: Store | None = None,
        session_settings: SessionSettings | None = None,
    ) -> None:
        self.domains = tuple(domains)
        self.settings = settings or Settings()
        self.scribe = Scribe(self.domains, extractor)
        self.composer = Composer(self.settings, self.domains, summariser)
        self.store = store
        self.erasers: dict[str, Eraser] = {}
        """By name: functions that `forget` calls with a `Forgotten`, to erase the user from other systems."""
        self._prefixes = Prefixes(self.scribe)
        self._open_desk = self._make_desk(store, session_settings or SessionSettings()) if store else None

    @classmethod
    def from_yaml(
        cls,
        *paths: str | PathLike[str],
        threshold: float | None = None,
        model: str | None = None,
        store: str | Store | None = None,
        store_cache: str | None = None,
        llm: LLM | str | None = None,
        **options: Any,
    ) -> Self:
        """Load schemas from files or folders, and the models that they need.

        `threshold` is the confidence under which a turn falls back, and `model` is a folder from `statecard fit`.
        `store` is where sessions are kept, and `store_cache` a Redis in front of it. `llm` turns the LLM tier on.
        Every other option is a field of `Settings`, such as `budget`, `granularity` or `rewrite`, or of
        `SessionSettings`.
        """
        from statecard.schema.load import load_domains
        from statecard.store.open import open_store

        names = [[field.name for field in fields(kind)] for kind in (Settings, SessionSettings)]
        known = [*names[0], *names[1], "threshold", "model", "store", "store_cache", "llm"]
        if unknown := sorted(options.keys() - known):
            raise InputError("there is no such option", place=unknown[0], fix=suggest(unknown[0], known))
        if threshold is not None and not (isinstance(threshold, int | float) and 0 <= threshold <= 1):
            raise InputError(f"{threshold!r} is not a confidence", place="threshold", fix="Give a number from 0 to 1.")
        for_prompts, for_sessions = ({name: options[name] for name in own if name in options} for own in names)
        settings, session_settings = Settings(**for_prompts), SessionSettings(**for_sessions)
        if store_cache and not isinstance(store, str):
            raise InputError("there is no store address to put it in front of", place="store_cache", fix="Give store=.")
        opened = open_store(store, store_cache) if isinstance(store, str) else store
        domains = load_domains(*paths) if paths else ()
        extractor, summariser = _local_extractor(domains, threshold, model), None
        if llm:
            from statecard.llm.tier import with_llm

            extractor, summariser = with_llm(llm, domains, extractor, settings)
        return cls(domains, extractor, settings, summariser=summariser, store=opened, session_settings=session_settings)

    def prepare(self, messages: Sequence[Any], *, now: datetime | str | None = None) -> Prepared:
        """The short prompt for a whole history, which is never changed.

        `now`, by default the clock, dates the newest user message if that has no timestamp.
        """
        own, turns = self._prefixes.read(messages, as_time(now))
        asked = next((turn for turn in reversed(turns) if turn.role == "user"), None)
        card = turns[-1].card if turns else Card()
        return Prepared(self.composer.compose(own, turns), card, asked, self.scribe.domains)

    def recall(self, messages: Sequence[Any], query: str, limit: int = 1000) -> str:
        """The answer to a call of the `recall` tool: the history's exact words on `query`."""
        return self.composer.recall(self._prefixes.read(messages, None)[1], query, limit)

    def card_schema(self) -> dict[str, Json]:
        """The JSON Schema of this pipeline's rendered card."""
        return json_schema(self.domains)

    def session(self, id: str, *, user: str | None = None, device: str | None = None) -> Session:
        """Open or start a session. It belongs to `user`, and opening it as anyone else is an error."""
        from statecard.session import Session

        return Session(self._desk, id, user, device)

    @property
    def sessions(self) -> Catalogue:
        """Finds, exports, restores and deletes the store's sessions."""
        from statecard.durable.catalogue import Catalogue

        return Catalogue(self._desk.keeper)

    def forget(self, *, user: str) -> Forgotten:
        """Erase a user from the store, from this process and, through `erasers`, from other systems."""
        from statecard.durable.erasure import forget

        try:
            return forget(self.store, user, self.erasers)
        finally:
            self.composer.forget()
            clear_all()

    def close(self) -> None:
        """Close the store's connections."""
        if self.store:
            self.store.close()

    aprepare, arecall, asession, aforget = twin(prepare), twin(recall), twin(session), twin(forget)

    @property
    def _desk(self) -> Desk:
        if self._open_desk is None:
            fix = 'Pass store="sqlite:///chat.db" to from_yaml, or "sqlite://" to keep them in memory.'
            raise InputError("sessions need a store", place="store", fix=fix)
        return self._open_desk

    def _make_desk(self, store: Store, settings: SessionSettings) -> Desk:
        from statecard.durable.asking import Desk
        from statecard.durable.briefing import Briefer
        from statecard.durable.keeper import Keeper, seconds

        keeper, briefer = (
            Keeper(store, self.scribe, settings.retention),
            Briefer(self.scribe, self.composer, settings.decay),
        )
        return Desk(keeper, briefer, seconds(settings.claim_timeout, "claim_timeout") or 0)


def _local_extractor(domains: Sequence[Domain], threshold: float | None, model: str | None) -> Extractor | None:
    if not any(domain.intents or domain.entities for domain in domains):
        return None
    from statecard.extract.extractor import LocalExtractor

    return LocalExtractor.from_domains(domains, threshold=threshold, model=model)
