"""When the history is compacted. Between two steps the prompt only grows at its end, so the provider's cache holds.

The schedule is arithmetic on token counts, so a cold process finds the last step without building the earlier ones.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from statecard.card.render import render
from statecard.history import Turn
from statecard.prompt.settings import Settings
from statecard.prompt.tokens import counter_for
from statecard.prompt.transcript import Transcript

OPENER = 16
"""Room for the shortest opening: many providers want a user message before the assistant's."""

_NEAR = 3
_SHARE = 0.3
_LEAST_OPENING = 550
_BESIDE_CARD = 500
_LEAST_SLACK = 200
_CACHE_MARGIN = 96
_RECENT_FROM, _RECENT_SHARE = 1000, 0.15


@dataclass(frozen=True, slots=True)
class Step:
    at: int
    """The user message at which it was taken."""
    cut: int
    """The first turn that is sent as it is."""
    room: int
    """Tokens for the opening, which stands for the turns before the cut."""
    lasts: bool
    """Whether room was left for later turns. If not, the next user message takes a step of its own."""
    settings: Settings


@dataclass(frozen=True, slots=True)
class Schedule:
    turns: Sequence[Turn]
    transcript: Transcript
    newest_tokens: int
    own_tokens: int
    """Of the caller's messages before the history, which count towards the prefix that can be cached."""
    known_tokens: int
    """Of the knowledge from outside the history."""
    settings_at: Callable[[Turn], Settings]

    def last_step(self) -> Step | None:
        """The step in force at the newest user message, or None while the whole history is sent."""
        newest, arguments = len(self.transcript.forms), (self.own_tokens, self.known_tokens)
        before, state = self.transcript.memo.get("schedule", (None, None))
        done, step = state if before == arguments else (0, None)
        for at in range(done, newest):
            if self.turns[at].role == "user":
                step = self._next(step, at)
        self.transcript.memo["schedule"] = arguments, (newest, step)
        return self._next(step, newest)

    def tokens(self, start: int, last: int) -> int:
        """Of the turns from `start` to `last`, both included."""
        ends = self.transcript.ends
        return (ends[last + 1] if last + 1 < len(ends) else ends[last] + self.newest_tokens) - ends[start]

    def alone(self, at: int) -> Step:
        """A step for this turn only, with all the room that its exchange leaves."""
        settings = self.settings_at(self.turns[at])
        cut = self._exchange(at, settings.budget)
        if settings.method == "window":
            cut = self._widen(cut, at, settings.budget - OPENER - self.known_tokens - self.tokens(cut, at))
        return Step(at, cut, settings.budget - self.tokens(cut, at), False, settings)

    def _next(self, step: Step | None, at: int) -> Step | None:
        settings = self.settings_at(self.turns[at])
        if not settings.always_folds and self.known_tokens + self.tokens(0, at) <= settings.budget:
            return None
        return step if step and self._holds(step, at, settings) else self._take(at)

    def _holds(self, step: Step, at: int, settings: Settings) -> bool:
        recent, limit = self.tokens(step.cut, at), settings.sections.recent
        is_same = (step.settings.budget, step.settings.sections) == (settings.budget, settings.sections)
        return step.lasts and is_same and step.room + recent <= settings.budget and (limit is None or recent <= limit)

    def _take(self, at: int) -> Step:
        step = self.alone(at)
        settings, turn = step.settings, self.turns[at]
        if settings.method != "statecard" or settings.always_folds or step.room < _LEAST_OPENING + _LEAST_SLACK:
            return step
        card = counter_for(settings.token_model).text(render(turn.card)) if settings.has_card else 0
        # The less a cached token saves, the less room is worth keeping free for later turns.
        share = _SHARE + (1 - _SHARE) * settings.cache_price
        cacheable = settings.cache_minimum + _CACHE_MARGIN - self.own_tokens
        room = max(_LEAST_OPENING, int(share * settings.budget), self.known_tokens + card + _BESIDE_CARD, cacheable)
        if room + _LEAST_SLACK > step.room or card > (settings.sections.card or card):
            return step
        spare = int(_RECENT_SHARE * (settings.budget - _RECENT_FROM))
        if settings.sections.recent is not None:
            spare = min(spare, settings.sections.recent - self.tokens(step.cut, at))
        cut = self._widen(step.cut, at, min(spare, step.room - room - _LEAST_SLACK), same_card=settings.has_card)
        return Step(at, cut, room, True, settings)

    def _exchange(self, at: int, budget: int) -> int:
        """Where the user message's exchange starts: at the assistant message that it answers."""
        asked = self.turns[at].setting.asked_turn
        if asked is None:
            return at
        # With other messages between the two, that one is no longer worth going over the budget for.
        if asked < at - 1 and (at - asked > _NEAR or self.tokens(asked, at) + OPENER > budget):
            return at
        # A proposal may come in one message, and "Shall I go ahead?" in the next.
        while asked and self.turns[asked - 1].role == "assistant" and self.tokens(asked - 1, at) <= budget // 4:
            asked -= 1
        return asked

    def _widen(self, cut: int, at: int, spare: int, *, same_card: bool = False) -> int:
        """An earlier cut within `spare` tokens. With `same_card`, no turn is added that the card would repeat."""
        card, limit = self.turns[cut].card, self.tokens(cut, at) + spare
        for index in reversed(range(1, cut)):
            before = self.turns[index - 1].card
            changed = (before.entities, before.guesses, before.records) != (card.entities, card.guesses, card.records)
            if self.tokens(index, at) > limit or (same_card and changed):
                break
            if self.turns[index].role == "assistant":
                cut = index
        return cut
