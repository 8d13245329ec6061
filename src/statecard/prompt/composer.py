"""A read history in, a prompt under the budget out."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from statecard.card.render import to_json
from statecard.card.state import Json
from statecard.history import Message, Turn
from statecard.prompt import layout
from statecard.prompt.front import Front
from statecard.prompt.key_values import event_lines, known_values, within
from statecard.prompt.knowledge import Knowledge
from statecard.prompt.result import Fate, Prompt
from statecard.prompt.running import fit_running
from statecard.prompt.settings import Settings
from statecard.prompt.steps import Schedule
from statecard.prompt.summariser import Summariser
from statecard.prompt.tokens import MESSAGE_OVERHEAD, counter_for
from statecard.prompt.transcript import Form, Transcripts

if TYPE_CHECKING:
    from statecard.schema.model import Domain

# Sizes that the schedule rests on are rounded, so that a clock in the system prompt does not move every step.
_OWN_UNIT, _KNOWN_UNIT = 128, 32


class Composer:
    """Safe across threads. The same history always gives the same prompt, whatever was composed before it."""

    def __init__(
        self, settings: Settings, domains: Sequence[Domain] = (), summariser: Summariser | None = None
    ) -> None:
        self.settings = settings
        self._domains, self._summariser = tuple(domains), summariser
        self._by_intent = {
            (domain.name, name): settings.during(intent)
            for domain in domains
            for name, intent in domain.intents.items()
            if intent.budget or intent.output_budget
        }
        self.forget()

    def forget(self) -> None:
        """Drop all cached text."""
        self._transcripts = Transcripts(self.settings, self._domains)
        self._searched = Transcripts(self.settings, self._domains)

    def compose(
        self, own: Sequence[tuple[int, Message]], turns: Sequence[Turn], knowledge: Knowledge | None = None
    ) -> Prompt:
        """`own` holds the caller's system and developer messages, each with the number of turns before it."""
        transcripts, counter = self._transcripts, counter_for(self.settings.token_model)
        newest = next((at for at in reversed(range(len(turns))) if turns[at].role == "user"), -1)
        settings = self._settings_at(turns[newest]) if newest >= 0 else self.settings
        running = [transcripts.form(turn) for turn in turns[newest + 1 :]]
        sent: dict[int, Form] = {}
        front, before, value = Front(), sum(form.tokens_given for form in running), None
        if newest >= 0:
            asked = self._rewritten(turns[newest], transcripts.form(turns[newest]))
            with transcripts.open(turns, newest) as transcript:
                own_tokens = sum(transcripts.tokens(message) for at, message in own if at == 0)
                schedule = Schedule(
                    turns, transcript, asked.tokens, own_tokens // _OWN_UNIT * _OWN_UNIT, 0, self._settings_at
                )
                front, value = self._front(schedule, knowledge or Knowledge(), settings)
                sent = dict(enumerate([*transcript.forms[front.cut :], asked], front.cut))
                before += transcript.tokens_given + asked.tokens_given
        fates: dict[int, Fate] = {at: _fate(turns[at], form) for at, form in sent.items()}
        opening = self._open(front, sent, newest)
        tokens = sum(form.tokens for form in (*opening, *sent.values()))
        request = turns[newest].text if newest >= 0 else ""
        rounds = fit_running(
            turns[newest + 1 :], running, settings.turn_limit, lambda turn, cap: transcripts.thinned(turn, cap, request)
        )
        fates |= {
            at: _fate(turns[at], form) if form is running[at - newest - 1] else "thinned" for at, form in rounds.items()
        }
        on_top = sum(form.tokens for form in rounds.values())
        placed = [(at, 0, message) for at, message in own] + [(front.cut, 1, form.message) for form in opening]
        placed += [(at, 2, form.message) for at, form in (sent | rounds).items()]
        return Prompt(
            [_copy(message) for *_, message in sorted(placed, key=lambda entry: entry[:2])],
            before,
            tokens + on_top,
            counter.estimated,
            over_budget=tokens > (front.ceiling or settings.budget) or on_top > settings.turn_limit,
            needs_confirmation=front.needs_confirmation,
            output_budget=settings.output_budget,
            stepped=front.stepped and newest == len(turns) - 1,
            failures=front.failures,
            history_value=value,
            turns=turns,
            folded=front.cut * (settings.has_card and front.ceiling is not None),
            placed={**front.fates, **fates},
        )

    def recall(self, turns: Sequence[Turn], query: str, limit: int = 1000) -> str:
        """The answer to a call of `RECALL_TOOL`: the history's exact words on `query`, in at most `limit` tokens."""
        from statecard.prompt.lookup import look_up

        with self._searched.open(turns, len(turns)) as transcript:
            return look_up(turns, transcript, query, limit, counter_for(self.settings.token_model).text)

    def _settings_at(self, turn: Turn) -> Settings:
        return self._by_intent.get((turn.card.domain or "", turn.card.intent or ""), self.settings)

    def _front(self, schedule: Schedule, knowledge: Knowledge, settings: Settings) -> tuple[Front, float | None]:
        turns, newest, value = schedule.turns, len(schedule.transcript.forms), None
        if settings.value_threshold is not None and newest:
            from statecard.trim.value import history_value

            value = history_value(turns[newest], schedule.transcript.cut(turns, newest)[1])
            if value < settings.value_threshold:
                return self._known(knowledge, settings, settings.budget - schedule.newest_tokens, newest)[0], value
        whole, standing, recalled = self._known(knowledge, settings, settings.budget, 0)
        if not settings.always_folds and schedule.tokens(0, newest) + standing + recalled <= settings.budget:
            return whole, value
        from statecard.prompt.trimmer import Trimmer

        schedule = replace(schedule, known_tokens=math.ceil(standing / _KNOWN_UNIT) * _KNOWN_UNIT)
        return Trimmer(schedule, knowledge, self._summariser).front(), value

    def _known(self, knowledge: Knowledge, settings: Settings, room: int, cut: int) -> tuple[Front, int, int]:
        """A front that adds only knowledge from outside, with the tokens of its opening and of its preface."""
        if knowledge == Knowledge():
            return Front(cut), 0, 0
        count, room = counter_for(settings.token_model).text, room - 2 * MESSAGE_OVERHEAD
        opening, _ = known_values("", knowledge, {}, room, settings.sections.profile, count)
        room = within(room - count(opening) - layout.TAGS, settings.sections.recalled)
        preface = layout.lines("recalled", event_lines(knowledge.events, room, count))
        standing, recalled = (count(text) + MESSAGE_OVERHEAD if text else 0 for text in (opening, preface))
        return Front(cut, opening, preface), standing, recalled

    def _open(self, front: Front, sent: dict[int, Form], newest: int) -> list[Form]:
        """Put our text before the user's in `sent`, and return the message of our own that must come first, if any."""
        counter = counter_for(self.settings.token_model)
        starts_with_user = not sent or sent[front.cut].message["role"] == "user"
        for at, text in ((newest, front.preface), (front.cut, front.opening * starts_with_user)):
            if text:
                message = layout.prefaced(sent[at].message, text)
                sent[at] = replace(sent[at], message=message, tokens=counter.message(message))
        if starts_with_user or not (front.opening or front.cut):
            return []
        message = {"role": "user", "content": front.opening or layout.OMITTED}
        return [Form(message, self._transcripts.tokens(message), 0)]

    def _rewritten(self, turn: Turn, form: Form) -> Form:
        reading = turn.reading
        if not (self.settings.rewrite and reading and reading.intent and not reading.fallback):
            return form
        if not reading.updates or not isinstance(turn.message["content"], str):
            return form
        changes: dict[str, dict[str, Json]] = {}
        for update in reading.updates:
            name = update.entity if update.domain == reading.domain else f"{update.domain}.{update.entity}"
            changes.setdefault(update.op, {})[name] = update.value and update.value.value
        message = {**turn.message, "content": to_json({"intent": f"{reading.domain}.{reading.intent}", **changes})}
        return replace(form, message=message, tokens=counter_for(self.settings.token_model).message(message))


def _fate(turn: Turn, form: Form) -> Fate:
    return "verbatim" if form.message is turn.message else "compacted" if turn.role == "tool" else "rewritten"


def _copy(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _copy(item) for key, item in value.items()}
    return [_copy(item) for item in value] if isinstance(value, list) else value
