"""Fetches models from the Hugging Face hub's cache or the hub, and fails quickly where they cannot be had."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from statecard.errors import SetupError

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

_PROBE_SECONDS = 8


def download(repository: str, file: str) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(repository, file), str):
        return Path(cached)
    with _explained(repository):
        # A download retries for minutes where there is no network. This asks once.
        get_hf_file_metadata(hf_hub_url(repository, file), timeout=_PROBE_SECONDS)
        return Path(hf_hub_download(repository, file))


def load_trainable(name: str) -> SentenceTransformer:
    """A sentence-transformers model from a folder or the hub, with its PyTorch weights."""
    # Whatever is loaded is exported later, and neither transformers nor the exporter would name a missing package.
    import onnx  # noqa: F401
    import torch  # noqa: F401
    from sentence_transformers import SentenceTransformer

    if not Path(name).is_dir():
        download(name, "config.json")
    with _explained(name):
        try:
            return SentenceTransformer(name, device="cpu", local_files_only=True)
        except OSError:
            return SentenceTransformer(name, device="cpu")


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        raise SetupError(
            f"the embedding model could not be downloaded or opened ({type(error).__name__})",
            place=name,
            fix=f"Check the name and the network. To work offline, run `hf download {name} --local-dir DIR` on another "
            "machine, copy DIR here, and set STATECARD_ENCODER_EN=DIR (STATECARD_ENCODER_ZH for Chinese).",
        ) from error
