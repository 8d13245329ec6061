"""What the shipped readers do with the faults that users of similar tools report."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statecard import Pipeline
from statecard.extract.reader.reader import WINDOW

SCHEMAS = Path(__file__).parents[2] / "schemas"
NOW = "2025-01-20T10:00:00-05:00"
TABLE = """
name: table
description: Book a restaurant table
intents:
  book:
    description: Reserve a table
    examples: ["a table for [two](guests) on [Saturday](day)", I'd like to book a table, can I make a reservation]
    required: [guests, day]
    optional: [seating, sides]
entities:
  guests: {type: integer, min: 1, max: 20, description: Number of guests}
  day: {type: date, description: Day of the booking}
  seating: {type: choice, values: [terrace, bar, dining room], description: Where to sit}
  sides: {type: choice, many: true, values: [fries, salad, bread], description: Side dishes to order ahead}
"""
TRAIN = """
name: train
description: 火车票预订
language: zh
intents:
  订票:
    description: 购买火车票
    examples: ["买一张从[北京](出发地)到[上海](目的地)的票", 帮我订火车票, "要[靠窗](座位)的位置"]
    required: [出发地, 目的地]
    optional: [座位]
entities:
  出发地: {type: text, description: 出发的城市, examples: [北京, 西安]}
  目的地: {type: text, description: 要去的城市, examples: [上海, 武汉]}
  座位: {type: choice, values: [靠窗, 过道], description: 座位偏好}
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    def load(text, **options):
        path = tmp_path_factory.mktemp("schema") / "domain.yaml"
        path.write_text(text, encoding="utf-8")
        return Pipeline.from_yaml(path, **options)

    return load


@pytest.fixture(scope="module")
def table(load):
    return load(TABLE)


@pytest.fixture(scope="module")
def shop():
    return Pipeline.from_yaml(SCHEMAS / "shop.yaml")


def chat(pipeline, *texts):
    """The texts alternate, and the last is the user's."""
    roles = ["user", "assistant"]
    messages = [{"role": roles[at % 2], "content": text, "timestamp": NOW} for at, text in enumerate(reversed(texts))]
    return pipeline.prepare(messages[::-1])


def values(prepared):
    return {name: value.value for group in prepared.card.entities.values() for name, value in group.items()}


def test_a_value_has_its_words_span_source_and_confidence(shop):
    text = "Where's the red T-shirt I ordered last Wednesday?"
    prepared = chat(shop, text)
    date = prepared.card.entities["shop"]["order_date"]
    assert (prepared.card.intent, prepared.card.missing) == ("query_order", ("order_id",))
    assert (date.value, date.text, date.source) == ("2025-01-15", "last Wednesday", "user")
    assert text[slice(*date.span)] == date.text
    assert 0.5 < date.confidence <= 1


def test_the_last_correction_stands(table):
    assert values(chat(table, "table for 4", "Sure.", "make it 6", "Six it is.", "sorry, 5")) == {"guests": 5}


def test_a_cleared_date_stays_empty(table):
    said = ["Book a table for Friday", "Friday it is.", "forget the date", "OK.", "carry on"]
    assert "day" in values(chat(table, said[0]))
    assert "day" not in values(chat(table, *said))


def test_an_offer_counts_only_once_it_is_accepted(table):
    opening = ["I'd like to book a table for two", "We have a table free on Thursday. Would that suit you?"]
    assert "day" not in values(chat(table, *opening, "No, that doesn't work"))
    day = chat(table, *opening, "Yes, that works").card.entities["table"]["day"]
    assert (day.value, day.source) == ("2025-01-23", "assistant")


def test_no_preference_is_any(table):
    assert values(chat(table, "Book a table", "Where would you like to sit?", "I don't mind")) == {"seating": "any"}


def test_lists_grow_and_shrink(table):
    said = ["Book a table, with fries and salad", "Done.", "add bread too", "Added.", "remove the fries"]
    assert sorted(values(chat(table, *said[:3]))["sides"]) == ["bread", "fries", "salad"]
    assert sorted(values(chat(table, *said))["sides"]) == ["bread", "salad"]


def test_a_bare_answer_fills_the_entity_that_was_asked_for():
    travel = Pipeline.from_yaml(SCHEMAS / "travel.yaml")
    assert values(chat(travel, "I need a hotel", "For how many nights?", "3")) == {"nights": 3}


def test_chinese_negation_and_direction(load):
    train = load(TRAIN)
    assert values(chat(train, "帮我订火车票", "好的。", "去成都")) == {"目的地": "成都"}
    assert values(chat(train, "订票", "座位有要求吗？", "靠窗", "好的。", "不要靠窗了，要过道")) == {"座位": "过道"}


def test_a_remark_keeps_its_turn_raw_and_the_value_still_counts(shop):
    opening = ["I'd like to order a wool coat", "Which size?"]
    plain, remark = chat(shop, *opening, "Size L"), chat(shop, *opening, "Size L, and don't ring, the baby sleeps")
    assert values(plain)["size"] == values(remark)["size"] == "L"
    assert (plain.fallback, remark.fallback) == (False, True)


def test_an_id_that_no_entity_holds_is_never_folded(table):
    assert chat(table, "table for 4, voucher XK29-881").fallback


@pytest.mark.parametrize("text", ["how tall do giraffes get", "qwrtp"])
def test_off_topic_text_has_no_intent_and_shows_its_candidates(shop, text):
    prepared = chat(shop, text)
    assert (prepared.card.intent, prepared.fallback, values(prepared)) == (None, True, {})
    assert prepared.reading.candidates
    assert sum(candidate.score for candidate in prepared.reading.candidates) < 0.5


def test_an_aside_does_not_end_the_task(shop):
    assert chat(shop, "where is order A-10293", "It has shipped.", "lovely weather today").card.intent == "query_order"


def test_a_sample_in_the_system_prompt_fills_nothing(shop):
    messages = [{"role": "system", "content": "Order ids look like A-10293."}, {"role": "user", "content": "hello"}]
    assert values(shop.prepare(messages)) == {}


def test_an_unread_language_withdraws_what_it_may_have_changed(table):
    prepared = chat(table, "table for 4", "Sure.", "Нет, лучше столик на шестерых, пожалуйста")
    assert prepared.fallback
    assert values(prepared) == {}
    assert prepared.card.guesses["table"]["guests"].value == 4


def test_a_value_is_found_beyond_the_first_window(shop):
    text = "I have been a customer for a long time and I am usually happy. " * (WINDOW // 6) + "Where is order A-10293?"
    assert values(chat(shop, text))["order_id"] == "A-10293"


def test_a_schema_too_large_for_one_pass_is_read_whole(load):
    filler = "".join(f"  note_{n}: {{type: boolean, description: Internal switch {n}}}\n" for n in range(40))
    colours = ", ".join(f"shade{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(200))
    pipeline = load(
        f"{TABLE}{filler}  cloth: {{type: choice, description: Tablecloth colour, values: [{colours}, teal]}}\n"
    )
    assert values(chat(pipeline, "Book a table for 4", "Which tablecloth colour?", "teal")) == {
        "guests": 4,
        "cloth": "teal",
    }


def test_each_language_goes_to_its_own_domains():
    both = Pipeline.from_yaml(SCHEMAS)
    assert chat(both, "where is order A-10293").card.domain == "shop"
    assert chat(both, "帮我订一张明天去上海的机票").card.domain == "travel_zh"


def test_the_threshold_is_a_dial_with_overrides(load):
    assert values(chat(load(TABLE, threshold=1), "table for 4 on Friday")) == {}
    strict_day = load(TABLE.replace("{type: date,", "{type: date, threshold: 1,"))
    prepared = chat(strict_day, "table for 4 on Friday")
    assert (values(prepared), prepared.fallback) == ({"guests": 4}, True)
    assert prepared.card.guesses["table"]["day"].value == "2025-01-24"


def test_a_choice_refused_three_times_is_remembered(table):
    refusals = ["How about the bar?", "No, not the bar."] * 3
    assert chat(table, "Book a table", *refusals).card.profile["avoid_seating"].value == ["bar"]


FRAGMENTS = st.sampled_from(["A-10293", "size L", " not ", "Friday", "明天", "[SEP]", "３", "\n", "İß", "\u200b", "🍜"])
TEXTS = st.lists(FRAGMENTS | st.text(max_size=12), max_size=8).map("".join)


@pytest.mark.parametrize("name", ["shop", "shop_zh"])
def test_any_text_is_read_without_failure(name):
    pipeline = Pipeline.from_yaml(SCHEMAS / f"{name}.yaml")

    @given(TEXTS, TEXTS, TEXTS)
    def check(first, asked, said):
        prepared = chat(pipeline, first, asked, said)
        assert not prepared.reading.failures
        assert 0 <= prepared.confidence <= prepared.confidence_right <= 1
        for update in prepared.reading.updates:
            if update.value and update.value.source == "user" and update.value.turn == 2:
                assert said[slice(*update.value.span)] == update.value.text

    check()
