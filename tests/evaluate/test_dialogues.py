import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statecard import json_lines
from statecard.dialogues import read_dialogues
from statecard.errors import InputError
from statecard.labels import agrees
from statecard.schema.model import Domain

SHOP = Domain.model_validate(
    {
        "name": "shop",
        "intents": {"query_order": {"examples": ["where is my order"]}},
        "entities": {
            "day": {"type": "date"},
            "size": {"type": "text"},
            "extras": {"type": "choice", "values": ["card", "bow"], "many": True},
        },
    }
)
CLEAN = [
    {
        "id": name,
        "domains": ["shop"],
        "team": "north",
        "messages": [
            {
                "role": "user",
                "content": "大号\u2028L",
                "intent": "shop.query_order",
                "updates": {"shop": {"size": ["L"]}},
            }
        ],
    }
    for name in "ab"
]
LINES = "".join(json.dumps(dialogue, ensure_ascii=False) + "\n" for dialogue in CLEAN)


def read(tmp_path, content, name="d.jsonl"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_dialogues(tmp_path / name, [SHOP]))


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        LINES.rstrip(),
        "\ufeff" + LINES.replace("\n", "\r\n"),
        "\n \n" + LINES.replace("\n", "\n\n\t\n"),
        json.dumps(CLEAN),
        "\ufeff\n" + json.dumps(CLEAN, indent="\t"),
        "\n".join(json.dumps(dialogue, indent=2) for dialogue in CLEAN),
        LINES.replace('"user"', '"User"'),
        LINES.replace('["L"]', '"L"'),
        LINES.replace('["shop"]', '"shop"'),
        LINES.replace('"domains": ["shop"], ', ""),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, text):
    assert read(tmp_path, text) == read(tmp_path, gzip.compress(text.encode()), "d.jsonl.gz") == CLEAN


def line(dialogue=None, **labels):
    return json.dumps({"messages": [{"role": "user", "content": "hi", **labels}], **(dialogue or {})})


@pytest.mark.parametrize(
    ("third", "words"),
    [
        ('{"messages": [}', "this is not JSON"),
        ('{"messages": [\n' + LINES, "this is not JSON"),
        ("Exported on Monday", "this is not JSON"),
        ('{"a":' * 100_000, "nested too deep"),
        ('{"turns": []}', "no list of `messages`"),
        (line({"domains": ["shpo"]}), "Did you mean 'shop'"),
        (line({"now": "Monday"}), "ISO 8601"),
        (line({"probes": [{"content": "What?"}]}), "probes[0]"),
        (line({"Probes": []}), "Did you mean 'probes'"),
        (line(role="usr"), "messages[0].role"),
        (line(intent="query_order"), "Did you mean 'shop.query_order'"),
        (line(update={"shop": {"size": "L"}}), "Did you mean 'updates'"),
        (line(updates={"size": "L"}), "by domain and then by entity"),
        (line(updates={"shop": {"sise": "L"}}), "Did you mean 'size'"),
        (line(updates={"shop": {"size": []}}), "a spelling is missing"),
        (line(updates={"shop": {"extras": ["card", "bow"]}}), '"bow, card"'),
        (line(updates={"shop": {"day": "01/02/2025"}}), "Write YYYY-MM-DD"),
        (line(needs=["L"]), "only assistant messages"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_names_its_line_and_its_cause(tmp_path, third, words):
    with pytest.raises(InputError) as caught:
        read(tmp_path, LINES + third + "\n")
    assert str(caught.value).startswith(f"{tmp_path / 'd.jsonl'}:3") and words in str(caught.value)


@pytest.mark.parametrize(
    ("content", "name", "words"),
    [
        ("\n", "d.jsonl", "no dialogue"),
        (json.dumps(CLEAN)[:-1], "d.json", "ends inside its array"),
        (LINES.encode("utf-16"), "d.jsonl", "Save the file as UTF-8"),
        (gzip.compress(LINES.encode(), mtime=0)[:-9], "d.gz", "cannot be read"),
    ],
    ids=["empty", "cut array", "utf-16", "cut gzip"],
)
def test_a_file_that_is_not_whole_is_refused(tmp_path, content, name, words):
    with pytest.raises(InputError, match=words):
        read(tmp_path, content, name)


def test_an_array_is_streamed_and_only_a_record_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(json_lines, "MAX_RECORD", 1000)
    assert len(read(tmp_path, json.dumps(CLEAN * 50))) == 100
    with pytest.raises(InputError, match="over the limit of 1,000"):
        read(tmp_path, line(content="x" * 2000))


JSON = st.none() | st.booleans() | st.integers() | st.text() | st.lists(st.floats(0, 1e30), max_size=2)


@given(
    st.lists(st.dictionaries(st.text(), JSON, max_size=3), max_size=4), st.integers(1, 9), st.sampled_from([None, 1])
)
def test_records_do_not_depend_on_where_the_chunks_end(tmp_path, monkeypatch, records, chunk, indent):
    monkeypatch.setattr(json_lines, "_CHUNK", chunk)
    for text in (json.dumps(records, indent=indent), "\n".join(json.dumps(one, indent=indent) for one in records)):
        (tmp_path / "r").write_text(text)
        assert [record for _, record in json_lines.read_records(tmp_path / "r", "")] == records


@pytest.mark.parametrize(
    ("value", "spellings", "expected"),
    [
        ("Ａ-102 93", ["a-10293"], True),
        ({"amount": 50.0, "currency": "USD"}, ["50"], True),
        (["gift wrap", "card"], ["card, gift wrap"], True),
        (["card"], ["card, gift wrap"], False),
        (True, ["true"], True),
        ("2025-01-15", ["2025-01-15", "last Wednesday"], True),
        ("last Wednesday", ["2025-01-15", "last Wednesday"], False),
    ],
)
def test_a_value_agrees_with_a_label_by_its_normal_form(value, spellings, expected):
    assert agrees(value, spellings) is expected
