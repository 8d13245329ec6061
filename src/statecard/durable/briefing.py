"""Composes a session's prompt, with what is known from outside its messages."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, replace

from statecard.card.render import work_as_dict
from statecard.card.state import Card
from statecard.durable.fading import View, fade
from statecard.durable.keeper import Draft
from statecard.errors import SetupError
from statecard.extract.cues import refers_to_past
from statecard.history import Turn
from statecard.memory.decay import Decay
from statecard.memory.events import MOST_RECALLED, line, recall
from statecard.memory.notes import noting
from statecard.prefixes import Own
from statecard.prompt.composer import Composer
from statecard.prompt.knowledge import Knowledge
from statecard.prompt.result import Prompt
from statecard.scribe import Scribe

_RECENT = 40


@dataclass(frozen=True, slots=True)
class Briefer:
    scribe: Scribe
    composer: Composer
    decay: Decay | None = None

    def prompt(self, draft: Draft, turns: Sequence[Turn], own: Own) -> tuple[Prompt, dict[str, str]]:
        """The prompt for `turns`, and the notes that a summariser made for it."""
        view = fade(turns, draft.memory.visits, self.decay, self.scribe) if self.decay else View(turns)
        own = [(max(at - len(turns) + len(view.turns), 0), message) for at, message in own]
        events, failures = self._events(draft, turns)
        knowledge = replace(_known(draft.journal.last.card, view), events=events)
        preferences = [preferred.text for preferred in draft.memory.preferences.values()] * view.has_profile
        notes: dict[str, str] = {}
        with noting(ChainMap(notes, draft.journal.notes)):
            # A wish that stands in this history needs no repeating while its message is still sent.
            recent = view.turns[-_RECENT:]
            said = {text: t.index for text in preferences for t in recent if t.role == "user" and text in t.text}
            prompt = self._compose(own, view, knowledge, [text for text in preferences if text not in said])
            if any(prompt.placed.get(index) != "verbatim" for index in said.values()):
                prompt = self._compose(own, view, knowledge, preferences)
        return replace(prompt, failures=(*prompt.failures, *failures)) if failures else prompt, notes

    def _compose(self, own: Own, view: View, knowledge: Knowledge, preferences: list[str]) -> Prompt:
        if preferences:
            knowledge = replace(knowledge, profile={**knowledge.profile, "preferences": preferences})
        return self.composer.compose(own, view.turns, knowledge)

    def _events(self, draft: Draft, turns: Sequence[Turn]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        # The events of this session are in its messages, where the trimmer finds them.
        events = [event for event in draft.memory.events.values() if event.session != draft.address.session]
        asked = next((turn for turn in reversed(turns) if turn.role == "user"), None)
        if not events or asked is None:
            return (), ()
        domain = self.scribe.domains.get(asked.card.domain or "")
        called_for = domain and asked.card.intent and domain.intents[asked.card.intent].recall_events
        if not called_for and not refers_to_past(asked.text):
            return (), ()
        from statecard.language.encoder import default_encoder
        from statecard.language.script import language_of

        try:
            encoder = default_encoder(domain.language if domain else language_of(asked.text) or "en")
        except SetupError:
            return tuple(map(line, events[: -MOST_RECALLED - 1 : -1])), ("event recall: SetupError",)
        return recall(events, asked.text, encoder), ()


def _known(card: Card, view: View) -> Knowledge:
    """A value with no turn came from the application or from another session."""
    outside = {name: held.value for name, held in card.profile.items() if held.turn is None or not view.is_whole}
    given = {
        name: held.value
        for values in card.entities.values()
        for name, held in values.items()
        if held.source == "app" and card.profile.get(name) != held
    }
    return Knowledge(outside if view.has_profile else {}, {**given, **work_as_dict(card), **view.anchors})
