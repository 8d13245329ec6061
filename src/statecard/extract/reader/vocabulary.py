"""Text to word pieces and their vectors. The table stays outside the network, so that a phrase can be one token."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Floats: TypeAlias = NDArray[np.float32]

TOKENIZER_FILE, TABLE_FILE, SCALES_FILE = "tokenizer.json", "pieces.npy", "scales.npy"
OPENER, SEPARATOR = -2, -1
"""The rows of the two tokens that frame the text."""

_WORD_BREAK = re.compile(r"[_\-.]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)")


@dataclass(frozen=True, slots=True)
class Pieces:
    ids: list[int]
    spans: list[tuple[int, int]]

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, part: slice) -> Pieces:
        return Pieces(self.ids[part], self.spans[part])

    def __add__(self, other: Pieces) -> Pieces:
        return Pieces(self.ids + other.ids, self.spans + other.spans)


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, table: NDArray[np.int8], scales: Floats) -> None:
        tokenizer.encode_special_tokens = True  # a typed "[SEP]" stays text
        self._tokenizer, self._table, self._scales = tokenizer, table, scales
        self._typical_length = float(np.median(np.linalg.norm(self.vectors(range(0, len(table), 100)), axis=1)))

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        return cls(tokenizer, np.load(folder / TABLE_FILE), np.load(folder / SCALES_FILE))

    def save(self, folder: Path) -> None:
        self._tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
        np.save(folder / TABLE_FILE, self._table)
        np.save(folder / SCALES_FILE, self._scales)

    def split(self, text: str) -> Pieces:
        """The pieces of `text`, with their places in it."""
        encoding = self._tokenizer.encode(text.encode(errors="replace").decode(), add_special_tokens=False)
        ids, spans, offsets = [], [], encoding.offsets
        for piece, token, (start, end) in zip(encoding.ids, encoding.tokens, offsets, strict=True):
            # SentencePiece counts a space with the word after it, or makes it a piece of its own.
            if token != "▁":
                ids.append(piece)
                spans.append((start + (end - start > 1 and text[start].isspace()), end))
        return Pieces(ids, spans)

    def name(self, name: str) -> list[int]:
        """The pieces of an identifier such as `order_id` or `FindFlights`, read as words."""
        return self.split(_WORD_BREAK.sub(" ", name).lower()).ids

    def vectors(self, ids: Iterable[int]) -> Floats:
        rows = np.fromiter(ids, np.intp)
        return self._table[rows] * self._scales[rows, None]

    def blend(self, ids: Iterable[int]) -> Floats:
        """One vector for a bag of pieces. Rare pieces have longer vectors, and count for more."""
        vectors = self.vectors(dict.fromkeys(ids))
        total = np.linalg.norm(vectors, axis=1) ** 2 @ vectors
        blended: Floats = total * (self._typical_length / (np.linalg.norm(total) + 1e-9))
        return blended
