import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from statecard.trim.compact import compact


def load(text):
    """With numbers as they were written."""
    return json.loads(text, parse_int=lambda text: ("number", text), parse_float=lambda text: ("number", text))


def expand(node):
    """Reads a table as its keys suggest that a reader should."""
    if isinstance(node, list):
        return [expand(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$columns" not in node:
        is_escaped = lambda key: key[:2] == "$$" and key.lstrip("$") in ("same", "columns", "rows", "groups")  # noqa: E731
        return {key[is_escaped(key) :]: expand(value) for key, value in node.items()}
    groups = [
        [expand(node.get("$same", {}) | row_of(node["$columns"], cells)) for cells in group]
        for group in node.get("$groups") or [node["$rows"]]
    ]
    return groups if "$groups" in node else groups[0]


def row_of(columns, cells):
    row = {}
    for column, cell in zip(columns, cells, strict=True):
        row |= (
            {column: cell} if isinstance(column, str) else {key: row_of(inner, cell) for key, inner in column.items()}
        )
    return row


keys = st.sampled_from(["identifier", "description", "名称", "", "$rows", "$columns", "$$same", "$ref", 'a"b'])
scalars = st.one_of(
    st.sampled_from([None, True, False, 0, 1, 1.0, "1", "true"]),
    st.integers(),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(max_size=8),
)


def tables(values):
    row = st.dictionaries(
        keys, st.sampled_from([values, scalars, st.just(1), st.fixed_dictionaries({"x": values})]), max_size=4
    )
    return row.flatmap(lambda shape: st.lists(st.fixed_dictionaries(shape), min_size=2, max_size=7))


trees = st.recursive(
    scalars,
    lambda inner: st.one_of(st.lists(inner, max_size=3), st.dictionaries(keys, inner, max_size=3), tables(inner)),
    max_leaves=40,
)
grouped = tables(scalars).map(lambda rows: [rows[:2], [], rows[2:]])


@settings(max_examples=150)
@given(st.one_of(trees, tables(trees), grouped), st.sampled_from([None, 2]), st.booleans())
def test_compaction_round_trips(tree, indent, ensure_ascii):
    text = json.dumps(tree, indent=indent, ensure_ascii=ensure_ascii)
    assert expand(load(compact(text))) == load(text)


@given(st.text(alphabet='[]{}":,1e-. \\una', max_size=30))
def test_text_that_is_not_json_is_left_alone(text):
    try:
        json.loads(text)
    except ValueError:
        assert compact(text) == text


def test_repeated_keys_become_a_table():
    rows = [{"flight": f"HAT{at}", "origin": "JFK", "prices": {"economy": at, "business": 2 * at}} for at in range(4)]
    assert json.loads(compact(json.dumps(rows))) == {
        "$same": {"origin": "JFK"},
        "$columns": ["flight", {"prices": ["economy", "business"]}],
        "$rows": [[f"HAT{at}", [at, 2 * at]] for at in range(4)],
    }


@pytest.mark.parametrize("number", ["0.10", "1e400", "-0", "12345678901234567890.123456789", "9" * 5000, "NaN"])
def test_a_number_keeps_its_digits(number):
    assert compact(f'{{"n": {number}}}') == f'{{"n":{number}}}'


@pytest.mark.parametrize(
    "text",
    ['{"a": 1, "a": 2}', "[ " * 40 + "]" * 40, "[ " * 100_000 + "]" * 100_000, '[ "\\ud83d" ]', "12 ", '{"a": 1} x'],
    ids=["repeated key", "deep", "very deep", "half an emoji", "scalar", "trailing text"],
)
def test_what_could_not_be_written_back_exactly_is_left_alone(text):
    assert compact(text) == text


def test_escaped_chinese_is_written_out():
    assert compact(json.dumps({"城市": "成都"})) == '{"城市":"成都"}'
