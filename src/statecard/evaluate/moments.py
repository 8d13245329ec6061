"""The points in a labelled dialogue at which a model would be called, each with what is true by then."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from statecard.card.state import Json
from statecard.dialogues import LABELS, Dialogue
from statecard.evaluate.facts import Fact
from statecard.evaluate.meter import words_of
from statecard.history import Message
from statecard.labels import fold

Key: TypeAlias = tuple[str, str]
"""A domain and one of its entities."""


@dataclass(frozen=True, slots=True)
class Moment:
    end: int
    """The request is for the messages before this one."""
    needs: Sequence[str] = ()
    labelled: Message | None = None
    """The user message that has just come, with its labels. None after a tool result, and for a probe."""
    state: Mapping[Key, Fact] = field(default_factory=dict)
    probe: Mapping[str, Json] | None = None

    def history(self, messages: list[Message]) -> list[Message]:
        return messages[: self.end] + ([{"role": "user", "content": self.probe["content"]}] if self.probe else [])


class Survey(NamedTuple):
    dialogues: int
    labelled: int
    """Dialogues with a label or a probe."""
    probes: int


def survey(dialogues: Iterable[Dialogue]) -> Survey:
    count = labelled = probes = 0
    for dialogue in dialogues:
        count += 1
        labelled += _has_turn_labels(dialogue) or bool(dialogue.get("probes"))
        probes += len(dialogue.get("probes", ()))
    return Survey(count, labelled, probes)


def _has_turn_labels(dialogue: Dialogue) -> bool:
    return any(label in message for message in dialogue["messages"] for label in LABELS)


def without_labels(message: Message) -> Message:
    return {key: value for key, value in message.items() if key not in LABELS}


def updates_of(message: Message) -> dict[Key, list[Json] | None]:
    groups = message.get("updates", {}).items()
    return {(domain, name): spellings for domain, values in groups for name, spellings in values.items()}


def moments(dialogue: Dialogue, *, every_turn: bool = False) -> Iterator[Moment]:
    """The turns of a dialogue that labels none are passed over, unless `every_turn` is set."""
    messages = dialogue["messages"]
    if every_turn or _has_turn_labels(dialogue):
        yield from _turns(messages)
    for probe in dialogue.get("probes", ()):
        yield Moment(len(messages), probe["needs"], probe=probe)


def _turns(messages: Sequence[Message]) -> Iterator[Moment]:
    said: list[str] = []
    state: dict[Key, Fact] = {}
    for end, (message, following) in enumerate(zip(messages, [*messages[1:], {}], strict=False), 1):
        said.append(fold(words_of(message)))
        state = {key: fact.seen_in(said[-1:]) for key, fact in state.items()}
        for key, spellings in updates_of(message).items():
            state.pop(key, None)
            if spellings:
                state[key] = Fact.of(key[1], spellings, said)
        if message["role"] == "user":
            yield Moment(end, following.get("needs", ()), message, state)
        elif message["role"] == "tool" and following.get("role") == "assistant":
            yield Moment(end, following.get("needs", ()))
