"""Where a network's weights come from and go to: a pretrained encoder, or a reader's folder."""

from __future__ import annotations

import json
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from tokenizers import Tokenizer

from statecard.extract.reader.reader import NETWORK_FILE
from statecard.extract.reader.signals import FLAGS, LIKENESSES
from statecard.extract.reader.vocabulary import Vocabulary
from statecard.language.export import quantize
from statecard.train.network import POSITIONS, WIDTH, Network

_BERT_NAMES = {
    "merge": "attention.output.dense",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "first_norm": "attention.output.LayerNorm",
    "second_norm": "output.LayerNorm",
}


def from_pretrained(name: str, layers: int, keep: Callable[[str], bool] | None = None) -> tuple[Network, Vocabulary]:
    """Start from the first layers of a MiniLM. `keep` cuts a SentencePiece vocabulary."""
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    bert = load_file(hf_hub_download(name, "model.safetensors"))
    positions = bert["embeddings.position_embeddings.weight"][:POSITIONS]
    state = {"position_table": positions + bert["embeddings.token_type_embeddings.weight"][0]}
    for part in ("weight", "bias"):
        state[f"norm.{part}"] = bert[f"embeddings.LayerNorm.{part}"]
        for n in range(layers):
            found = {ours: bert[f"encoder.layer.{n}.{theirs}.{part}"] for ours, theirs in _BERT_NAMES.items()}
            found["attend"] = torch.cat(
                [bert[f"encoder.layer.{n}.attention.self.{p}.{part}"] for p in ("query", "key", "value")]
            )
            state |= {f"layers.{n}.{ours}.{part}": tensor.t() for ours, tensor in found.items()}
    network = Network(layers)
    network.load_state_dict(state, strict=False)
    description = json.loads(Path(hf_hub_download(name, "tokenizer.json")).read_bytes())
    return network, _vocabulary(description, bert["embeddings.word_embeddings.weight"].numpy(), keep)


def _vocabulary(description: dict[str, object], table: np.ndarray, keep: Callable[[str], bool] | None) -> Vocabulary:
    frame = Tokenizer.from_str(json.dumps(description | {"padding": None})).encode("").ids
    model: dict[str, list[tuple[str, float]]] = description["model"]  # type: ignore[assignment]
    rows = list(range(len(model["vocab"])))
    if keep:
        rows = [row for row in rows if row < 4 or keep(model["vocab"][row][0])]  # the first four are special
        model["vocab"] = [model["vocab"][row] for row in rows]
    bare = description | {"added_tokens": [], "post_processor": None, "padding": None, "truncation": None}
    table = table[rows + frame]
    scales = np.abs(table).max(axis=1) / 127 + 1e-12
    return Vocabulary(Tokenizer.from_str(json.dumps(bare)), np.round(table / scales[:, None]).astype(np.int8), scales)


def load(folder: Path) -> tuple[Network, Vocabulary]:
    """Read a saved reader back, its int8 weights widened, to train it further."""
    arrays = {array.name: numpy_helper.to_array(array) for array in onnx.load(folder / NETWORK_FILE).graph.initializer}
    network = Network(len({name.split(".")[1] for name in arrays if name.startswith("layers.")}))
    state = {}
    for name in network.state_dict():
        if name not in arrays:
            steps = arrays[f"{name}_quantized"].astype(np.float32) - arrays[f"{name}_zero_point"]
            arrays[name] = steps * arrays[f"{name}_scale"]
        state[name] = torch.tensor(arrays[name])
    network.load_state_dict(state)
    return network, Vocabulary.from_folder(folder)


def save(network: Network, vocabulary: Vocabulary, folder: Path) -> None:
    """Write what `Reader.from_folder` opens without PyTorch."""
    folder.mkdir(parents=True, exist_ok=True)
    vocabulary.save(folder)
    size = 8
    sample = {
        "vectors": torch.zeros(1, size, WIDTH),
        "features": torch.zeros(1, size, FLAGS + LIKENESSES),
        "positions": torch.zeros(1, size, dtype=torch.long),
        "links": torch.zeros(1, size, size, dtype=torch.long),
    }
    axes = {name: {1: "tokens"} for name in sample} | {"links": {1: "tokens", 2: "tokens"}}
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"), torch.no_grad():
        wide = Path(scratch) / NETWORK_FILE
        torch.onnx.export(
            network.eval(),
            tuple(sample.values()),
            str(wide),
            input_names=list(sample),
            output_names=["marks", "pointers"],
            dynamic_axes=axes,
            opset_version=17,
            do_constant_folding=False,
            dynamo=False,
        )
        quantize(wide, folder / NETWORK_FILE, operators=["MatMul"])
