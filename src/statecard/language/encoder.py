"""Sentence embeddings from an int8 ONNX model, without PyTorch."""

from __future__ import annotations

import functools
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from statecard.language.models import ModelFiles, default_model, locate
from statecard.language.onnx import open_session
from statecard.volatile import text_cache

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

Vectors = NDArray[np.float32]

MAX_TOKENS = 128
# Cutting first spares the tokenizer a huge text, and bounds the size of a cache key.
_MAX_CHARACTERS = 8 * MAX_TOKENS
_CACHED_VECTORS = 8192
_CACHED_OUTPUTS = 32  # only so that `embed` and `tokens` of one message share a run


class Encoder:
    """Turns the first `MAX_TOKENS` tokens of a text into a unit vector. Safe across threads."""

    def __init__(self, session: InferenceSession, tokenizer: Tokenizer) -> None:
        self._session, self._tokenizer = session, tokenizer
        self._inputs = [node.name for node in session.get_inputs()]
        self._outputs = text_cache(_CACHED_OUTPUTS)(self._run)
        self._vector = text_cache(_CACHED_VECTORS)(self._pool)
        self.dimensions = len(self.embed(""))

    @classmethod
    def from_files(cls, files: ModelFiles) -> Encoder:
        from tokenizers import Tokenizer

        session = open_session(files.model)
        tokenizer = Tokenizer.from_file(str(files.tokenizer))
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return cls(session, tokenizer)

    def embed(self, text: str) -> Vectors:
        """The text's vector, which is shared between callers and so read-only."""
        return self._vector(text[:_MAX_CHARACTERS])

    def embed_many(self, texts: Iterable[str]) -> Vectors:
        """One row for each text, equal to its `embed`."""
        # An int8 model scales its activations over the whole batch, so a text's neighbours would change its vector.
        return np.array([self.embed(text) for text in texts], dtype=np.float32).reshape(-1, self.dimensions)

    def tokens(self, text: str) -> Vectors:
        """One row for each token in its context, the opening and closing marks included. Read-only too."""
        return self._outputs(text[:_MAX_CHARACTERS])[0]

    def _run(self, text: str) -> list[Vectors]:
        # JSON can carry half of a surrogate pair, which the tokenizer refuses.
        ids = np.array([self._tokenizer.encode(text.encode(errors="ignore").decode()).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        outputs = self._session.run(None, {name: feed[name] for name in self._inputs})
        return [_frozen(output.reshape(-1, output.shape[-1])) for output in outputs]

    def _pool(self, text: str) -> Vectors:
        # Our exports end with the one row that their own pooling gives. The ready-made English model has only tokens.
        return _frozen(unit(self._outputs(text)[-1].sum(axis=0)))


def unit(vectors: Vectors) -> Vectors:
    """A vector, or each row, at length 1. Zero stays zero."""
    scaled: Vectors = vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True) + 1e-12)
    return scaled


def _frozen(array: Vectors) -> Vectors:
    array.flags.writeable = False
    return array


_loading = threading.Lock()
_open = functools.lru_cache(8)(Encoder.from_files)


def load_encoder(name_or_folder: str | Path) -> Encoder:
    """The process's one encoder for a sentence-transformers model, by its name or folder, or for our export of one."""
    with _loading:
        return _open(locate(str(name_or_folder)))


def default_encoder(language: str) -> Encoder:
    """The encoder for `en` or `zh`. The Chinese one reads English too. Keep it: each call looks at the disk."""
    return load_encoder(default_model(language))
