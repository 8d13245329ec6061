"""Puts one dialogue through every method, and scores the requests that come out."""

from __future__ import annotations

import json
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

from statecard.card.reading import Extractor, Reading, Utterance
from statecard.card.state import Card, Json
from statecard.dialogues import Dialogue
from statecard.errors import SetupError, StatecardError
from statecard.evaluate.answers import Reader
from statecard.evaluate.cards import Breakdown, Marker
from statecard.evaluate.cases import Casebook, Fault
from statecard.evaluate.meter import DEFAULTS, Meter, Parts
from statecard.evaluate.methods import FULL, OURS, TRIMS, Run
from statecard.evaluate.moments import Moment, moments, without_labels
from statecard.evaluate.tally import Tally
from statecard.history import Message
from statecard.labels import fold
from statecard.messages import OWN_ROLES, without_time
from statecard.pipeline import Pipeline
from statecard.prepared import Prepared
from statecard.prompt.billing import billed
from statecard.prompt.settings import Method, Settings
from statecard.schema.load import load_domains

if TYPE_CHECKING:
    from statecard.schema.model import Domain


@dataclass(frozen=True, slots=True)
class Plan:
    schemas: tuple[Path, ...]
    runs: tuple[Run, ...]
    """Where the first is statecard's, its card is marked and its failures are kept. The card ignores the budget."""
    threshold: float | None = None
    model: str | None = None
    reader: Reader | None = None
    keep_cases: bool = False
    every_turn: bool = False
    """Measure the turns of dialogues that label none."""


@dataclass(slots=True)
class Outcome:
    """All that one dialogue adds to the result."""

    id: str
    domains: list[str]
    tallies: dict[Run, Tally] = field(default_factory=dict)
    crashes: dict[Run, str] = field(default_factory=dict)
    breakdown: Breakdown = field(default_factory=Breakdown)
    cases: list[dict[str, Json]] = field(default_factory=list)


class Scorer:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._domains = {domain.name: domain for domain in load_domains(*plan.schemas)}
        self._extractor = lru_cache(64)(self._load_extractor)

    def score(self, dialogue: Dialogue) -> Outcome:
        """A method that raises loses this dialogue alone, and is counted as a crash."""
        plan, outcome = self._plan, Outcome(str(dialogue["id"]), dialogue["domains"])
        domains = tuple(domain for name, domain in sorted(self._domains.items()) if name in dialogue["domains"])
        extractor = self._extractor(domains) if any(run.method not in TRIMS for run in plan.runs) else None
        replay = _Replay(dialogue, domains, extractor and _ReadOnce(extractor), plan.every_turn)
        for run in plan.runs:
            tally, breakdown, is_main = Tally(), Breakdown(), run == plan.runs[0] and run.method == OURS
            marker = Marker(dialogue, tally, breakdown) if is_main and domains else None
            casebook = Casebook(dialogue, tuple(self._domains.values())) if is_main and plan.keep_cases else None
            try:
                for moment, prepared, faults in replay.play(
                    run, tally, plan.reader if is_main or run.method == FULL else None
                ):
                    if prepared and marker and moment.labelled:
                        faults = marker.mark(prepared, moment, moment.labelled) + faults
                    if prepared and casebook:
                        casebook.note(moment, prepared, faults)
            except SetupError:
                raise
            except Exception as error:
                outcome.crashes[run] = _describe(error)
            else:
                outcome.tallies[run] = tally
                outcome.breakdown.add(breakdown)
                outcome.cases += casebook.cases() if casebook else []
        return outcome

    def _load_extractor(self, domains: tuple[Domain, ...]) -> Extractor | None:
        from statecard.extract.extractor import LocalExtractor

        if not any(domain.intents or domain.entities for domain in domains):
            return None
        return LocalExtractor.from_domains(domains, self._plan.threshold, self._plan.model)


class _ReadOnce:
    """Within one dialogue a message always meets the same card, so every budget and method can share its reading."""

    def __init__(self, extractor: Extractor) -> None:
        self._extractor = extractor
        self._readings: dict[Utterance, Reading] = {}

    def read(self, utterance: Utterance, card: Card) -> Reading:
        if utterance not in self._readings:
            self._readings[utterance] = self._extractor.read(utterance, card)
        return self._readings[utterance]


class _Replay:
    """One dialogue, with all that is the same for every method worked out once."""

    def __init__(
        self, dialogue: Dialogue, domains: Sequence[Domain], extractor: Extractor | None, every_turn: bool
    ) -> None:
        self._domains, self._extractor, self._now = domains, extractor, dialogue.get("now")
        self._meter, self._moments = Meter(), list(moments(dialogue, every_turn=every_turn))
        given, stamp = map(without_labels, dialogue["messages"]), {"timestamp": self._now} if self._now else {}
        self._timed = [message if message["role"] in OWN_ROLES else stamp | message for message in given]
        self._plain = [without_time(message) for message in self._timed]
        self._baseline = list(self._full_history())

    def play(
        self, run: Run, tally: Tally, reader: Reader | None
    ) -> Iterator[tuple[Moment, Prepared | None, list[Fault]]]:
        send, original = self._method(run), self._plain if run.method in TRIMS else self._timed
        given, previous = json.loads(json.dumps(original)), list[Message]()
        for moment, (full, full_tokens, full_cost) in zip(self._moments, self._baseline, strict=True):
            history, start = moment.history(given), time.perf_counter()
            answer = send(history)
            tally.seconds.append(time.perf_counter() - start)
            prepared, sent = (answer, answer.messages) if isinstance(answer, Prepared) else (None, answer)
            if prepared and prepared.failures:
                tally.counts["degraded"] += 1
            parts = Parts.of(sent)
            tokens = self._meter.tokens(parts.budgeted + parts.running)
            tally.add("tokens_ratio", tokens, full_tokens)
            tally.add("tokens_sent", tokens)
            tally.add("tokens_full", full_tokens)
            if not moment.probe:
                tally.add("cached_cost_ratio", billed(sent, previous, self._meter.count, DEFAULTS), full_cost)
                previous = sent
            elif reader:
                share = reader.score(sent, moment.probe)
                tally.add("answer_accuracy", share or 0, share is not None)
                tally.counts["reader_errors"] += share is None
            faults = self._losses(moment, self._meter.folded(sent), tally)
            flaw = self._meter.flaw(sent, full) if history == moment.history(original) else "the input was changed"
            tally.counts["invalid"] += bool(flaw)
            faults += [Fault("invalid request", flaw)] if flaw else []
            if run.budget:
                overruns = self._meter.overruns(parts, full, _own_budget(prepared) or run.budget)
                tally.counts["over_budget"] += overruns
                faults += [Fault("over budget")] * overruns
            yield moment, prepared, faults

    def _method(self, run: Run) -> Callable[[list[Message]], Prepared | list[Message]]:
        if trim := TRIMS.get(run.method):
            return lambda history: trim(history, run.budget or 0, self._meter)
        # A pipeline for each dialogue keeps memory flat. The models are shared.
        settings = Settings(budget=run.budget or DEFAULTS.budget, method=cast(Method, run.method))
        pipeline = Pipeline(self._domains, self._extractor, settings)
        return lambda history: pipeline.prepare(history, now=self._now)

    def _full_history(self) -> Iterator[tuple[Parts, int, float]]:
        previous: list[Message] = []
        for moment in self._moments:
            parts = Parts.of(history := moment.history(self._plain))
            cost = billed(history, previous, self._meter.count, DEFAULTS)
            yield parts, self._meter.tokens(parts.budgeted + parts.running), cost
            previous = history

    @staticmethod
    def _losses(moment: Moment, prompt: str, tally: Tally) -> list[Fault]:
        lost = [(".".join(key), fact.spellings[0]) for key, fact in moment.state.items() if not fact.is_in(prompt)]
        tally.add("facts_kept", len(moment.state) - len(lost), len(moment.state))
        unmet = [need for need in moment.needs if fold(need) not in prompt]
        if moment.probe:
            tally.add("probes_kept", 1 - len(unmet) / len(moment.needs))
        else:
            tally.add("needs_kept", len(moment.needs) - len(unmet), len(moment.needs))
        return [Fault("lost fact", *fact) for fact in lost] + [Fault("lost need", expected=need) for need in unmet]


def _own_budget(prepared: Prepared | None) -> int | None:
    """The budget that the task under way sets for itself in its schema."""
    card = prepared.asked.card if prepared and prepared.asked else None
    if not (prepared and card and card.domain and card.intent):
        return None
    budget = prepared.domains[card.domain].intents[card.intent].budget
    return budget.total if budget else None


def _describe(error: Exception) -> str:
    """Another library's message may quote the user, so only its kind and place are kept."""
    if isinstance(error, StatecardError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
