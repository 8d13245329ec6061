"""A durable conversation: only what is new goes in, and any worker can carry on."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from statecard.card.recap import recap
from statecard.card.state import Card, Json, Task
from statecard.durable import controls
from statecard.durable.asking import Ask, Desk, card_of
from statecard.durable.cached_tools import F, cached_tool
from statecard.durable.claims import current_worker, detached_worker
from statecard.durable.intake import Arrival, as_messages, catch_up
from statecard.durable.journal import timed
from statecard.durable.keeper import Address, Draft, checked_id, new_id, seconds
from statecard.errors import InputError
from statecard.history import Message
from statecard.memory import devices
from statecard.messages import OWN_ROLES, as_json, as_time, parse, without_time
from statecard.prefixes import Own
from statecard.prepared import Prepared
from statecard.store.records import Bound, Event, Preferred, Record, Retained, Staged, Vector
from statecard.twins import twin

_OPEN_REQUESTS = 256


class Session:
    """A light handle, from `Pipeline.session`. It is safe across threads, and making one for each request is fine."""

    def __init__(self, desk: Desk, id: str, user: str | None = None, device: str | None = None) -> None:
        self.id = checked_id(id, "session")
        self.user, self.device = _optional(user, "user"), _optional(device, "device")
        self._desk, self._keeper, self._address = desk, desk.keeper, Address(self.id, self.user)
        self._asked: dict[str | None, str | None] = {}
        self._keeper.check_owner(self._address)

    def prepare(
        self,
        new: Any,
        *,
        system: Any = None,
        request_id: str | None = None,
        now: datetime | str | None = None,
        seen: Vector | None = None,
        resent: bool | None = False,
    ) -> Prepared:
        """Store a string, a message or a list of messages, and get the prompt.

        `system` is sent and never stored. A `request_id` that was seen before adds nothing: the call gets the stored
        reply, or waits while another worker gets it. `seen` is the `Prepared.version` that this device last showed.
        With `resent`, `new` is the caller's whole history: what is stored already is not stored again, and stored
        messages that it has edited or dropped from its end no longer count. With None, the messages decide.
        """
        ask, pauses = self._ask(new, system, request_id, now, seen, resent), _pauses()
        while not (prepared := self._attempt(ask)):
            time.sleep(next(pauses))
        return prepared

    async def aprepare(
        self,
        new: Any,
        *,
        system: Any = None,
        request_id: str | None = None,
        now: datetime | str | None = None,
        seen: Vector | None = None,
        resent: bool | None = False,
    ) -> Prepared:
        ask, pauses = self._ask(new, system, request_id, now, seen, resent), _pauses()
        while not (prepared := await asyncio.to_thread(self._attempt, ask)):
            await asyncio.sleep(next(pauses))
        return prepared

    def attempt(
        self, new: Any, *, request_id: str | None = None, now: datetime | str | None = None, resent: bool | None = False
    ) -> Prepared | None:
        """`prepare` that never waits: None while another worker is getting the reply.

        Its claim belongs to no thread, so the caller must `record` or `release` it.
        """
        return self._attempt(replace(self._ask(new, None, request_id, now, None, resent), worker=detached_worker()))

    def record(self, reply: Any, *, request_id: str | None = None, now: datetime | str | None = None) -> bool:
        """Store the model's reply. False where the request has one, or what it answers has been erased meanwhile."""
        messages, form = as_messages(reply, "assistant")
        if any(message["role"] in OWN_ROLES for message in messages):
            raise InputError("a system message is never stored", place="reply", fix="Give it to prepare as system=.")
        request_id = _optional(request_id, "request_id")
        arrival, asked = Arrival(as_time(now), self.device), self._asked.get(request_id)
        stored = self._desk.record(self._address, messages, form, arrival, request_id, asked)
        self._asked.pop(request_id, None)
        return stored

    def release(self, request_id: str) -> None:
        """Say that the model call failed, so that a retry on another worker need not wait for the claim to run out."""
        self._desk.reclaim(self._address, checked_id(request_id, "request_id"), renew=False)

    def renew(self, request_id: str) -> None:
        """Say that the model call is still under way, which starts the claim's time again."""
        self._desk.reclaim(self._address, checked_id(request_id, "request_id"), renew=True)

    def history(self, *, timestamps: bool = False) -> list[Message]:
        """Every message, verbatim."""
        return [parse(timed(said) if timestamps else said.message) for said in self._load().journal.said]

    def card(self) -> Card:
        catch_up(self._keeper, draft := self._load())
        return card_of(draft)

    def recap(self) -> str:
        """The card in plain language, for the user to confirm."""
        return recap(self.card(), self._keeper.scribe.domains)

    def recall(self, query: str, limit: int = 1000) -> str:
        """The answer to a call of the `recall` tool."""
        return self._desk.briefer.composer.recall(self._load().journal.turns, query, limit)

    def set(self, entity: str, value: Json, *, locked: bool = False) -> None:
        """Set `name` or `domain.name`, or clear it with None. This also resolves a conflict over it."""
        self._change(lambda draft: controls.assign(self._keeper, draft, entity, value, locked))

    def set_task(self, name: str, stage: str | None, artifacts: Mapping[str, Json] | None = None) -> None:
        """Move a task to `stage` and add to its artifacts. A stage of None ends it."""
        name, stage = checked_id(name, "name"), _optional(stage, "stage")
        new = as_json(dict(artifacts or {}), "artifacts")

        def work(draft: Draft) -> None:
            old = draft.journal.last.card.tasks.get(name, Task("")).artifacts
            draft.add(Staged(name=name, task=Task(stage, {**old, **new}) if stage else None))

        self._change(work)

    def prefer(self, wish: str, *, stands: bool = True) -> None:
        """Add a standing preference to the user's profile, or with `stands=False` take one out."""
        self._remember(Preferred(text=as_json(wish, "wish"), stands=stands))

    def record_event(self, name: str, text: str = "", *, now: datetime | str | None = None, **values: Json) -> str:
        """Remember that something happened to the user, such as a payment. Returns its trace id."""
        trace, when = new_id(), (as_time(now) or self._keeper.scribe.clock()).isoformat()
        details = as_json({"text": text, "values": values}, "event")
        self._remember(Event(id=trace, name=checked_id(name, "name"), time=when, trace=trace, **details))
        return trace

    def tool(self, function: F, name: str | None = None) -> F:
        """Decorate a tool, sync or async, with the cache lifetime or the write effect that its schema gives it."""
        return cached_tool(function, name or function.__name__, self._keeper, self._address)

    def retain(self, retention: timedelta | None) -> None:
        """Erase this session so long after its last write, or with None never, whatever the pipeline's setting."""
        self._change(lambda draft: draft.add(Retained(seconds=seconds(retention, "retention"))))

    def bind_device(self, signals: Mapping[str, Json]) -> None:
        """Remember, as digests, up to seven signals of a device on which the user has signed in."""
        self._remember(Bound(device=self.device or "", signals=devices.digests(signals, self._address.owner)))

    def match_device(self, signals: Mapping[str, Json]) -> devices.Match:
        """How like one of the user's bound devices this is. It is a hint, and grants nothing."""
        return devices.match(self._load().memory.devices.values(), devices.digests(signals, self._address.owner))

    def undo(self, turns: int = 3) -> None:
        """Erase the last user messages, all that followed them, and what the profile learnt from them."""
        self._erase(lambda draft: controls.undo(self._keeper, draft, turns))

    def reset(self) -> None:
        """Erase the session's messages, card and tasks, and keep the user's memory."""
        self._erase(lambda draft: controls.reset(self._keeper, draft))

    def unbind_device(self) -> Session:
        """Erase the signals of this device, and return a new session that belongs to no user."""
        self._change(lambda draft: controls.unbind(self._keeper, draft, self.device or ""))
        return Session(self._desk, new_id(), None, self.device)

    arecord, arelease, arenew, ahistory, acard = twin(record), twin(release), twin(renew), twin(history), twin(card)
    arecap, arecall, aset, aset_task, aprefer = twin(recap), twin(recall), twin(set), twin(set_task), twin(prefer)
    arecord_event, aretain, abind_device = twin(record_event), twin(retain), twin(bind_device)
    amatch_device, aundo, areset, aunbind_device = twin(match_device), twin(undo), twin(reset), twin(unbind_device)

    def _ask(
        self,
        new: Any,
        system: Any,
        request_id: str | None,
        now: datetime | str | None,
        seen: Vector | None,
        resent: bool | None,
    ) -> Ask:
        own: Own = []
        messages: list[Message] = []
        leading = as_messages(system, "system")[0] if system else []
        if any(message["role"] not in OWN_ROLES for message in leading):
            raise InputError("it takes system and developer messages only", place="system", fix="Give a string.")
        for message in [*leading, *as_messages(new, "user")[0]]:
            if message["role"] in OWN_ROLES:
                own.append((len(messages), without_time(message)))
            else:
                messages.append(message)
        if seen is not None and not (isinstance(seen, dict) and all(type(n) is int for n in seen.values())):
            raise InputError("this is not a version", place="seen", fix="Give an earlier prepared.version.")
        arrival = Arrival(as_time(now), self.device, seen)
        return Ask(messages, own, arrival, _optional(request_id, "request_id"), current_worker(), resent)

    def _attempt(self, ask: Ask) -> Prepared | None:
        prepared = self._desk.attempt(self._address, ask)
        if prepared and prepared.reply is None:
            if len(self._asked) > _OPEN_REQUESTS:
                self._asked.clear()
            self._asked[ask.request_id] = prepared.trace_id
        return prepared

    def _load(self) -> Draft:
        return self._keeper.load(self._address)

    def _change(self, work: Callable[[Draft], None]) -> None:
        self._keeper.change(self._address, work)

    def _remember(self, record: Record) -> None:
        self._change(lambda draft: draft.remember(record))

    def _erase(self, work: Callable[[Draft], None]) -> None:
        self._change(work)
        self._asked.clear()


def _optional(given: Any, place: str) -> str | None:
    return None if given is None else checked_id(given, place)


def _pauses() -> Iterator[float]:
    pause = 0.005
    while True:
        yield (pause := min(1.5 * pause, 0.2))
