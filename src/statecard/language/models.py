"""Where an embedding model's files are: in a folder, in the hub's cache, or exported once into ours."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from statecard.errors import SetupError

DEFAULT_MODELS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "zh": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
_READY_MADE = {DEFAULT_MODELS["en"]: "Xenova/all-MiniLM-L6-v2"}
_EXPORT_VERSION = 1


@dataclass(frozen=True, slots=True)
class ModelFiles:
    model: Path
    tokenizer: Path

    @classmethod
    def inside(cls, folder: Path) -> ModelFiles:
        return cls(folder / "encoder.onnx", folder / "tokenizer.json")

    def exist(self) -> bool:
        return self.model.is_file() and self.tokenizer.is_file()


def default_model(language: str) -> str:
    return os.environ.get(f"STATECARD_ENCODER_{language.upper()}") or DEFAULT_MODELS[language]


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("STATECARD_CACHE") or user_cache_path("statecard"))


def locate(name: str) -> ModelFiles:
    if (files := ModelFiles.inside(Path(name))).exist():
        return files
    if repository := _READY_MADE.get(name):
        return ModelFiles(_download(repository, "onnx/model_quantized.onnx"), _download(repository, "tokenizer.json"))
    folder = cache_folder() / "encoders" / re.sub(r"\W+", "-", name)
    if not (files := ModelFiles.inside(folder)).exist():
        from statecard.language.export import export_encoder, load_trainable

        export_encoder(load_trainable(name), folder)
    return files


def _download(repository: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(repository, file)
    return Path(cached if isinstance(cached, str) else hf_hub_download(repository, file))
