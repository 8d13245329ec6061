import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statecard.language import words
from statecard.language.script import language_of, readable
from statecard.language.words import content_words, sentences

messy = st.text(st.sampled_from("ab Z.!?\n'\"-1,@。！订单）…\ud800") | st.characters())


def test_forms_of_a_word_match_and_stop_words_go():
    assert content_words("I was ordering the Shirts") == content_words("ordered shirt") == ("order", "shirt")


def test_numbers_ids_and_addresses_stay_whole():
    found = content_words("two of A-10293 on 2025-01-02 at 10:30, $1,049.50, kim@example.com")
    assert found == ("two", "a-10293", "2025-01-02", "10:30", "1,049.50", "kim@example.com")


def test_json_punctuation_is_not_part_of_a_word():
    assert content_words('{"cabin":"economy","seats":[3]}') == content_words("cabin economy seats 3")


def test_chinese_is_cut_into_words_around_latin_ids():
    assert content_words("我的订单Ａ-１０２９３和快递") == ("订单", "a-10293", "快递")


@pytest.mark.parametrize(
    "expected",
    [
        ("Dr. Li comes at 5 p.m. today.", "It costs $4.50!", "Is that fine?"),
        ('She said "no."', "Then she left..."),
        ("好的。", "他说：“不行！”", "为什么?", "OK"),
        ("1. Pack the box.", "Send it."),
    ],
)
def test_sentences(expected):
    assert sentences(" ".join(expected)) == expected


@given(messy)
def test_sentences_lose_only_white_space(text):
    found = sentences(text)
    assert all(sentence in text for sentence in found)
    assert "".join("".join(found).split()) == "".join(text.split())


@given(messy)
def test_any_text_has_words_and_a_verdict(text):
    assert all(content_words(text))
    assert language_of(text) in ("en", "zh", None)


def test_the_vocabulary_is_bounded_and_threads_agree(monkeypatch):
    monkeypatch.setattr(words, "_CACHED_RUNS", len(words._english()._blank().vocab) + 300)
    made_up = ["zq" + "".join(chr(ord("j") + int(digit)) for digit in str(n)) + "x" for n in range(500)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(content_words, made_up)) == [(word,) for word in made_up]
    assert len(words._english()._pipeline.vocab) <= words._CACHED_RUNS + 1


def test_chinese_start_up_is_silent_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    code = "from statecard.language.words import content_words; assert content_words('快递')"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert done.stdout + done.stderr == b""
    assert not list(tmp_path.glob("jieba*"))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("en", text) for text in ["", "42", "A-10293", "👍", "ok", "¯\\_(ツ)_/¯", "my name is 王伟", "José García"]),
        *(
            ("en", text)
            for text in ["Los Angeles to Las Vegas", "la to las vegas", "chile con carne y arroz for me please"]
        ),
        *(("en", text) for text in ["maria de la cruz", "crème brûlée", "send it to Иван at the office"]),
        *(
            ("zh", text)
            for text in ["好", "订单3393663495还没到", "我要 iPhone 15 Pro Max", "我想买 the north face 的外套"]
        ),
        *((None, text) for text in ["Где мой заказ A-10293?", "注文はどこですか", "주문이 어디에 있나요", "أين طلبي"]),
        *(
            (None, text)
            for text in ["¿Dónde está mi pedido?", "Wo ist meine Bestellung?", "Je veux annuler ma commande"]
        ),
    ],
)
def test_language_of(language, text):
    assert language_of(text) == language


def test_the_chinese_models_read_english_but_not_the_reverse():
    assert readable("where is it", "zh")
    assert readable("到哪了", "zh")
    assert not readable("到哪了", "en")
    assert not readable("Где мой заказ?", "zh")
