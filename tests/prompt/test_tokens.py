import json
import subprocess
import sys
from pathlib import Path

import pytest
from prompt.chats import plain, user

from statecard.prompt.tokens import counter_for

DATA = sorted((Path(__file__).parents[2] / "data").glob("*.jsonl"))


def test_an_unknown_model_gets_the_estimate_and_says_so():
    prepared = plain(token_model="claude-sonnet").prepare([user("Hello")])
    assert prepared.estimated
    assert "(estimated)" in prepared.explain()


def test_a_missing_vocabulary_is_not_downloaded(tmp_path):
    program = (
        "import os, sys; os.environ['TIKTOKEN_CACHE_DIR'] = sys.argv[1]; sys.modules['requests'] = None; "
        "from statecard.prompt.tokens import counter_for; print(counter_for('gpt-4o').estimated)"
    )
    assert subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True).stdout == "True\n"


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("Where is my order?", 5),
        ("饕餮套餐两份🍜", 9),
        ("我們的訂單還沒到，請幫我查詢", 14),
        ("Привет, где мой заказ?", 7),
    ],
)
def test_the_estimate_is_not_under_known_counts(text, true):
    assert counter_for("unknown").text(text) >= true


@pytest.mark.skipif(counter_for().estimated, reason="tiktoken's vocabulary is not on disk")
@pytest.mark.parametrize("path", DATA, ids=lambda path: path.stem)
def test_the_estimate_is_never_under_a_prompt_and_not_far_over(path):
    ratios = []
    for line in path.read_text(encoding="utf-8").splitlines():
        guessed = true = 0
        for message in json.loads(line)["messages"]:
            guessed += counter_for("unknown").message(message)
            true += counter_for().message(message)
            ratios.append(guessed / true)
    assert min(ratios) >= 1
    assert sum(ratios) / len(ratios) <= 1.3
