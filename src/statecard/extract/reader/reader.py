"""Runs the trained network."""

from __future__ import annotations

from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from statecard.errors import SetupError
from statecard.extract.reader.scene import Scene
from statecard.extract.reader.vocabulary import Floats, Pieces, Vocabulary
from statecard.language.onnx import open_session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

NETWORK_FILE = "network.onnx"
SHIPPED = Path(__file__).with_name("weights")

WINDOW = 72
"""The most pieces of the user's message in one pass."""
OVERLAP = 20


class Reader:
    def __init__(self, vocabulary: Vocabulary, session: InferenceSession) -> None:
        self.vocabulary, self._session = vocabulary, session

    @staticmethod
    def from_folder(folder: Path) -> Reader:
        """One reader a process for each state of a folder."""
        if not (folder / NETWORK_FILE).is_file():
            raise SetupError("no reader is here", place=str(folder), fix="Name a folder that `statecard fit` wrote.")
        return _open(folder.resolve(), (folder / NETWORK_FILE).stat().st_mtime_ns)

    def logits(self, scene: Scene) -> tuple[Floats, Floats]:
        """Marks by token, and pointers by kind, token and place."""
        inputs = {part.name: getattr(scene.inputs, part.name)[None] for part in fields(scene.inputs)}
        marks, pointers = self._session.run(None, inputs)
        return marks[0], pointers[0]


@cache
def _open(folder: Path, _version: int) -> Reader:
    return Reader(Vocabulary.from_folder(folder), open_session(folder / NETWORK_FILE))


def windows(text: str, words: Pieces) -> list[Pieces]:
    """A long message in parts that end with a sentence where they can, and otherwise overlap."""
    parts, start = [], 0
    while len(words) - start > WINDOW:
        ends = [at + 1 for at in range(start + WINDOW // 2, start + WINDOW) if _ends_sentence(text, words.spans[at][1])]
        parts.append(words[start : ends[-1] if ends else start + WINDOW])
        start = ends[-1] if ends else start + WINDOW - OVERLAP
    return [*parts, words[start:]]


def _ends_sentence(text: str, end: int) -> bool:
    return text[end - 1] in "。！？" or text[end : end + 1] == "\n" or text[end - 1 : end + 1] in (". ", "! ", "? ")
