import json
import re

from hypothesis import given
from hypothesis import strategies as st

from statecard.prompt.tokens import counter_for
from statecard.trim.pieces import spans
from statecard.trim.thin import thin

count = counter_for().text
words = st.sampled_from(["id", "order_id", "name", "total", "items", "备注", "A-10293", "2025-01-20", "red coat"])
trees = st.recursive(
    st.one_of(words, st.integers(0, 999), st.none(), st.booleans()),
    lambda inner: st.one_of(st.lists(inner, max_size=5), st.dictionaries(words, inner, max_size=5)),
    max_leaves=40,
).filter(lambda tree: isinstance(tree, list | dict))


def is_part(part, whole):
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(
            key in whole and is_part(value, whole[key]) for key, value in part.items()
        )
    if isinstance(part, list):
        rest = iter(whole if isinstance(whole, list) else ())
        return all(any(is_part(item, other) for other in rest) for item in part)
    return part == whole


@given(trees, st.integers(2, 120))
def test_thinned_json_fits_and_every_value_stays_under_its_own_keys(tree, limit):
    short = thin(json.dumps(tree), limit, "the red coat", count)
    assert short == "…" or count(short) <= limit
    if short != "…":
        kept = json.loads(re.sub(",?…", "", short))
        assert is_part(kept, tree)
        assert "…" in short or kept == tree


@given(st.text(alphabet="ab 1.。\n好🍜\u200d\u0301", max_size=60), st.integers(1, 30))
def test_sentences_are_exact_and_leave_out_only_white_space(text, times):
    text *= times
    parts = list(spans(text))
    assert all(text.startswith(part, start) for start, part in parts)
    assert "".join("".join(part for _, part in parts).split()) == "".join(text.split())


def test_a_long_string_in_json_is_cut_by_sentence():
    article = "Nothing much happens here. " * 80 + "Refunds take 14 days at Northwind. " + "And so it goes on. " * 80
    short = thin(json.dumps({"title": "Policy", "body": article}), 40, "How long do refunds take?", count)
    assert '"body":"' in short
    assert "Refunds take 14 days at Northwind." in short


def test_a_line_of_a_list_keeps_its_heading():
    listing = "\n".join(f"{at}. Option {at}\n   - Nothing to add here\n   - Code: QX{7000 + at}" for at in range(1, 30))
    short = thin(listing, 120, "", count)
    codes = re.findall(r"QX70(\d\d)", short)
    assert codes
    assert all(f"{int(code)}. Option {int(code)}" in short for code in codes)
