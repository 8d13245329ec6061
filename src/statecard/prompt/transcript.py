"""What is remembered about a history between calls, so that each turn is measured, cut and embedded once."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from cachetools import LRUCache

from statecard.history import Message, Turn
from statecard.messages import size_of, text_of
from statecard.prompt.settings import Settings
from statecard.prompt.tokens import MESSAGE_OVERHEAD, counter_for
from statecard.trim.compact import compact

if TYPE_CHECKING:
    from statecard.schema.model import Domain
    from statecard.trim.ledger import Ledger
    from statecard.trim.recall import Search

_CAPACITY = 32_000_000
_BYTES_PER_TOKEN = 150  # of a history that has been cut into pieces and embedded


@dataclass(frozen=True, slots=True)
class Form:
    """A turn as it is sent."""

    message: Message
    tokens: int
    tokens_given: int

    @property
    def size(self) -> int:
        return size_of(self.message) + _BYTES_PER_TOKEN * self.tokens_given


class Transcript:
    """The turns before the newest user message. One call at a time holds it."""

    def __init__(self, settings: Settings, domains: Sequence[Domain]) -> None:
        self.forms: list[Form] = []
        self.ends = [0]
        """The tokens before each turn, and then those of all."""
        self.tokens_given = self.size = 0
        self.memo: dict[str, Any] = {}
        """The latest result of each stage, after the arguments that gave it."""
        self._settings, self._domains = settings, domains
        self._cut: tuple[Ledger, Search] | None = None

    def append(self, form: Form) -> None:
        self.forms.append(form)
        self.ends.append(self.ends[-1] + form.tokens)
        self.tokens_given += form.tokens_given
        self.size += form.size

    def cut(self, turns: Sequence[Turn], end: int) -> tuple[Ledger, Search]:
        """The pieces and the index of exactly the turns before `end`."""
        from statecard.trim.ledger import Ledger
        from statecard.trim.recall import Search

        if self._cut is None or len(self._cut[0]) > end:
            ledger = Ledger(counter_for(self._settings.token_model).text, self._domains, folds=self._settings.has_card)
            self._cut = ledger, Search(ledger)
        for index in range(len(self._cut[0]), end):
            self._cut[0].add(turns[index])
        return self._cut


class Transcripts:
    """A bounded cache, by the key of the last turn. It changes the speed and never the result."""

    def __init__(self, settings: Settings, domains: Sequence[Domain]) -> None:
        self._settings, self._domains = settings, domains
        self._lock = threading.Lock()
        self._held: LRUCache[bytes, Transcript] = LRUCache(_CAPACITY, _weight)
        self._forms: LRUCache[Hashable, Form] = LRUCache(_CAPACITY, _weight)

    @contextmanager
    def open(self, turns: Sequence[Turn], end: int) -> Iterator[Transcript]:
        """The transcript of the turns before `end`. It leaves the cache meanwhile, so no other thread can see it."""
        with self._lock:
            key = next((key for at in reversed(range(end)) if (key := turns[at].key) in self._held), None)
            transcript = self._held.pop(key) if key else Transcript(self._settings, self._domains)
        for index in range(len(transcript.forms), end):
            transcript.append(self.form(turns[index]))
        yield transcript
        if end:
            with self._lock:
                self._held[turns[end - 1].key] = transcript

    def form(self, turn: Turn) -> Form:
        """The turn as it is sent when nothing is cut."""
        return self._cached(turn.key, lambda: self._shortest(turn))

    def tokens(self, message: Message) -> int:
        """Of a message of text that is no turn, but comes again on the next call."""
        return self._cached(text_of(message), lambda: self._measure(message)).tokens

    def thinned(self, turn: Turn, limit: int, request: str) -> Form:
        """A tool result in at most `limit` tokens. `request` is the user message before it."""
        from statecard.trim.thin import thin

        def make() -> Form:
            text = thin(turn.text, limit - MESSAGE_OVERHEAD - 1, request, counter_for(self._settings.token_model).text)
            parts = turn.message["content"]
            files = [part for part in parts if "text" not in part] if isinstance(parts, list) else []
            return self._measure(
                {**turn.message, "content": [{"type": "text", "text": text}, *files] if files else text}
            )

        return self._cached((turn.key, limit), make)

    def _shortest(self, turn: Turn) -> Form:
        given, settings = self._measure(turn.message), self._settings
        if turn.role == "tool" and settings.compact_tools and settings.method == "statecard":
            short = self._measure(_compacted(turn.message))
            if short.tokens < given.tokens:
                return replace(short, tokens_given=given.tokens)
        return given

    def _measure(self, message: Message) -> Form:
        tokens = counter_for(self._settings.token_model).message(message)
        return Form(message, tokens, tokens)

    def _cached(self, key: Hashable, make: Callable[[], Form]) -> Form:
        with self._lock:
            form = self._forms.get(key)
        if form is None:
            form = make()
            with self._lock:
                self._forms[key] = form
        return form


def _compacted(message: Message) -> Message:
    if isinstance(content := message["content"], str):
        return {**message, "content": compact(content)}
    return {
        **message,
        "content": [{**part, "text": compact(part["text"])} if "text" in part else part for part in content],
    }


def _weight(held: Transcript | Form) -> int:
    # One huge history is still worth keeping: it is the one that would be slowest to read again.
    return min(held.size, _CAPACITY // 2)
