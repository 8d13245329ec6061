"""One pass over a log, in bounded memory."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path

from statecard.audit.bill import Bill, Cost
from statecard.audit.budgets import Trial, Trials
from statecard.audit.calls import Call, Kind, Weigher, calls_of, kind_of
from statecard.audit.result import Audit, Outcome
from statecard.audit.waste import Finding, Growth, Repeats, is_doubled
from statecard.errors import InputError
from statecard.importers.log_file import read_log
from statecard.prompt.tokens import counter_for
from statecard.usage.prices import Prices

BUDGETS = (512, 1500, 4000)
MODEL = "gpt-4o"
"""For a log that names none."""
_ROLES = ("system", "definitions", "user", "assistant", "tool")
_SAMPLE = 200


def audit(
    *paths: Path,
    budgets: Iterable[int] = (),
    model: str | None = None,
    prices: Prices | None = None,
    kind: Kind | None = None,
) -> Audit:
    """The files are read in order, as one log. `model` prices every call, in place of the model that it names."""
    auditor = _Auditor(tuple(budgets) or BUDGETS)
    records = chain.from_iterable(read_log(path, auditor.skip) for path in paths)
    sample = list(islice(records, _SAMPLE))
    kind = kind or kind_of(sample)
    for logged in chain(sample, records):
        auditor.counts["rejected"] += logged.rejected
        for call in () if logged.rejected else calls_of(logged, kind, model or logged.model or MODEL, auditor.weigher):
            auditor.add(call, kind)
    if not auditor.counts["calls"]:
        fix = "Give requests that were answered, or transcripts with the assistant's replies."
        raise auditor.first_fault or InputError("the log holds no call to a model", place=str(paths[0]), fix=fix)
    return auditor.result(kind, prices or Prices())


class _Auditor:
    def __init__(self, budgets: Iterable[int]) -> None:
        self.weigher = Weigher(counter_for())
        self.counts: Counter[str] = Counter()
        self.first_fault: InputError | None = None
        self._trials, self._growth, self._repeats = Trials(budgets, self.weigher), Growth(), Repeats()
        self._bill, self._retry_bill = Bill(), Bill()
        self._unread, self._untrimmed, self._retries = Finding(), Finding(), Finding()

    def skip(self, error: InputError) -> None:
        self.first_fault = self.first_fault or error
        self._unread.add(1, error.place, error.problem)

    def add(self, call: Call, kind: Kind) -> None:
        self.counts.update(calls=1, output=call.output_tokens)
        self.counts.update(limited=call.logged.limits_output, with_usage=call.logged.has_usage)
        for part in (call.definitions, *call.parts):
            self.counts[part.role] += part.tokens
        billed = self._bill.send(call, call.parts)
        if is_retry := (kind == "requests" and self._repeats.is_resent(call)) or is_doubled(call):
            self._retries.add(billed["input"], call.logged.place)
            self._retry_bill.add(call.model, billed + Counter(output=call.output_tokens))
        else:
            self._repeats.add(call)
        self._growth.add(call, is_retry=is_retry)
        try:
            self._trials.add(call, is_retry=is_retry and kind == "requests")
        except InputError as error:
            self._untrimmed.add(1, error.place, error.problem)

    def result(self, kind: Kind, prices: Prices) -> Audit:
        cost, counts = self._bill.cost(prices), self.counts
        return Audit(
            kind=kind,
            calls=counts["calls"],
            conversations=self._growth.conversations,
            rejected=counts["rejected"],
            unread=self._unread,
            untrimmed=self._untrimmed,
            estimated=counter_for().estimated,
            models=self._bill.models,
            unpriced=[model for model in self._bill.models if not prices.of(model)],
            tokens_by_role={role: counts[role] for role in _ROLES},
            output_tokens=counts["output"],
            cost=cost,
            values_needed=self._trials.needed,
            budgets=[_outcome(budget, trial, cost, prices) for budget, trial in self._trials.by_budget.items()],
            histories=self._growth.histories,
            conversations_cut=self._growth.cut,
            conversations_unbounded=self._growth.unbounded,
            repeated_questions=self._repeats.questions,
            repeated_tool_results=self._repeats.tool_results,
            repeated_reads=self._repeats.reads,
            duplicated_facts=self._repeats.facts,
            retries=self._retries,
            retry_dollars=self._retry_bill.cost(prices).dollars,
            calls_with_output_limit=counts["limited"],
            calls_with_usage=counts["with_usage"],
        )


def _outcome(budget: int, trial: Trial, full: Cost, prices: Prices) -> Outcome:
    cost = trial.bill.cost(prices)
    return Outcome(
        budget,
        cost,
        tokens_saved=1 - cost.tokens / full.tokens,
        cost_saved=1 - cost.weight / full.weight,
        dollars_saved=None if full.dollars is None or cost.dollars is None else full.dollars - cost.dollars,
        over_budget=trial.over_budget,
        values_lost=trial.lost,
        lost=trial.examples,
    )
