"""The local extractor, and behind it an LLM for the turns on which that could change the card."""

from __future__ import annotations

import re
import time
from dataclasses import replace

from statecard.card.reading import Extractor, Reading, Update, Utterance
from statecard.card.state import Card
from statecard.llm.endpoint import Unreachable, Unusable
from statecard.llm.interpreter import CHECKED, Finding, Interpreter

AGREED = 0.98
"""The confidence of a value that the local reader proposed too."""
REST = 30
"""Seconds for which an endpoint that failed is left alone, so that an outage does not slow every turn."""
_RIGHT, _WHOLE = 0.7, 0.8
_LONGEST = 8000
_MOST_DOMAINS = 4
_PLEASANTRY = re.compile(
    r"(?:[\W_]|\b(?:ok(?:ay)?|k|thank you|thanks|thx|ty|cheers|many|a lot|so much|very much|great|cool|got it|hi|hello"
    r"|hey|bye|goodbye)\b|好的|好吧|好|嗯|哦|噢|收到|知道了|明白了?|谢谢[你您]?|多谢|感谢|非常|[你您]好|再见|拜拜|[啦啊呀哈了])*+",
    re.IGNORECASE,
)


class Cascade:
    def __init__(self, local: Extractor, interpreter: Interpreter) -> None:
        self.local, self._interpreter, self._resting_until = local, interpreter, 0.0

    def read(self, utterance: Utterance, card: Card) -> Reading:
        local = self.local.read(utterance, card)
        if not _is_worth_asking(local, utterance.text):
            return local
        if time.monotonic() < self._resting_until:
            return _failed(local, Unreachable)
        try:
            finding = self._interpreter.read(utterance, card, self._domains(local, card))
        except Unreachable:
            self._resting_until = time.monotonic() + REST
            return _failed(local, Unreachable)
        except Unusable:
            return _failed(local, Unusable)
        return _merged(local, finding)

    def _domains(self, local: Reading, card: Card) -> list[str]:
        """All of a few domains. Of many, the likely ones, unless the local models could not rank them."""
        names = list(self._interpreter.domains)
        if len(names) <= _MOST_DOMAINS or not local.candidates:
            return names
        likely = [card.domain, local.domain, *(update.domain for update in local.updates)]
        likely += [candidate.domain for candidate in local.candidates]
        return sorted([name for name in dict.fromkeys(likely) if name][:_MOST_DOMAINS])


def _is_worth_asking(local: Reading, text: str) -> bool:
    """A turn that stays raw only because it says more than the card holds would stay raw anyway."""
    is_unsure = local.fallback and (local.right < _RIGHT or not all(update.sure for update in local.updates))
    return is_unsure and len(text) <= _LONGEST and not _PLEASANTRY.fullmatch(text)


def _failed(local: Reading, kind: type[Exception]) -> Reading:
    return replace(local, failures=(*local.failures, f"llm extractor: {kind.__name__}"))


def _merged(local: Reading, finding: Finding) -> Reading:
    proposed = {(update.domain, update.entity): update for update in local.updates if update.op != "refuse"}
    checked = [_compared(update, proposed.get((update.domain, update.entity))) for update in finding.updates]
    spoken_of = {(update.domain, update.entity) for update in checked}
    # An answer with a refused update is not trusted to have seen everything, so the local doubts then stand.
    kept = [
        update
        for update in (*finding.doubts, *local.updates)
        if update.op == "refuse"
        or ((update.domain, update.entity) not in spoken_of and (update.sure or finding.refused))
    ]
    updates = (*kept, *checked)
    reasons = [f"unsure of {name}" for name in dict.fromkeys(update.entity for update in updates if not update.sure)]
    reasons += ["part of the LLM's reading failed its checks"] if finding.refused else []
    right = local.right if reasons else CHECKED
    whole = min(local.whole, 0.5) if finding.says_more else local.whole
    reasons += ["it seems to say more than the card holds"] if whole < _WHOLE else []
    domain, intent = finding.task if finding.task[1] else (local.domain, local.intent)
    return replace(
        local,
        domain=domain,
        intent=intent,
        updates=updates,
        right=right,
        whole=whole,
        fallback=bool(reasons),
        reasons=tuple(reasons),
        dated=local.dated or finding.dated,
    )


def _compared(update: Update, local: Update | None) -> Update:
    """Agreement makes a value surer. A value that the local reader is sure is wrong is only a guess."""
    if local is None or update.op in ("add", "remove") or (update.value and isinstance(update.value.value, list)):
        return update
    if (local.op, local.value and local.value.value) != (update.op, update.value and update.value.value):
        return replace(update, sure=not local.sure)
    return replace(update, value=update.value and replace(update.value, confidence=AGREED))
