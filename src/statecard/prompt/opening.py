"""Writes what stands for the turns before a cut: the rule, the key values, the summary and what is recalled."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from statecard.card.render import as_dict
from statecard.history import Turn
from statecard.prompt import layout
from statecard.prompt.key_values import Fitted, event_lines, fit_card, known_values, within
from statecard.prompt.knowledge import Knowledge
from statecard.prompt.relevance import Wanted
from statecard.prompt.result import Fate
from statecard.prompt.steps import Step
from statecard.prompt.summariser import Summariser
from statecard.prompt.tokens import MESSAGE_OVERHEAD, counter_for
from statecard.trim.excerpt import excerpt, join
from statecard.trim.fields import data_terms
from statecard.trim.five_step import segments
from statecard.trim.ledger import Ledger
from statecard.trim.pieces import Piece
from statecard.trim.recall import Passage
from statecard.trim.selection import FIRM, Selection
from statecard.trim.terms import asks_about_the_chat

_UNSURE_SHARE, _FEW_REMARKS = 0.3, 56
_AROUND_ANSWER = 2 * layout.TAGS + 16  # the tags of two sections, and a time
_LATELY = 3
_PARTIAL = 0.4
_CARD_TAGS = 6
_FIRM_SHARE = 0.8


@dataclass(frozen=True, slots=True)
class Block:
    """Text that we add to a user message, or send as one."""

    text: str = ""
    tokens: int = 0
    pieces: frozenset[Piece] = frozenset()


@dataclass(frozen=True, slots=True)
class Opening:
    block: Block = field(default_factory=Block)
    recalled: Block = field(default_factory=Block)
    lacks: tuple[str, ...] = ()
    failures: tuple[str, ...] = ()

    def fates(self) -> dict[int, Fate]:
        fates: dict[int, Fate] = {}
        for source in {piece.source for piece in self.block.pieces}:
            is_whole = self.block.pieces.issuperset(source.pieces) and fates.get(source.turn) != "thinned"
            fates[source.turn] = "kept" if is_whole else "thinned"
        return fates | {piece.source.turn: "recalled" for piece in self.recalled.pieces}


class Writer:
    """Writes for one step. `ledger` holds the turns before the step's user message."""

    def __init__(self, turns: Sequence[Turn], step: Step, ledger: Ledger, knowledge: Knowledge) -> None:
        self._turns, self._step, self._ledger, self._knowledge = turns, step, ledger, knowledge
        self._settings, self._turn = step.settings, turns[step.at]
        self._count = counter_for(step.settings.token_model).text
        changed = dict(ledger.changed_by(self._turn.card))
        self._outdated: Mapping[Piece, str] = changed | ledger.outdated if changed else ledger.outdated

    def opening(self, wanted: Wanted, summariser: Summariser | None) -> Opening:
        """The opening and what is recalled, which together fit the step's room."""
        sections, room = self._settings.sections, self._step.room - MESSAGE_OVERHEAD
        rule = layout.rule(self._turn.text, recall_tool=self._settings.recall_tool)
        head = rule * (room >= layout.ROOMY)
        unsure, reserve = self._unsure(min(int(_UNSURE_SHARE * room), max(_FEW_REMARKS, room // 8)))
        answer = wanted.answer and wanted.answer + _AROUND_ANSWER
        answer *= answer <= _FIRM_SHARE * room
        # In a tight room a sure value outweighs a passage that may only share a word with a question about the world.
        displaces = room >= layout.ROOMY or asks_about_the_chat(self._turn.text)
        head, fitted, known = self._key_values(head, room, reserve + answer * displaces)
        left = room - self._count(head)
        selection = Selection(self._ledger, self._ledger.starts[self._step.cut], self._in_tail(), known)
        limit = within(left - layout.TAGS, sections.summary)
        for piece in unsure:
            selection.take([piece], min(limit, left - answer))
        recalled = Block()
        if wanted.passages or self._knowledge.events:
            selection.fill(min(limit, int(_FIRM_SHARE * left), left - answer), FIRM)
            recalled = self.recall(
                wanted.passages, left - selection.tokens - layout.TAGS * bool(selection.picks), selection
            )
            limit = min(limit, left - layout.TAGS - recalled.tokens)
        summary = self._summary(selection, limit)
        failures: tuple[str, ...] = ()
        if summariser and summary.text:
            summary, failures = self._rewritten(summary, limit, summariser)
        text = layout.stack(head, layout.lines("summary", summary.text))
        text *= text != rule
        tokens = self._count(text)
        if room < layout.ROOMY and text and tokens + recalled.tokens + self._count(rule) < room:
            tokens = self._count(text := layout.stack(rule, text))
        block = Block(text, tokens + MESSAGE_OVERHEAD, summary.pieces)
        return Opening(block, recalled, fitted.lacks, wanted.failures + failures)

    def recall(self, passages: Sequence[Passage], room: int, beside: Selection | None = None) -> Block:
        """Events and passages, best first, within `room`. The selection `beside` gives up its parts of them."""
        limit = within(room - layout.TAGS - MESSAGE_OVERHEAD, self._settings.sections.recalled)
        events = event_lines(self._knowledge.events, limit, self._count)
        limit -= self._count(events)
        selection = Selection(self._ledger, 0, ())
        for passage in passages:
            selection.take([piece for piece in passage.pieces if piece not in self._ledger.replaced], limit)
        found = self._fit(selection, limit)
        if beside:
            beside.hand_over(found.pieces)
        text = layout.lines("recalled", layout.stack(events, found.text))
        return Block(text, self._count(text) + MESSAGE_OVERHEAD if text else 0, found.pieces)

    def _unsure(self, room: int) -> tuple[list[Piece], int]:
        """The unsure turns that come before even the values of finished tasks, newest first, and their tokens."""
        pieces: list[Piece] = []
        tokens = layout.TAGS
        for piece in reversed(self._ledger.unsure[-max(1, room) :]):
            turn = self._turns[piece.source.turn]
            is_current = (
                self._step.room >= layout.ROOMY and self._ledger.exchanges - self._ledger.ages[piece.index] < _LATELY
            )
            is_pressing = is_current or (turn.reading and turn.reading.whole < _PARTIAL)
            if is_pressing and turn.index < self._step.cut and piece not in self._ledger.replaced:
                size = sum(part.price for part in (piece, *piece.needs))
                if tokens + size <= room:
                    pieces.append(piece)
                    tokens += size
        return pieces, tokens * bool(pieces)

    def _key_values(self, head: str, room: int, reserve: int) -> tuple[str, Fitted, set[str]]:
        sections, count, card = self._settings.sections, self._count, self._turn.card
        remembered = as_dict(card).get("profile", {}) if self._settings.has_card else {}
        head, known = known_values(head, self._knowledge, remembered, room, sections.profile, count)
        fitted = Fitted({})
        if self._settings.has_card:
            left = room - count(head) - _CARD_TAGS
            most = within(left, sections.card)
            fitted = fit_card(card, self._turn.text, self._step.cut, most, max(0, reserve - (left - most)), count)
        return layout.stack(head, layout.values("card", fitted.data)), fitted, set(data_terms([*known, fitted.data]))

    def _in_tail(self) -> Iterable[str]:
        return (term for piece in self._ledger.pieces[self._ledger.starts[self._step.cut] :] for term in piece.terms)

    def _summary(self, selection: Selection, limit: int) -> Block:
        if self._settings.method == "five-step":
            for segment in segments(self._turns[: self._step.cut], self._ledger):
                selection.take(segment, limit)
        elif self._settings.method == "statecard":
            if last := self._open_question(limit // 2):
                selection.hand_over(last.pieces)
                selection.fill(limit - last.tokens)
                rest = self._fit(selection, limit - last.tokens)
                return Block(layout.stack(rest.text, last.text), rest.tokens + last.tokens, rest.pieces | last.pieces)
            selection.fill(limit)
        return self._fit(selection, limit)

    def _open_question(self, limit: int) -> Block | None:
        """The summary's last line, unless the question that is open stands in the turns after it."""
        piece = self._ledger.open_question
        if piece is None or piece.source.turn >= self._step.cut:
            return None
        # The rest of the message is the proposal that a "yes" would confirm.
        for pieces in (piece.source.pieces, [piece]):
            line = layout.escape("open question: " + " ".join(join(pieces).split()))
            if (tokens := self._count(line) + 1) <= limit and not any(part in self._outdated for part in pieces):
                return Block(line, tokens, frozenset(pieces))
        return None

    def _fit(self, selection: Selection, limit: int) -> Block:
        timed, numbered = self._step.room >= layout.ROOMY, self._settings.recall_tool

        def write(pieces: list[Piece]) -> str:
            return layout.escape(excerpt(pieces, self._outdated, self._turns, timed=timed, numbered=numbered))

        text, tokens = selection.fit(write, limit, self._count)
        return Block(text, tokens, selection.pieces)

    def _rewritten(self, extract: Block, limit: int, summariser: Summariser) -> tuple[Block, tuple[str, ...]]:
        try:
            text = layout.escape(summariser.summarise(self._turns[: self._step.cut], extract.text, limit).strip())
        except Exception as error:
            # The error's text may quote the user, so only its kind is kept.
            return extract, (f"summariser: {type(error).__name__}",)
        if not 0 < (tokens := self._count(text)) <= limit:
            return extract, ("summariser: empty or over its limit",)
        return Block(text, tokens, extract.pieces), ()
