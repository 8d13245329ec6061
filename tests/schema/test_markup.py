import pytest
from hypothesis import given
from hypothesis import strategies as st

from statecard.errors import SchemaError
from statecard.schema.markup import parse_example


@pytest.mark.parametrize(
    ("markup", "text", "marked"),
    [
        (
            "[two](count) of the [red T-shirt](product)",
            "two of the red T-shirt",
            {"count": "two", "product": "red T-shirt"},
        ),
        ("去[厉家菜(德胜门店)](目的地)吧", "去厉家菜(德胜门店)吧", {"目的地": "厉家菜(德胜门店)"}),
        ("[urgent] call me (today)", "[urgent] call me (today)", {}),
    ],
)
def test_marks_become_spans_of_the_plain_text(markup, text, marked):
    example = parse_example(markup)
    assert example.text == text
    assert {mention.entity: text[mention.start : mention.end] for mention in example.mentions} == marked


@pytest.mark.parametrize("markup", [" ", "[](x)", "[a]()", "[a](x", "a](x)", "[a [b](x)](y)", '[a]{"entity": "x"}'])
def test_a_broken_mark_is_an_error_and_never_text(markup):
    with pytest.raises(SchemaError):
        parse_example(markup)


@given(st.lists(st.sampled_from([*"[]()（）{ a商\n", "[b](x)", "]("]), max_size=12).map("".join))
def test_any_text_is_refused_or_reads_the_same_when_written_back(markup):
    try:
        example = parse_example(markup)
    except SchemaError:
        return
    edges = [edge for mention in example.mentions for edge in (mention.start, mention.end)]
    assert edges == sorted(edges) and all(edge <= len(example.text) for edge in edges)
    assert parse_example(example.markup) == example
