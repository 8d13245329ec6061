"""The turns on which statecard failed, as the report shows them, with every sensitive value masked."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from statecard.card.mask import Mask, named_values
from statecard.card.render import as_dict
from statecard.card.state import Json, Value
from statecard.dialogues import Dialogue
from statecard.evaluate.meter import words_of
from statecard.evaluate.moments import Moment, updates_of
from statecard.extract.values.recogniser import Recogniser
from statecard.history import Message
from statecard.prepared import Prepared

if TYPE_CHECKING:
    from statecard.schema.model import Domain

_PER_DIALOGUE = 5
"""Of each kind, so that one long dialogue does not fill the report."""
_CONTEXT, _PROMPT, _LENGTH = 4, 60, 6000


@dataclass(frozen=True, slots=True)
class Fault:
    kind: str
    subject: str = ""
    expected: Json = None
    found: Json = None

    def sides(self) -> list[tuple[str, Json]]:
        return [("expected", self.expected), ("found", self.found)]


class Casebook:
    """Collects one dialogue's failures. A value may be found sensitive late, so they are masked at the end."""

    def __init__(self, dialogue: Dialogue, domains: Sequence[Domain]) -> None:
        self._dialogue, self._domains = dialogue, {domain.name: domain for domain in domains}
        self._sensitive = {name for domain in domains for name, entity in domain.entities.items() if entity.sensitive}
        self._failures: list[tuple[Moment, Prepared, list[Fault]]] = []
        self._secrets: list[tuple[str, Json]] = []
        self._kinds: Counter[str] = Counter()
        self._standing: list[Fault] = []

    def note(self, moment: Moment, prepared: Prepared, faults: Sequence[Fault]) -> None:
        """A fault that lasts from turn to turn is one failure."""
        held = ((name, value) for name, value in named_values(prepared.card) if name in self._sensitive)
        self._secrets += [(name, spelling) for name, value in held for spelling in (value.value, value.text)]
        new = [fault for fault in faults if fault not in self._standing]
        if moment.labelled:
            self._standing = list(faults)
        if kinds := {fault.kind for fault in new if self._kinds[fault.kind] < _PER_DIALOGUE}:
            self._kinds.update(kinds)
            self._failures.append((moment, prepared, new))

    def cases(self) -> list[dict[str, Json]]:
        if not self._failures:
            return []
        secrets = [*self._secrets, *self._said()] if self._sensitive else []
        # Tools often write Chinese with escapes, so each value is masked in that spelling too.
        values = [(name, Value(value, json.dumps(value).strip('"'), 1)) for name, value in secrets]
        mask = Mask(self._domains, found=values)
        return [self._case(mask, *failure) for failure in self._failures]

    def _said(self) -> Iterator[tuple[str, Json]]:
        """A failure is often a value that the card missed, so the labels, recognisers and tools are asked too."""
        guarded = [domain for domain in self._domains.values() if self._sensitive & domain.entities.keys()]
        recogniser = Recogniser(guarded)
        for message in [*self._dialogue["messages"], *self._dialogue.get("probes", ())]:
            for (_, name), spellings in updates_of(message).items():
                yield from ((name, spelling) for spelling in spellings or ())
            text = words_of(message)
            for domain in guarded:
                for name, hits in recogniser.find(text, None, domain.name).items():
                    yield from ((name, text[hit.start : hit.end]) for hit in hits)
            arguments = [call.get("function", {}).get("arguments") for call in message.get("tool_calls") or ()]
            for data in [text, *arguments]:
                with suppress(TypeError, ValueError, RecursionError):
                    yield from self._fields(json.loads(data), "")

    def _fields(self, data: Json, under: str) -> Iterator[tuple[str, Json]]:
        """The plain values at any depth under a sensitive entity's name."""
        if isinstance(data, dict):
            for name, value in data.items():
                yield from self._fields(value, name if name in self._sensitive else under)
        elif isinstance(data, list):
            for value in data:
                yield from self._fields(value, under)
        elif under and data is not None:
            yield under, data

    def _case(self, mask: Mask, moment: Moment, prepared: Prepared, faults: list[Fault]) -> dict[str, Json]:
        state = {".".join(key): fact.spellings[0] for key, fact in moment.state.items()}
        intent = {"intent": moment.labelled["intent"]} if moment.labelled and "intent" in moment.labelled else {}
        needs = {"needs": moment.needs} if moment.needs else {}
        return {
            "dialogue": mask.text(str(self._dialogue["id"])),
            "place": "probe" if moment.probe else f"message {moment.end}",
            "faults": [
                {"kind": fault.kind, "subject": fault.subject}
                | {side: mask.data(value, fault.subject) for side, value in fault.sides() if value is not None}
                for fault in faults
            ],
            "turn": _shown(moment.history(self._dialogue["messages"])[-_CONTEXT:], mask),
            "label": mask.data(intent | state | needs),
            "card": mask.data(as_dict(prepared.card)),
            "confident": not prepared.fallback,
            "why": mask.text(prepared.explain()),
            "prompt": _shown(prepared.messages[-_PROMPT:], mask),
            "earlier": max(len(prepared.messages) - _PROMPT, 0),
        }


def _shown(messages: Sequence[Message], mask: Mask) -> list[Mapping[str, str]]:
    texts = [mask.text(words_of(message).strip()) for message in messages]
    return [
        {"role": message["role"], "text": text[:_LENGTH] + "…" * (len(text) > _LENGTH)}
        for message, text in zip(messages, texts, strict=True)
    ]
