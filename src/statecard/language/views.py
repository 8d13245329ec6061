"""Three views of a text from one run of the encoder, and the kernel that compares texts by them.

A sentence vector mostly says what a text is about, so "is milk on my list" and "put milk on my list" nearly share one.
The other two views keep what is asked.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable
from importlib.resources import files

import numpy as np

from statecard.language.encoder import Encoder, Vectors, unit

DETAILS_WEIGHT = 0.6
_DIRECTIONS = 1024


class Views:
    """Describes a text by one row: its topic, its opening and its details, side by side, each at length 1."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        width = encoder.tokens("").shape[1]
        self._directions = _random_directions(width)
        self.topic = slice(0, encoder.dimensions)
        self.opening = slice(self.topic.stop, self.topic.stop + width)
        self.details = slice(self.opening.stop, None)

    def of(self, text: str) -> Vectors:
        tokens = self._encoder.tokens(text)
        mean = tokens.mean(axis=0)
        opening = 0.8 ** np.arange(len(tokens) - 1, dtype=np.float32) @ unit(tokens[1:] - 0.3 * mean)
        # How far any one token stands out along each direction: texts agree where they have like words in like roles.
        along = unit(tokens - mean) @ self._directions
        details = np.maximum(np.concatenate([along.max(axis=0), -along.min(axis=0)]) - 1, 0)
        return np.concatenate([self._encoder.embed(text), unit(opening), unit(details)])

    def of_many(self, texts: Iterable[str]) -> Vectors:
        return np.array([self.of(text) for text in texts])

    def centred(self, rows: Vectors, centre: Vectors) -> Vectors:
        """Take away what all sentences share, which puts the cosines of different encoders on one scale."""
        moved = rows - centre
        return np.concatenate([unit(moved[..., view]) for view in (self.topic, self.opening, self.details)], axis=-1)


def closeness(topic_cosines: Vectors, opening_cosines: Vectors) -> Vectors:
    """The curved part of the kernel. The details' part is linear: `DETAILS_WEIGHT` times their cosine."""
    kernel: Vectors = 0.5 * np.exp(2.5 * (topic_cosines - 1)) + 0.7 * np.exp(2.5 * (opening_cosines - 1))
    return kernel


def background(languages: Iterable[str]) -> list[str]:
    """Small talk, noise and questions about the world: what a user may say that is no task."""
    folder = files("statecard.language") / "background"
    return [
        line for name in sorted({"en", *languages}) for line in (folder / f"{name}.txt").read_text("utf-8").splitlines()
    ]


@functools.cache
def _random_directions(width: int) -> Vectors:
    # The legacy generator is the one whose stream numpy promises never to change.
    return np.random.RandomState(0).standard_normal((width, _DIRECTIONS)).astype(np.float32)
