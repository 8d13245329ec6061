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

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

Vectors = NDArray[np.float32]

MAX_TOKENS = 128
# Cutting first spares the tokenizer a huge text, and bounds the size of a cache key.
_MAX_CHARACTERS = 8 * MAX_TOKENS
_CACHED_TEXTS = 8192


class Encoder:
    """Turns the first `MAX_TOKENS` tokens of a text into a unit vector. Safe across threads."""

    def __init__(self, session: InferenceSession, tokenizer: Tokenizer) -> None:
        self._session, self._tokenizer = session, tokenizer
        self._inputs = [node.name for node in session.get_inputs()]
        self._cached = functools.lru_cache(_CACHED_TEXTS)(self._run)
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
        return self._cached(text[:_MAX_CHARACTERS])

    def embed_many(self, texts: Iterable[str]) -> Vectors:
        """One row for each text, equal to its `embed`."""
        # An int8 model scales its activations over the whole batch, so a text's neighbours would change its vector.
        return np.array([self.embed(text) for text in texts], dtype=np.float32).reshape(-1, self.dimensions)

    def _run(self, text: str) -> Vectors:
        # JSON can carry half of a surrogate pair, which the tokenizer refuses.
        ids = np.array([self._tokenizer.encode(text.encode(errors="ignore").decode()).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        # Our exports hold their own pooling and give one row; the ready-made English model gives one for each token.
        vector: Vectors = output.reshape(-1, output.shape[-1]).sum(axis=0)
        vector /= np.linalg.norm(vector)
        vector.flags.writeable = False
        return vector


_loading = threading.Lock()
_open = functools.lru_cache(8)(Encoder.from_files)


def load_encoder(name_or_folder: str | Path) -> Encoder:
    """The process's one encoder for a sentence-transformers model on the hub or in a folder, or for our export of one."""
    with _loading:
        return _open(locate(str(name_or_folder)))


def default_encoder(language: str) -> Encoder:
    """The encoder for `en` or `zh`. The Chinese one reads English too. Keep it: each call looks at the disk."""
    return load_encoder(default_model(language))
