"""The one place where onnxruntime is configured."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from statecard.errors import SetupError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


def open_session(path: Path) -> InferenceSession:
    """Open a model for short inputs from many threads."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # With one thread there is no pool to spin while idle, and a server gets its parallelism from its own threads.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # Both would keep memory for every input length ever seen.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.log_severity_level = 3
    try:
        # On a CPU, that fused operator is several times slower than the two that it replaces.
        return onnxruntime.InferenceSession(
            path, options, providers=["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )
    except Exception as error:  # onnxruntime's errors share no narrower base
        fix = "Delete its folder, then download, export or fit the model again."
        raise SetupError("the model is missing or damaged", place=str(path), fix=fix) from error
