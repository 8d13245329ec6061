"""Where an embedding model's files are: in a folder, in the hub's cache, or exported once into ours."""

from __future__ import annotations

import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

from statecard.errors import SetupError, needs_extra
from statecard.language.cache import cache_folder
from statecard.language.export import MODEL_FILE, TOKENIZER_FILE, export_encoder
from statecard.language.hub import download, load_trainable

DEFAULT_MODELS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "zh": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
_READY_MADE = {DEFAULT_MODELS["en"]: "Xenova/all-MiniLM-L6-v2"}
_READY_FILE = "onnx/model_quantized.onnx"
_HUB_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*")
_EXPORT_VERSION = 2


@dataclass(frozen=True, slots=True)
class ModelFiles:
    model: Path
    tokenizer: Path
    modified: int  # tells a model from the one that was in the same folder before it


def default_model(language: str) -> str:
    """The name or folder of the embedding model for `en` or `zh`."""
    return os.environ.get(f"STATECARD_ENCODER_{language.upper()}") or DEFAULT_MODELS[language]


def locate(name: str) -> ModelFiles:
    """Find a model's files, downloading or exporting them the first time. After that, the network is never used."""
    if files := _files_in(Path(name)):
        return files
    if not Path(name).is_dir():
        if not _HUB_NAME.fullmatch(name):
            fix = "Give the folder of a model, or its name on the Hugging Face hub."
            raise SetupError("there is no such folder", place=name, fix=fix)
        name = name if "/" in name else f"sentence-transformers/{name}"
    if repository := _READY_MADE.get(name):
        return ModelFiles(download(repository, _READY_FILE), download(repository, TOKENIZER_FILE), 0)
    folder = _export_folder(name)
    while not (files := _files_in(folder)):
        with needs_extra("zh", f"the first use of the embedding model {name}"):
            export_encoder(load_trainable(name), folder)
    return files


def _files_in(folder: Path) -> ModelFiles | None:
    """Our export, or a copy of the ready-made English model."""
    # A sentence-transformers folder may hold an ONNX file too, but without its pooling.
    model = folder / (
        MODEL_FILE if (folder / MODEL_FILE).exists() or (folder / "modules.json").exists() else _READY_FILE
    )
    tokenizer = folder / TOKENIZER_FILE
    if model.is_file() and tokenizer.is_file():
        return ModelFiles(model.resolve(), tokenizer.resolve(), model.stat().st_mtime_ns)
    return None


def _export_folder(name: str) -> Path:
    source = Path(name)
    contents = sorted((str(file), file.stat().st_mtime_ns) for file in source.resolve().glob("*"))
    key = hashlib.sha256(repr((_EXPORT_VERSION, name, contents)).encode()).hexdigest()[:12]
    return cache_folder() / "encoders" / f"{source.name}-{key}"
