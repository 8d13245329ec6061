"""An audit as text for a person."""

from __future__ import annotations

from collections.abc import Iterator

from statecard.audit.result import Audit
from statecard.audit.waste import LONG_HISTORY, Finding
from statecard.cli.tables import columns, printable
from statecard.usage.prices import dollars

_ROLES = {"definitions": "tool definitions", "tool": "tool results"}
_LOST_SHOWN = 5


def describe(audit: Audit) -> str:
    sections = {
        audit.verdict: _scope(audit),
        "Where the input tokens go": _roles(audit),
        "What each budget would save, with the prompt cache counted": _budgets(audit),
        "Values that a later tool call used and the prompt would have lost": _lost(audit),
        "Waste": _waste(audit),
        "Checklist": _checklist(audit),
    }
    bodies = {title: [f"  {printable(line)}" for line in lines] for title, lines in sections.items()}
    return "\n\n".join("\n".join([title, *lines]) for title, lines in bodies.items() if lines)


def _scope(audit: Audit) -> Iterator[str]:
    yield f"Calls: {audit.calls:,}. Conversations: {audit.conversations:,}. Priced as: {', '.join(audit.models[:8])}."
    if audit.kind == "transcripts":
        yield "Read as transcripts: each reply counts as one call that sent the whole history. To change that: --as."
    else:
        yield "Read as requests: each record counts as one call. To change that: --as."
    if audit.estimated:
        yield "Token counts are an estimate that errs high, since tiktoken's vocabulary is not on this machine."
    if audit.unpriced:
        yield f"With no price for {', '.join(audit.unpriced[:8])}, a cached token counts as a tenth. Give --price."
    if audit.rejected:
        yield f"Left out, since the provider refused them: {audit.rejected:,}."
    for name, faults in (("Left out as unreadable", audit.unread), ("Not trimmed, as invalid", audit.untrimmed)):
        if faults.count:
            yield f"{name}: {faults.count:,}. The first is {faults.place}: {faults.example}."


def _roles(audit: Audit) -> list[str]:
    counts = {_ROLES.get(role, role): tokens for role, tokens in audit.tokens_by_role.items()}
    counts |= {"all": audit.cost.tokens, "of which cached": audit.cost.cached_tokens}
    return columns([name, f"{tokens:,}", f"{tokens / audit.cost.tokens:.0%}"] for name, tokens in counts.items())


def _budgets(audit: Audit) -> list[str]:
    head = ["budget", "input tokens", "saved", "input cost", "saved", "", "values lost", "calls over budget"]
    rows = [["as logged", f"{audit.cost.tokens:,}", "", dollars(audit.cost.dollars), "", "", "", ""]]
    for each in audit.budgets:
        tokens = [f"{each.cost.tokens:,}", f"{each.tokens_saved:z.0%}"]
        money = [dollars(each.cost.dollars), f"{each.cost_saved:z.0%}", dollars(each.dollars_saved)]
        lost = f"{each.values_lost:,} of {audit.values_needed:,}"
        rows.append([f"{each.budget:,}", *tokens, *money, lost, f"{each.over_budget:,}"])
    return columns([head, *rows])


def _lost(audit: Audit) -> Iterator[str]:
    for each in audit.budgets:
        for need in each.lost[:_LOST_SHOWN]:
            yield f"at {each.budget:,}: {need.tool}({need.argument}={need.value!r}), {need.place}"
        if each.values_lost > _LOST_SHOWN:
            yield f"at {each.budget:,}: and {each.values_lost - _LOST_SHOWN:,} more"


def _waste(audit: Audit) -> list[str]:
    longest = f"the longest has {audit.histories.largest:,} tokens, at {audit.histories.place}"
    growing = f"{audit.conversations_unbounded:,} past {LONG_HISTORY:,} tokens; {longest}"
    rows = {
        "Histories that grow without bound": growing if audit.conversations_unbounded else "none",
        "Repeated questions": _found(audit.repeated_questions),
        "Double-billed retries": _found(audit.retries, f" ({dollars(audit.retry_dollars)})"),
        "Repeated tool results": _found(audit.repeated_tool_results),
        "Calls that state a fact twice": _found(audit.duplicated_facts),
    }
    return columns(rows.items(), left=2)


def _found(finding: Finding, money: str = "") -> str:
    example = f"{finding.example!r} " * bool(finding.example)
    found = f"{finding.count:,}, for {finding.tokens:,} tokens{money}; the largest is {example}at {finding.place}"
    return found if finding.count else "none"


def _checklist(audit: Audit) -> list[str]:
    rows = []
    for check in audit.checklist:
        rows.append([check.status.replace("fail", "FAIL"), check.name, check.evidence])
        rows += [["", "", check.fix]] * (check.status == "fail")
    return columns(rows, left=3)
