import os
import shutil
import socket
import subprocess
import sys

import numpy as np
import pytest

from statecard.errors import SetupError
from statecard.language.cache import cached_arrays
from statecard.language.encoder import Encoder, default_encoder, load_encoder
from statecard.language.models import DEFAULT_MODELS, locate

TEXTS = ["where is my parcel", "has my order shipped yet", "the cat sat on the mat " * 500, "", "half a pair \ud83d"]


def run_without_hub(code, **environment):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        environment |= {"HF_ENDPOINT": f"http://127.0.0.1:{unused.getsockname()[1]}", "NO_PROXY": "127.0.0.1"}
        code = f"import sys; from statecard.language.encoder import default_encoder; {code}"
        return subprocess.run(
            [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
        )


def test_vectors_have_length_one_and_follow_meaning():
    vectors = default_encoder("en").embed_many(TEXTS)
    assert vectors.dtype == np.float32
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.3


def test_a_vector_is_the_same_alone_or_in_bulk():
    fresh = Encoder.from_files(locate(DEFAULT_MODELS["en"]))
    assert np.array_equal([fresh.embed(text) for text in TEXTS[::-1]][::-1], default_encoder("en").embed_many(TEXTS))
    assert fresh.embed_many([]).shape == (0, fresh.dimensions)


def test_one_encoder_is_shared_and_its_vectors_cannot_be_changed():
    assert default_encoder("en") is load_encoder("all-MiniLM-L6-v2")
    with pytest.raises(ValueError, match="read-only"):
        default_encoder("en").embed("hello")[0] = 0


def test_the_chinese_encoder_reads_both_languages():
    chinese, english, other = default_encoder("zh").embed_many(["我的包裹在哪里", "where is my parcel", "熊猫吃竹子"])
    assert chinese @ english > 0.7 > 0.3 > chinese @ other


def test_cached_models_need_no_network_and_no_pytorch():
    default_encoder("en"), default_encoder("zh")
    done = run_without_hub("default_encoder('en'); default_encoder('zh'); assert 'torch' not in sys.modules")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_failed_download_says_how_to_use_a_folder(tmp_path):
    done = run_without_hub("default_encoder('en')", HF_HUB_CACHE=str(tmp_path))
    assert "SetupError: Xenova/all-MiniLM-L6-v2" in done.stderr
    assert "STATECARD_ENCODER_EN=DIR" in done.stderr


def test_a_downloaded_copy_works_as_that_message_says(tmp_path, monkeypatch):
    expected = default_encoder("en").embed("hello")
    shutil.copytree(locate(DEFAULT_MODELS["en"]).tokenizer.parent, tmp_path / "copy")
    monkeypatch.setenv("STATECARD_ENCODER_EN", str(tmp_path / "copy"))
    assert np.array_equal(default_encoder("en").embed("hello"), expected)
    (tmp_path / "copy/onnx/model_quantized.onnx").write_text("cut short")
    with pytest.raises(SetupError, match="damaged"):
        default_encoder("en")
    with pytest.raises(SetupError, match="no such folder"):
        load_encoder(tmp_path / "absent")


def test_the_array_cache_is_reused_bounded_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("STATECARD_CACHE", str(tmp_path))
    assert cached_arrays("key", lambda: {"a": np.array(1)})["a"] == 1
    assert cached_arrays("key", lambda: {"a": np.array(2)})["a"] == 1
    file = tmp_path / "arrays/key.npz"
    file.write_bytes(file.read_bytes()[:40])
    assert cached_arrays("key", lambda: {"a": np.array(3)})["a"] == 3
    for key in range(60):
        cached_arrays(str(key), dict)
    assert len(list(file.parent.iterdir())) < 60
    monkeypatch.setenv("STATECARD_CACHE", str(next(file.parent.iterdir())))
    assert cached_arrays("key", lambda: {"a": np.array(4)})["a"] == 4
