from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from statecard.errors import InputError
from statecard.extract import intents
from statecard.extract.intents import IntentClassifier
from statecard.language.encoder import default_encoder, load_encoder
from statecard.language.models import DEFAULT_MODELS
from statecard.schema.load import load_domains
from statecard.schema.model import Domain

SCHEMAS = Path(__file__).parents[2] / "schemas"


def classifier_of(schema, examples=()):
    return IntentClassifier([Domain.model_validate({"name": "d", "intents": schema})], default_encoder("en"), examples)


def verdict(classifier, text):
    scores = classifier.scores(text)
    return None if scores.none > 0.5 else classifier.intents[scores.probability.argmax()][1]


@pytest.fixture(scope="module")
def shop():
    return IntentClassifier(load_domains(SCHEMAS / "shop.yaml"), default_encoder("en"))


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Hi there! I was wondering where my parcel is.", "query_order"),
        ("hello, i want to send these boots back for a refund", "return_item"),
        *((text, None) for text in ["how tall do giraffes get", "qwrtp", "", "thanks, bye"]),
    ],
)
def test_english(shop, text, intent):
    assert verdict(shop, text) == intent


def test_chinese():
    shop = IntentClassifier(load_domains(SCHEMAS / "shop_zh.yaml"), default_encoder("zh"))
    texts = ["我的包裹到哪里了", "我要退货", "where is my order", "长颈鹿能长多高", "qwrtp"]
    assert [verdict(shop, text) for text in texts] == ["查询订单", "退换货", "查询订单", None, None]


@given(st.text())
def test_probabilities_sum_to_one(shop, text):
    scores = shop.scores(text)
    assert scores.probability.shape == scores.similarity.shape == (len(shop.intents),)
    assert scores.probability.min() >= 0
    assert scores.probability.sum() + scores.none == pytest.approx(1, abs=1e-5)


def test_names_alone_are_enough():
    classifier = classifier_of({"BookFlight": {}, "reset_password": {}})
    texts = ["book me a flight to Oslo", "I forgot my password", "how tall do giraffes get"]
    assert [verdict(classifier, text) for text in texts] == ["BookFlight", "reset_password", None]


def test_one_intent_may_be_about_what_is_off_topic_elsewhere():
    classifier = classifier_of({"weather": {"examples": ["will it rain today", "how warm is it in Lima"]}})
    assert verdict(classifier, "what's the weather like tomorrow") == "weather"
    assert verdict(classifier, "cancel my subscription") is None


def test_with_no_intents_everything_is_none():
    assert classifier_of({}).scores("where is my order").none == 1


def test_labelled_texts_teach_both_intents_and_none():
    schema = {"refund": {"examples": ["I want my money back"]}, "track": {"examples": ["where is my order"]}}
    texts = ["please do a zorp for me", "is my tax refund taxable"]
    taught = [("do a zorp", ("d", "track")), ("zorp it please", ("d", "track")), ("is a tax refund taxable", None)]
    assert [verdict(classifier_of(schema), text) for text in texts] == [None, "refund"]
    assert [verdict(classifier_of(schema, taught), text) for text in texts] == ["track", None]
    with pytest.raises(InputError, match=r"Did you mean 'd\.track'"):
        classifier_of(schema, [("where is it", ("d", "trak"))])


def test_too_many_texts_cost_only_the_largest_intents(monkeypatch):
    monkeypatch.setattr(intents, "MAX_TEXTS", 6)
    assert intents._thinned([list("abcdefgh"), list("xy"), []]) == [list("abcd"), list("xy"), []]


def test_the_disk_cache_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("STATECARD_CACHE", str(tmp_path))
    cold, warm = (classifier_of({"track": {}, "refund": {}}).scores("where is it") for _ in range(2))
    assert np.array_equal(cold.probability, warm.probability)
    assert verdict(classifier_of({"track": {}, "dance": {}}), "let's dance") == "dance"


def test_tuning_writes_an_encoder_that_parts_the_intents(tmp_path, monkeypatch):
    pytest.importorskip("torch")
    from statecard.train import intents as training

    monkeypatch.setattr(training, "background", lambda languages: ["hello", "who won the match"])
    texts = ["is milk on my list", "put milk on my list"]
    domain = Domain.model_validate({"name": "d", "intents": {"ask": {"examples": texts[:1]}, "add": {}}})
    steps = []
    labelled = [(texts[1], ("d", "add")), ("qwrtp", None)]
    training.tune_encoder([domain], labelled, DEFAULT_MODELS["en"], tmp_path, lambda *step: steps.append(step))
    before, after = (encoder.embed_many(texts) for encoder in (default_encoder("en"), load_encoder(tmp_path)))
    assert after[0] @ after[1] < before[0] @ before[1] - 0.02
    assert before[0] @ after[0] > 0.7
    assert steps[-1] == (len(steps), len(steps))
    assert sorted(file.name for file in tmp_path.iterdir()) == ["encoder.onnx", "tokenizer.json"]
