from datetime import timedelta
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from statecard.errors import SchemaError
from statecard.schema.document import to_yaml
from statecard.schema.load import load_domains
from statecard.schema.model import Domain

SCHEMAS = Path(__file__).parents[2] / "schemas"
CLEAN = """\
name: shop
intents:
  query_order:
    examples:
      - where is [A-10293](order_id)
      - '[A-10293](order_id) isn''t here'
      - 'track order #12345 please'
    required: [order_id]
entities:
  order_id:
    type: pattern
    pattern: '[A-Z]-\\d{5}'
  size: {type: choice, values: {S: [small], M: [medium]}}
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "shop.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_domains(path)[0]

    return load


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("- ", "-\t").replace(": ", ":\t"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("\n", "  \n\t\n"),
        f"---\n# a comment\n{CLEAN}---\n",
        CLEAN.replace("'[A-10293](order_id) isn''t here'", "[A-10293](order_id) isn't here  # a comment"),
        CLEAN.replace("'track order #12345 please'", "track order #12345 please"),
        CLEAN.replace("'[A-Z]-\\d{5}'", "[A-Z]-\\d{5}"),
        CLEAN.replace("examples:", "examples: |").replace("''", "’").replace("'", "", 4).replace("’", "'"),
        CLEAN.replace("[order_id]\n", "order_id\n    optional:\n").replace("[small]", "small"),
        CLEAN.replace("(order_id)", "（order_id）").replace("type: choice", "type: Choice"),
    ],
)
def test_a_file_as_people_type_it_gives_the_clean_result(load, typed):
    assert load(typed).fingerprint == load(CLEAN).fingerprint


@pytest.mark.parametrize("form", ["[{}]", "{{{}}}"])
def test_choice_keys_are_read_as_typed(load, form):
    keys = ["yes", "No", "on", "10:30", "007", "1.50", "1e3", "null", "2025-01-20", "0x1F"]
    domain = load(f"name: 007\nentities:\n  no: {{type: choice, values: {form.format(', '.join(keys))}}}")
    assert (domain.name, list(domain.entities["no"].values)) == ("007", keys)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (
            "[order_id]",
            "[order_no]",
            8,
            "intents.query_order.required: no entity is named 'order_no'. Did you mean 'order_id'?",
        ),
        ("is [A-10293](order_id)", "is [A-10293](order)", 5, "no entity is named 'order'"),
        ("is [A-10293](order_id)", "is [A-10293](order_id", 5, "unclosed"),
        ("where is", "note: where is", 5, "Put it in quotes"),
        ("required", "requird", 8, "Did you mean 'required'?"),
        ("required: [order_id]", "budget: {crd: 5}", 8, "Did you mean 'card'?"),
        ("required: [order_id]", "cache: 300", 8, "30s, 5m"),
        ("required: [order_id]", "output_budget: lots", 8, "whole number"),
        ("type: pattern", "typ: pattern", 11, "Did you mean 'type'?"),
        ("type: pattern", "type: patern", 11, "Did you mean 'pattern'?"),
        ("type: pattern", "type: text", 12, "takes no 'pattern'"),
        ("    type: pattern\n", "", 10, "'type' is missing"),
        ("    type: pattern", "\ttype: pattern", 11, "tab"),
        ("    type: pattern", "\u3000\u3000type: pattern", 11, "full-width"),
        ("    type: pattern", "    type: pattern\n    threshold: 2", 12, "less than or equal to 1"),
        ("\\d{5}", "(\\d{5}", 12, "pattern is not valid"),
        ("'[A-Z]-\\d{5}'", '"\\d{5}"', 12, "single quotes"),
        ("  size:", "  order_id:", 13, "duplicate key 'order_id', first on line 10"),
        ("M: [medium]", "S: [medium]", 13, "duplicate key 'S'"),
        ("{S: [small], M: [medium]}", "[S, M, S]", 13, "listed twice"),
        ("{S: [small], M: [medium]}", "[红，黄]", 13, "full-width comma"),
        ("type: choice,", "type: choice, description: Size, as worn,", 13, "holds a comma"),
        ("[medium]}}", "[medium]}", 13, "not valid YAML"),
        ("name: shop", "name: shop\ntimezone: America/New_Yrok", 2, "Did you mean 'America/New_York'?"),
        ("name: shop", "name: shop\ntimezone: ../../x", 2, "IANA"),
        ("name: shop", "name: shop\nlanguage: fr", 2, "en, zh"),
        ("name: shop", "name: my.shop", 1, "dot"),
        ("name: shop", "name: shop\n---\nname: other", 3, "one domain in each file"),
        ("name: shop", "name: !!python/object:os.x {}", 1, "tags"),
        ("name: shop", "name: shop\ndescription: a\x00b", 2, "control character"),
        ("name: shop", "name: shop\ntools:\n  pay: {effect: write, cache: 5m}", 3, "never cached"),
        ("name: shop", "name: shop\ntools:\n  get: {sets: {sise: a.b}}", 3, "Did you mean 'size'?"),
        ("name: shop", "name: shop\nrecords:\n  order: {keep: [status]}", 3, "'key' is missing"),
    ],
)
def test_a_fault_gives_its_file_line_problem_and_fix(load, old, new, line, words):
    with pytest.raises(SchemaError) as caught:
        load(CLEAN.replace(old, new))
    assert f"shop.yaml:{line}: " in str(caught.value)
    assert words in str(caught.value)
    assert caught.value.fix


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "'name' is missing"),
        ("- shop", "must be a mapping"),
        ("name: 商店".encode("gbk"), "UTF-8"),
        (BOMB, "aliases expand"),
        ("name: &loop [*loop]", "no anchor"),
        ("name: " + "[" * 50 + "]" * 50, "deeper than 20"),
        ("name: " + "[" * 100_000, "nesting"),
        ("name: shop\n" + "#" * 2_000_000, "larger than"),
        ("name: shop\nentities:\n" + "".join(f"  e{n}: {{type: text}}\n" for n in range(1_001)), "more than 1,000"),
    ],
    ids=range(9),
)
def test_what_is_no_schema_or_past_a_limit_is_refused(load, text, words):
    with pytest.raises(SchemaError, match=words):
        load(text)


def test_aliases_and_merges_share_definitions(load):
    domain = load("name: a\nentities:\n  x: &day {type: date}\n  y: *day\n  z: {<<: *day, prefer: past}")
    assert [(entity.type, entity.prefer) for entity in domain.entities.values()] == [
        ("date", "future"),
        ("date", "future"),
        ("date", "past"),
    ]


def test_a_name_alone_is_a_domain_whose_language_is_that_of_its_wording(load):
    assert (load("name: shop").language, load("name: shop").intents) == ("en", {})
    assert load("name: shop\nintents:\n  track: {examples: [快递到哪了, 查一下order]}").language == "zh"


def test_budgets_and_durations(load):
    domain = load("name: a\nintents:\n  x: {budget: 800, cache: 1.5h}\n  y: {budget: {card: 0}, cache: 10 minutes}")
    x, y = domain.intents.values()
    assert (x.budget.total, x.budget.card, x.cache) == (800, None, timedelta(minutes=90))
    assert (y.budget.total, y.budget.card, y.cache) == (None, 0, timedelta(minutes=10))


def test_a_folder_loads_each_file_once_and_names_must_differ(tmp_path):
    with pytest.raises(SchemaError, match=r"no \.yaml file"):
        load_domains(tmp_path)
    with pytest.raises(SchemaError, match="No such file"):
        load_domains(tmp_path / "b.YML")
    for name, text in {"b.YML": "name: b", "a.yaml": "name: a", "._a.yaml": "\x00", "notes.txt": "?"}.items():
        (tmp_path / name).write_text(text)
    assert [domain.name for domain in load_domains(tmp_path, tmp_path / "a.yaml")] == ["a", "b"]
    (tmp_path / "c.yaml").write_text("\nname: a")
    with pytest.raises(SchemaError, match=r"c\.yaml:2: name: .*a\.yaml already defines"):
        load_domains(tmp_path)


@pytest.mark.parametrize("domain", load_domains(SCHEMAS), ids=lambda domain: domain.name)
def test_a_domain_survives_being_written_and_its_fingerprint_follows_its_content(load, domain):
    again = load(to_yaml(domain.model_dump(mode="json")))
    assert (again, again.fingerprint, hash(again)) == (domain, domain.fingerprint, hash(domain))
    assert domain.model_copy(update={"description": "other"}).fingerprint != domain.fingerprint
    assert Domain.model_validate(yaml.safe_load((SCHEMAS / f"{domain.name}.yaml").read_bytes())) == domain


@given(
    st.lists(
        st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("[]{}():,-#&*!|>'\"\n\t ?<~a\\", max_size=4)),
        max_size=3,
    )
)
def test_a_damaged_file_loads_or_is_refused_with_its_line(load, edits):
    text = CLEAN
    for at, cut, added in edits:
        text = text[:at] + added + text[at + cut :]
    try:
        assert load(text).name
    except SchemaError as error:
        assert "shop.yaml:" in error.place and error.fix
