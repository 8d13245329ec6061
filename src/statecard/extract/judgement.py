"""Applies the threshold: what goes on the card, what is only a guess, and whether the turn may be folded."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from statecard.card.reading import Reading, Update, Utterance
from statecard.card.state import ANY, Card
from statecard.extract.calibration import Calibration, right_evidence, value_evidence, weigh, whole_evidence
from statecard.extract.proposal import Proposal, Verdict
from statecard.extract.values.scan import kinds
from statecard.language.assent import is_only_assent

WORTH_A_GUESS = 0.25
NEVER_DROPPED = ("id", "email", "phone", "money")


def value_bar(threshold: float) -> float:
    """What one value needs. A turn is several decisions, and is dropped from the prompt, so it needs more."""
    return float(threshold**2)


@dataclass(frozen=True, slots=True)
class Judge:
    calibration: Calibration
    threshold: float

    def chances(self, proposal: Proposal) -> tuple[list[tuple[Verdict, float]], list[Verdict]]:
        """The changes that are likelier than none, each with its calibrated chance, and the other verdicts."""
        changes = [v for v in proposal.verdicts if v.chance > v.stay or (v.chance >= WORTH_A_GUESS and not v.slot.held)]
        rest = [verdict for verdict in proposal.verdicts if not any(verdict is change for change in changes)]
        return [(verdict, weigh(self.calibration.value, value_evidence(verdict))) for verdict in changes], rest

    def evidence(self, proposal: Proposal) -> list[float]:
        changes, rest = self.chances(proposal)
        # A change that is held back is right only if there was none to make.
        made = [
            chance if chance >= self._bar(verdict) else min(verdict.stay, 1 - chance) for verdict, chance in changes
        ]
        return right_evidence(proposal, made, [verdict.stay for verdict in rest])

    def reading(self, proposal: Proposal, utterance: Utterance, card: Card) -> Reading:
        changes, rest = self.chances(proposal)
        updates = [
            update for verdict, chance in changes for update in _updates(verdict, chance, chance >= self._bar(verdict))
        ]
        doubted = [v.slot for v in rest if v.stay < value_bar(self.threshold) and self._is_known(v, card)]
        updates += [Update(slot.domain, slot.name, "doubt", sure=False) for slot in doubted]
        right = weigh(self.calibration.right, self.evidence(proposal))
        whole = weigh(self.calibration.whole, whole_evidence(proposal))

        reasons = [f"unsure of {name}" for name in dict.fromkeys(u.entity for u in updates if not u.sure)]
        if unheld := _unheld(proposal, updates, utterance):
            whole = min(whole, unheld[1])
            reasons.append(unheld[0])
        if not reasons and right * whole < self.threshold:
            reasons.append(_weakest(proposal, right, whole))
        refusals = [Update(slot.domain, slot.name, "refuse", value) for slot, value in proposal.refusals]
        domain, intent = proposal.task or (None, None)
        return Reading(
            domain=domain,
            intent=intent,
            updates=(*refusals, *updates),
            offers=proposal.offers,
            right=right,
            whole=whole,
            fallback=bool(reasons),
            reasons=tuple(reasons),
            candidates=proposal.candidates,
            dated=proposal.dated,
        )

    def _bar(self, verdict: Verdict) -> float:
        own = verdict.slot.entity.threshold
        return value_bar(self.threshold) if own is None else own

    @staticmethod
    def _is_known(verdict: Verdict, card: Card) -> bool:
        slot = verdict.slot
        return slot.held is not None or (slot.entity.scope == "user" and slot.name in card.profile)


def _updates(verdict: Verdict, chance: float, sure: bool) -> Iterator[Update]:
    slot = verdict.slot
    if verdict.value is None:
        yield Update(slot.domain, slot.name, "clear", sure=sure)
        return
    value = replace(verdict.value, confidence=round(chance, 3))
    if slot.entity.many and slot.held is None and value.value != ANY:
        # The list may be a guess that the reader was not shown, so what it names is added to that.
        yield Update(slot.domain, slot.name, "add", value, sure)
    else:
        yield Update(slot.domain, slot.name, "set", value, sure)


def _unheld(proposal: Proposal, updates: Sequence[Update], utterance: Utterance) -> tuple[str, float] | None:
    """Plain signs that the message says more than the card holds, with the most that they allow `whole` to be."""
    text = utterance.text
    spans = [
        u.value.span
        for u in updates
        if u.value and u.value.span and u.value.turn == utterance.turn and u.value.text != text
    ]
    for verdict in proposal.verdicts:
        known = [value.value for value in (verdict.slot.held, verdict.value) if value]
        known += [item for value in known if isinstance(value, list) for item in value]
        spans += [(hit.start, hit.end) for hit, _ in verdict.slot.said if hit.value in known]
    for start, end, kind in kinds(text):
        if kind in NEVER_DROPPED and not any(low < end and start < high for low, high in spans):
            return f"no entity holds the {kind} in it", 0.05
    if updates or proposal.new_task:
        return None
    if proposal.task is None:
        return "no intent fits it", 0.5
    # A yes to a question that proposes no value settles something that the card cannot show.
    answers_aside = utterance.asked.rstrip().endswith(("?", "？")) and not proposal.offers
    if answers_aside or not is_only_assent(text):
        return "it changes nothing on the card", 0.5
    return None


def _weakest(proposal: Proposal, right: float, whole: float) -> str:
    if whole < right:
        return "it seems to say more than the card holds"
    return "unsure of the intent" if proposal.task_chance <= right else "unsure whether every value was read"
