"""Collects tokens, flags and links, and turns them into the network's arrays."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from statecard.extract.reader.scene import Inputs, Passage
from statecard.extract.reader.signals import FLAGS, LIKENESSES, Link
from statecard.extract.reader.vocabulary import Floats

TEXT_POSITION = 12
"""Where the text starts. Each part of the schema counts from 1, so their order makes no difference."""

_SHIFTS = np.arange(FLAGS)


class Canvas:
    """The text comes first, then groups of schema tokens."""

    def __init__(self, text: Floats) -> None:
        self._text = len(text)
        self._vectors = [text]
        self.flags = [0] * self._text
        self._positions = [0, *range(TEXT_POSITION, TEXT_POSITION + self._text - 1)]
        self._groups = [-1] * self._text
        self._domains = [-1] * self._text
        self._pairs: list[tuple[int, int, Link]] = []

    def group(self, vectors: Floats, flags: Sequence[int], domain: int) -> int:
        """Add tokens that belong together, and return the place of the first."""
        first = len(self.flags)
        self._add(vectors, flags, range(1, len(flags) + 1), first, domain)
        return first

    def attach(self, vectors: Floats, flags: Sequence[int], group: int) -> range:
        """Add unordered tokens to a group."""
        first = len(self.flags)
        self._add(vectors, flags, [TEXT_POSITION - 2] * len(flags), group, self._domains[group])
        return range(first, len(self.flags))

    def link(self, token: int, others: Iterable[int], link: Link) -> None:
        self._pairs.extend((token, other, link) for other in others)

    def inputs(self, said: Passage, asked: Passage) -> Inputs:
        vectors = np.concatenate(self._vectors)
        features = np.zeros((len(vectors), FLAGS + LIKENESSES), np.float32)
        features[:, :FLAGS] = np.array(self.flags)[:, None] >> _SHIFTS & 1
        text, units = self._text, unit(vectors)
        likeness = units[text:] @ units[:text].T
        for column, tokens in enumerate((said.tokens, asked.tokens), FLAGS):
            features[text:, column] = likeness[:, tokens.start : tokens.stop].max(axis=1, initial=0)
        features[:text, -1] = likeness.max(axis=0, initial=0)
        return Inputs(vectors, features, np.array(self._positions), self._links())

    def _add(self, vectors: Floats, flags: Sequence[int], positions: Iterable[int], group: int, domain: int) -> None:
        self._vectors.append(vectors)
        self.flags.extend(flags)
        self._positions.extend(positions)
        self._groups.extend([group] * len(flags))
        self._domains.extend([domain] * len(flags))

    def _links(self) -> np.ndarray:
        text, size = self._text, len(self.flags)
        groups, domains = np.array(self._groups[text:]), np.array(self._domains[text:])
        heads = groups == np.arange(text, size)
        links = np.zeros((size, size), np.int64)
        between_heads = np.where(domains[:, None] == domains, Link.DOMAIN, Link.NONE)
        across = np.where(heads[:, None] & heads, between_heads, Link.APART)
        links[text:, text:] = np.where(groups[:, None] == groups, Link.GROUP, across)
        if self._pairs:
            rows, columns, kinds = np.array(self._pairs).T
            links[rows, columns] = links[columns, rows] = kinds
        return links


def unit(vectors: Floats) -> Floats:
    units: Floats = vectors / (np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None] + 1e-9)
    return units
