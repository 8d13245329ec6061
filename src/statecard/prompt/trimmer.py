"""The front of a prompt whose history does not fit: the step's opening, recall, and the ladder when room runs out."""

from __future__ import annotations

from dataclasses import dataclass, replace

from statecard.prompt import layout
from statecard.prompt.front import Front
from statecard.prompt.knowledge import Knowledge
from statecard.prompt.opening import Opening, Writer
from statecard.prompt.relevance import Wanted, wanted
from statecard.prompt.steps import OPENER, Schedule, Step
from statecard.prompt.summariser import Summariser

_AMPLE = 1200
_PASSAGES, _PASSAGE_TOKENS = 8, 16


@dataclass(frozen=True, slots=True)
class Trimmer:
    schedule: Schedule
    knowledge: Knowledge
    summariser: Summariser | None

    def front(self) -> Front:
        turns, newest = self.schedule.turns, len(self.schedule.transcript.forms)
        step = self.schedule.last_step() or self.schedule.alone(newest)
        turn, ceiling = turns[newest], step.settings.budget
        opening = self._lasting(step, newest) if step.lasts else None
        stepped = opening is None or step.at == newest
        if opening is None:
            step = self.schedule.alone(newest)
            opening = self._afresh(step)
            if step.settings.grace and (opening.lacks or step.room < 2 * OPENER):
                ceiling += step.settings.grace
                step = replace(step, room=step.room + step.settings.grace)
                opening = self._afresh(step)
        is_blind = step.cut > 0 and not opening.block.text and step.room < 2 * OPENER
        return Front(
            step.cut,
            opening.block.text,
            opening.recalled.text,
            ceiling,
            stepped,
            opening.fates(),
            layout.confirmation(turn.text, opening.lacks) if opening.lacks or is_blind else None,
            opening.failures,
        )

    def _lasting(self, step: Step, newest: int) -> Opening | None:
        """The step's opening with what is recalled after it, or None where recall needs the opening's room."""
        transcript, turn = self.schedule.transcript, self.schedule.turns[step.at]
        standing = replace(self.knowledge, events=())
        arguments = (step, turn.text, turn.card, repr(standing))
        if transcript.memo.get("opening", (None,))[0] != arguments:
            transcript.memo["opening"] = arguments, self._writer(step, standing).opening(Wanted(), self.summariser)
        opening: Opening = transcript.memo["opening"][1]
        spare = step.settings.budget - max(opening.block.tokens, OPENER) - self.schedule.tokens(step.cut, newest)
        now = replace(step, at=newest)
        found = self._wanted(now, opening)
        passages = [passage for passage in found.passages if not opening.block.pieces.issuperset(passage.pieces)]
        if spare < _AMPLE and found.is_urgent and spare < sum(passage.tokens for passage in passages):
            return None
        if not passages and not self.knowledge.events:
            return replace(opening, failures=opening.failures + found.failures)
        recalled = self._writer(now, self.knowledge).recall(passages, min(spare, _AMPLE))
        if self.knowledge.events and not recalled.text:
            return None
        return replace(opening, recalled=recalled, failures=opening.failures + found.failures)

    def _afresh(self, step: Step) -> Opening:
        transcript, turn = self.schedule.transcript, self.schedule.turns[step.at]
        arguments = (step, turn.text, turn.card, turn.reading, repr(self.knowledge))
        opening: Opening
        before, opening = transcript.memo.get("afresh", (None, None))
        if before != arguments:
            found = self._wanted(step, Opening())
            opening = self._writer(step, self.knowledge).opening(found, self.summariser)
            transcript.memo["afresh"] = arguments, opening
        return opening

    def _wanted(self, step: Step, opening: Opening) -> Wanted:
        if step.settings.method != "statecard" or step.settings.sections.recalled == 0:
            return Wanted()
        _, search = self.schedule.transcript.cut(self.schedule.turns, step.at)
        most = _PASSAGES + step.settings.budget // _PASSAGE_TOKENS
        return wanted(self.schedule.turns[step.at], search, step.cut, opening.block.pieces, most)

    def _writer(self, step: Step, knowledge: Knowledge) -> Writer:
        ledger, _ = self.schedule.transcript.cut(self.schedule.turns, step.at)
        return Writer(self.schedule.turns, step, ledger, knowledge)
