"""One call of `Session.prepare` or `record`: what it stores, whom it waits for, and what it gets back."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from statecard.card.state import Card
from statecard.durable import claims
from statecard.durable.briefing import Briefer
from statecard.durable.erasure import unlearn
from statecard.durable.intake import Arrival, as_messages, catch_up, reply_of, take
from statecard.durable.journal import Request
from statecard.durable.keeper import Address, Draft, Keeper
from statecard.durable.resent import align, gist, infer
from statecard.errors import InputError
from statecard.history import Message, Turn
from statecard.memory.caches import Cache, answer_key, answer_lifetime, question_keys
from statecard.messages import text_of
from statecard.prefixes import Own
from statecard.prepared import Prepared
from statecard.scribe import START
from statecard.store.base import digest
from statecard.store.records import Claimed, Form, Noted, Rewound, Visited

_RESENDS = "resends"
"""The note that the caller has been seen to send its whole history."""
_VISIT = 600
"""Seconds between two marks of a user's activity."""


@dataclass(frozen=True, slots=True)
class Ask:
    messages: Sequence[Message]
    own: Own
    """The caller's own messages, each with the number of `messages` before it."""
    arrival: Arrival
    request_id: str | None
    worker: str
    resent: bool | None = False
    """Whether `messages` is the caller's whole history, and not only what is new. None where it has not said."""


@dataclass(frozen=True, slots=True)
class Desk:
    keeper: Keeper
    briefer: Briefer
    claim_seconds: float

    def attempt(self, address: Address, ask: Ask) -> Prepared | None:
        """None while another worker is getting the reply."""
        outcome = self.keeper.change(address, lambda draft: self._store(draft, ask))
        return outcome and self._prepared(ask, *outcome)

    def record(
        self,
        address: Address,
        reply: Sequence[Message],
        form: Form,
        arrival: Arrival,
        request_id: str | None,
        asked: str | None,
    ) -> bool:
        """`asked` is the trace id of the message that the reply answers, where that is known."""

        def work(draft: Draft) -> Draft | None:
            request = draft.journal.requests.get(request_id or "")
            if (request and request.reply) or (asked and all(s.trace != asked for s in reversed(draft.journal.said))):
                return None
            take(self.keeper, draft, reply, arrival, reply_to=request_id, form=form)
            return draft

        if draft := self.keeper.change(address, work):
            self._cache_answer(draft)
        return draft is not None

    def reclaim(self, address: Address, request_id: str, *, renew: bool) -> None:
        """Renew the claim on an open request, or release it."""

        def work(draft: Draft) -> None:
            request = draft.journal.requests.get(request_id)
            if request and not request.reply and request.claim.until:
                until = time.time() + self.claim_seconds if renew else 0.0
                draft.add(request.claim.model_copy(update={"until": until}))

        self.keeper.change(address, work)

    def _store(self, draft: Draft, ask: Ask) -> tuple[Draft, Request] | None:
        """The draft, and the request as it stood before this call claimed it."""
        new = ask.messages if ask.resent is False else ask.messages[_answered(ask.messages) :]
        claim = Claimed(request=ask.request_id or "", digest=digest(*map(gist, new)) if ask.request_id else "")
        if request := draft.journal.requests.get(claim.request):
            if request.claim.digest != claim.digest:
                fix = "Give each new message its own id, and use one again only to retry."
                raise InputError("it was used before with other messages", place=f"request {claim.request!r}", fix=fix)
            if request.reply:
                return draft, request
            if claims.blocks(request.claim, ask.worker):
                return None
        else:
            self._take(draft, ask)
            request = Request(claim, len(draft.journal.turns))
        if ask.request_id:
            draft.add(claim.model_copy(update={"worker": ask.worker, "until": time.time() + self.claim_seconds}))
        if request.turns == len(draft.journal.turns) and self._answer_from_cache(draft, ask):
            request = replace(request, reply=tuple(draft.journal.said[-1:]))
        return draft, request

    def _take(self, draft: Draft, ask: Ask) -> None:
        messages, undated = ask.messages, 0
        if ask.resent is not False:
            messages = messages[self._line_up(draft, ask) :]
            undated = max((at for at, message in enumerate(messages) if message["role"] == "user"), default=0)
        if messages:
            catch_up(self.keeper, draft)
        take(self.keeper, draft, messages, ask.arrival, undated, context=digest([own for _, own in ask.own])[:12])
        visits, now = draft.memory.visits, draft.journal.last.time
        if self.briefer.decay and now and (not visits or now.timestamp() - visits[-1] > _VISIT):
            draft.remember(Visited(time=now.timestamp()))

    def _line_up(self, draft: Draft, ask: Ask) -> int:
        """Withdraw what the caller has edited, and say how many of its messages are stored already."""
        stored, resends = draft.journal.said, _RESENDS in draft.journal.notes
        keep, known = align(stored, ask.messages) if ask.resent else infer(stored, ask.messages, resends)
        if withdrawn := stored[keep:]:
            unlearn(self.keeper, draft, withdrawn)
            draft.extend([Rewound(keep=keep)])
        resends = resends or (keep == known and _answered(ask.messages[:known]) > 1)
        if ask.resent is None and resends and _RESENDS not in draft.journal.notes:
            draft.add(Noted(key=_RESENDS, text=""))
        return known

    def _prepared(self, ask: Ask, draft: Draft, request: Request) -> Prepared:
        journal, turns = draft.journal, draft.journal.turns[: request.turns]
        older = len(turns) - len(ask.messages)
        prompt, notes = self.briefer.prompt(draft, turns, [(at and at + older, own) for at, own in ask.own])
        if notes:
            self.keeper.change(draft.address, lambda fresh: _note(fresh, draft, notes))
        asked = next((turn for turn in reversed(turns) if turn.role == "user"), None)
        return Prepared(
            prompt,
            card_of(draft),
            asked,
            self.keeper.scribe.domains,
            reply=reply_of(request),
            cached=bool(request.reply) and bool(draft.added),
            trace_id=journal.traces[request.turns - 1] if request.turns else None,
            version=dict(journal.versions.counts),
        )

    def _answer_from_cache(self, draft: Draft, ask: Ask) -> bool:
        turns = draft.journal.turns
        if not turns or turns[-1].role != "user" or not (keys := self._answer_keys(draft, turns[-1])):
            return False
        if hit := Cache(self.keeper.store, draft.address.owner, draft.memory).get(*keys):
            reply, form = as_messages(hit.value, "assistant")
            take(self.keeper, draft, reply, ask.arrival, reply_to=ask.request_id, form=form)
        return hit is not None

    def _cache_answer(self, draft: Draft) -> None:
        """Keep a final reply of plain text, unless a tool wrote something on the way to it."""
        turns, reply = draft.journal.turns, draft.journal.last
        asked = next((turn for turn in reversed(turns) if turn.role == "user"), None)
        if not asked or reply.role != "assistant" or reply.setting.waiting or not reply.text:
            return
        lifetime = answer_lifetime(asked.card, self.keeper.scribe.domains)
        if lifetime and reply.card.receipts is asked.card.receipts and (keys := self._answer_keys(draft, asked)):
            Cache(self.keeper.store, draft.address.owner, draft.memory).put(keys[0], text_of(reply.message), lifetime)

    def _answer_keys(self, draft: Draft, asked: Turn) -> list[object]:
        scribe, journal = self.keeper.scribe, draft.journal
        if not answer_lifetime(asked.card, scribe.domains) or not isinstance(asked.message["content"], str):
            return []
        last = journal.turns[asked.index - 1] if asked.index else START
        # After two user messages in a row, there is no telling which one a reply answers.
        if last.setting.follows_user:
            return []
        context = next(said.context for said in reversed(journal.said) if said.message["role"] == "user")
        keys = question_keys(last, asked, [context, scribe.fingerprint])
        return [answer_key(key, card_of(draft), scribe.domains) for key in keys]


def card_of(draft: Draft) -> Card:
    preferences = tuple(preferred.text for preferred in draft.memory.preferences.values())
    return replace(draft.journal.last.card, preferences=preferences) if preferences else draft.journal.last.card


def _answered(messages: Sequence[Message]) -> int:
    return next((at + 1 for at in reversed(range(len(messages))) if messages[at]["role"] == "assistant"), 0)


def _note(fresh: Draft, composed: Draft, notes: dict[str, str]) -> None:
    if fresh.journal.cursor.epoch == composed.journal.cursor.epoch:
        for key, text in notes.items():
            fresh.add(Noted(key=key, text=text))
