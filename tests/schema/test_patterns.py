import pytest
from hypothesis import given
from hypothesis import strategies as st

from statecard.errors import SchemaError
from statecard.schema.patterns import compile_pattern, find_ids, narrow
from statecard.schema.samples import sample_ids


@pytest.mark.parametrize(
    ("pattern", "text", "ids"),
    [
        (r"\d{10}", "订单3393663495还没到", ["3393663495"]),
        (r"\d{10}", "订单３３９３６６３４９５，谢谢", ["3393663495"]),
        (r"\d{10}", "33936634951 x3393663495 é3393663495 3393663495@qq.com 0.3393663495", []),
        (r"\d{5}", "A-10293 or 94110-1234", []),
        (
            r"[A-Z]-\d{5}",
            "#A-10293,(B\u201120417). Ｃ－３００００/D-40000's",
            ["A-10293", "B-20417", "C-30000", "D-40000"],
        ),
        (r"\d{5}|\d{5}-\d{4}", "94110-1234", ["94110-1234"]),
        (r"^A\d+$|^B[^$]\d$", "A1 and B22 too", ["A1", "B22"]),
        (r"TR\w+", "预订TR48x号", ["TR48x"]),
        (r"[\u4e00-\u9fa5][A-Z]\d{5}", "车牌是京A12345的", ["京A12345"]),
        (r"#\d{,3}", "order#123", ["#123"]),
        (r"（\d{4}）\d号", "案号（2025）7号", ["(2025)7号"]),
        (r"(?i)ab\d", "\ud83d AB1", ["AB1"]),
    ],
)
def test_only_whole_ids_match(pattern, text, ids):
    assert [narrow(text[start:end]) for start, end in find_ids(pattern, text)] == ids


@given(st.lists(st.tuples(st.integers(1, 450), st.sampled_from(" 单😀")), max_size=5))
def test_an_id_is_found_wherever_it_stands_in_a_long_text(gaps):
    text = "".join(filler * size + "A-10293" for size, filler in gaps)
    assert [text[start:end] for start, end in find_ids(r"[A-Z]-\d{5}", text)] == ["A-10293"] * len(gaps)


@pytest.mark.parametrize("pattern", [r"(a+)+b", r"(a|aa)+b", r"((((a+)+)+)+)+b", r"(.*a){20}b"])
def test_a_pattern_that_would_backtrack_for_ever_finishes(pattern):
    assert find_ids(pattern, "a" * 50_000) == []
    assert all(compile_pattern(pattern).fullmatch(text) for text in sample_ids(pattern))


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (r"(?<!\d)\d{5}", "look behind"),
        (r"(a)\1", "refer back"),
        (r"\d*", "empty"),
        (r"[A-Z", "not valid"),
        (r"((a{999}){999}){999}", "not valid"),
    ],
)
def test_a_pattern_that_cannot_serve_is_refused(pattern, words):
    with pytest.raises(SchemaError, match=words):
        compile_pattern(pattern)


@given(st.text(r"a1[]^$()|*+?{},\du-（", max_size=8), st.text("a1 -单（", max_size=12))
def test_any_pattern_is_refused_or_gives_ordered_spans_that_it_matches(pattern, text):
    try:
        compiled = compile_pattern(pattern)
    except SchemaError:
        return
    spans = find_ids(pattern, text)
    assert spans == sorted(spans)
    assert all(compiled.fullmatch(found) for found in [*(narrow(text[a:b]) for a, b in spans), *sample_ids(pattern)])
