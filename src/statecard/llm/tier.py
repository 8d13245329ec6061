"""Puts the LLM tier's parts together for a pipeline."""

from __future__ import annotations

from collections.abc import Sequence

from statecard.card.reading import Extractor
from statecard.errors import InputError
from statecard.llm.cascade import Cascade
from statecard.llm.endpoint import LLM
from statecard.llm.interpreter import Interpreter
from statecard.llm.summariser import RollingSummariser
from statecard.prompt.settings import Settings
from statecard.prompt.summariser import Summariser
from statecard.prompt.tokens import counter_for
from statecard.schema.model import Domain


def with_llm(
    given: LLM | str, domains: Sequence[Domain], local: Extractor | None, settings: Settings
) -> tuple[Extractor | None, Summariser | None]:
    if not isinstance(llm := LLM(given) if isinstance(given, str) else given, LLM):
        raise InputError("this is not a model", place="llm", fix="Give a model's name, or statecard.LLM(name, ...).")
    extractor = Cascade(local, Interpreter(llm, domains)) if local and llm.extract else local
    return extractor, RollingSummariser(llm, counter_for(settings.token_model)) if llm.summarise else None
