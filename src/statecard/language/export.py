"""Turns a PyTorch model into int8 ONNX files that load without PyTorch."""

from __future__ import annotations

import json
import logging
import re
import tempfile
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

from statecard.errors import SetupError
from statecard.language.script import HAN

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

MODEL_FILE, TOKENIZER_FILE = "encoder.onnx", "tokenizer.json"

_OTHER_SCRIPT = re.compile(rf"[^\W\d_A-Za-zÀ-ÿ{HAN}]")


def quantize(source: Path, target: Path, operators: list[str] | None = None) -> None:
    """Write an ONNX model again with int8 weights for these operators; by default for all, embedding tables too."""
    from onnxruntime.quantization import QuantType, quantize_dynamic

    # The quantizer logs advice through the root logger, which would give an application that has no handler one.
    logging.root.addHandler(silence := logging.NullHandler())
    try:
        # Seven bits keep products from saturating on x86 without VNNI; a scale for each channel makes up the loss.
        quantize_dynamic(source, target, operators, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True)
    finally:
        logging.root.removeHandler(silence)


def export_encoder(model: SentenceTransformer, folder: Path) -> None:
    """Write the model, pooling and all, for `load_encoder`. No reader sees a partial file. The model is used up."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as name:
            scratch = Path(name)
            (scratch / TOKENIZER_FILE).write_text(json.dumps(_cut_vocabulary(model)), encoding="utf-8")
            _trace(model, scratch / "float.onnx")
            quantize(scratch / "float.onnx", scratch / MODEL_FILE)
            for file in (TOKENIZER_FILE, MODEL_FILE):
                (scratch / file).replace(folder / file)
    except OSError as error:
        fix = "Make the folder writable, or move the cache with STATECARD_CACHE=DIR."
        raise SetupError(f"cannot write the embedding model ({error.strerror})", place=str(folder), fix=fix) from error


def _cut_vocabulary(model: SentenceTransformer) -> Any:
    """Return the tokenizer's description, after dropping a multilingual model's pieces of words in other scripts.

    Single letters stay, so any text can still be spelt, and English and Chinese are tokenized exactly as before.
    """
    import torch

    description = json.loads(model.tokenizer.backend_tokenizer.to_str())
    if description["model"]["type"] != "Unigram":
        return description
    pieces = description["model"]["vocab"]
    kept = [old for old, (piece, _) in enumerate(pieces) if len(piece) == 1 or not _OTHER_SCRIPT.search(piece)]
    description["model"]["vocab"] = [pieces[old] for old in kept]
    # The special tokens that the tokenizer inserts come first, so only their own list has ids to correct.
    for token in description["added_tokens"]:
        token["id"] = kept.index(token["id"])
    network = model[0].auto_model
    network.set_input_embeddings(torch.nn.Embedding.from_pretrained(network.get_input_embeddings().weight[kept]))
    return description


def _trace(model: SentenceTransformer, target: Path) -> None:
    import torch

    class OneText(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
            output = self.model({"input_ids": ids, "attention_mask": torch.ones_like(ids)})
            return output["token_embeddings"], output["sentence_embedding"]

    model[0].auto_model.set_attn_implementation("eager")
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            OneText().eval(),
            (torch.arange(5, 13).unsqueeze(0),),
            str(target),
            input_names=["input_ids"],
            dynamic_axes={"input_ids": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
