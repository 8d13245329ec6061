"""What `prepare` returns: the prompt, the card, and the account of both."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from statecard.card.mask import Mask
from statecard.card.reading import Reading, Update
from statecard.card.recap import recap
from statecard.card.render import as_dict, to_json
from statecard.card.state import Card, Json
from statecard.extract.cues import asks_to_reset
from statecard.history import Message, Turn
from statecard.prompt.result import Prompt

if TYPE_CHECKING:
    from statecard.schema.model import Domain


@dataclass(frozen=True, slots=True, repr=False)
class Prepared:
    prompt: Prompt
    card: Card
    """The card after the last message. It is shared with the pipeline's cache: read it, and never change it."""
    asked: Turn | None
    """The newest user message."""
    domains: Mapping[str, Domain]
    reply: Json = None
    """In a session, the stored reply to a repeated request or a cached answer. Send it, and skip the model."""
    cached: bool = False
    """Whether `reply` is from the answer cache. It has been recorded already."""
    trace_id: str | None = None
    """In a session, the id of the last stored message of this call, which `forget` hands to downstream erasers."""
    version: Mapping[str, int] = field(default_factory=dict)
    """In a session, the version vector of `card`."""

    @property
    def reading(self) -> Reading | None:
        """Of the newest user message. None where there is none, or no schema has anything to fill."""
        return self.asked.reading if self.asked else None

    @property
    def reset_requested(self) -> bool:
        """Whether the user asks to start over. Acting on that is the application's choice."""
        return bool(self.asked and asks_to_reset(self.asked.text))

    @property
    def messages(self) -> list[Message]:
        """Ready to send, and the caller's to change."""
        return self.prompt.messages

    @property
    def confidence(self) -> float:
        """The chance that the card took in the newest user message rightly and wholly."""
        return self.reading.confidence if self.reading else 0.0

    @property
    def confidence_right(self) -> float:
        """The chance that the intent and the values are right."""
        return self.reading.right if self.reading else 0.0

    @property
    def fallback(self) -> bool:
        """Whether the newest user message must live on as raw text."""
        return self.reading.fallback if self.reading else True

    @property
    def failures(self) -> tuple[str, ...]:
        """Optional steps that failed, by name."""
        return (*(self.reading.failures if self.reading else ()), *self.prompt.failures)

    @property
    def tokens_before(self) -> int:
        return self.prompt.tokens_before

    @property
    def tokens_after(self) -> int:
        return self.prompt.tokens_after

    @property
    def estimated(self) -> bool:
        return self.prompt.estimated

    @property
    def over_budget(self) -> bool:
        return self.prompt.over_budget

    @property
    def needs_confirmation(self) -> str | None:
        return self.prompt.needs_confirmation

    @property
    def output_budget(self) -> int | None:
        return self.prompt.output_budget

    def recap(self) -> str:
        """The card in plain language, for the user to confirm."""
        return recap(self.card, self.domains)

    def explain(self) -> str:
        """What was read, kept and left out, and why. Sensitive values are masked."""
        mask = Mask(self.domains, self.card, self.reading)
        lines = list(describe(self.reading, mask)) if self.reading else []
        if card := as_dict(self.card):
            lines.append(f"Card: {to_json(mask.data(card))}")
        if self.failures:
            lines.append(f"Failed: {', '.join(self.failures)}")
        return "\n".join([*lines, mask.text(self.prompt.explain())])

    def __repr__(self) -> str:
        """Holds no text of the user's, since reprs end up in logs."""
        task = self.card.intent and f"{self.card.domain}.{self.card.intent}"
        return (
            f"Prepared(intent={task!r}, confidence={self.confidence:.2f}, fallback={self.fallback}, "
            f"messages={len(self.messages)}, tokens={self.tokens_before}->{self.tokens_after})"
        )


def describe(reading: Reading, mask: Mask) -> Iterator[str]:
    """One reading, a line at a time."""
    yield f"Intent: {reading.domain}.{reading.intent}" if reading.intent else "Intent: none"
    if reading.candidates and (reading.fallback or not reading.intent):
        yield "  candidates: " + ", ".join(f"{c.domain}.{c.intent} {c.score:.2f}" for c in reading.candidates)
    yield from (_describe_update(update, mask) for update in reading.updates)
    yield f"Confidence: {reading.confidence:.2f} (right {reading.right:.2f}, whole {reading.whole:.2f})"
    if reading.fallback:
        yield mask.text("Fallback to raw text: " + ("; ".join(reading.reasons) or "the reading is unsure"))


def _describe_update(update: Update, mask: Mask) -> str:
    line = f"  {update.op} {update.domain}.{update.entity}" + (f" (theirs: {update.owner})" if update.owner else "")
    if value := update.value:
        shown, words = (to_json(mask.data(part, update.entity)) for part in (value.value, value.text))
        line += f" = {shown}" + (f" from {words}" if words != shown else "")
        line += f" ({value.source}, {value.confidence:.2f})"
    return line if update.sure else f"{line}, only a guess"
