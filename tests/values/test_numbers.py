import pytest
from hypothesis import given
from hypothesis import strategies as st

from statecard.extract.values.scan import kinds

NUMBERS = {
    0.5: "half|½|.5|半斤|二分之一",
    2: "two|a couple|a pair|２|两位|俩|2x|x2|a 2-night stay",
    12: "a dozen|twelve|十二|一打",
    38.5: "38.5|thirty-eight and a half|38 1/2|thirty eight point five|三十八码半|三十八点五",
    250: "two hundred and fifty|两百五|贰佰伍拾",
    205: "两百零五",
    2800: "twenty eight hundred|2,800|2.8k|两千八",
    15000: "1.5万|一万五|1万5",
    3_500_000: "3.5 million|three and a half million|三百五十万",
    -5: "-5|minus five|零下五度",
}
AMOUNTS = {
    (49.5, "USD"): "$49.50|USD 49.5|49.5 dollars|forty nine dollars and fifty cents|49.5美元",
    (2800, "USD"): "twenty eight hundred bucks|$2.8k|$2,800",
    (1200.5, "EUR"): "1.200,50 €|€1,200.50",
    (20, "GBP"): "£20|twenty quid",
    (9.9, "CNY"): "九块九|9块9毛|￥９.９|9.9元",
    (5000, None): "five grand|5000",
}


def cases(table):
    return [(text, value) for value, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(("text", "value"), cases(NUMBERS))
def test_a_number_is_read_as_people_write_it(reader, text, value):
    (found,) = reader.values("number", text)
    assert found == value and type(found) is type(value)


@pytest.mark.parametrize(("text", "value"), cases(AMOUNTS))
def test_an_amount_has_the_currency_that_was_said(reader, text, value):
    assert reader.values("money", text) == [{"amount": value[0], "currency": value[1]}]


@pytest.mark.parametrize(
    "text",
    [
        *["March 3", "7:30 pm", "A-10293", "415-555-0134", "kim42@example.com", "$50", "that one", "someone"],
        *["https://example.com/p/12", "查一下", "一起去四川", "十分感谢", "三里屯", "下周三", "九块九"],
    ],
)
def test_a_numeral_inside_something_else_is_no_number(reader, text):
    assert reader.values("integer", text) == []


def test_an_integer_is_whole_and_within_its_range(reader):
    assert reader.values("seats", "0, 2.5, 4 or 12") == [4]
    assert reader.parse("seats", "twelve") is None


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *[("just me", 1), ("me and my wife", 2), ("5 adults and 1 child", 6), ("两大一小", 3), ("no kids", 0)],
        *[("a room with a view", 1), ("2 rooms with 2 beds", 2), ("a hundred and two", 102), ("the 3rd", 3)],
        *[("12345678", 12345678), ("a few", None)],
    ],
)
def test_words_known_to_be_a_count_are_read_leniently(reader, text, count):
    assert reader.parse("integer", text) == count


def test_kinds_names_each_fact_with_no_schema():
    text = "2 seats, the 2nd row, Friday 7pm, $30, ref XK42B, +1 415 555 0134, kim@example.com"
    assert [(text[start:end], kind) for start, end, kind in kinds(text)] == [
        *[("2", "number"), ("2nd", "ordinal"), ("Friday", "date"), ("7pm", "time"), ("$30", "money")],
        *[("XK42B", "id"), ("+1 415 555 0134", "phone"), ("kim@example.com", "email")],
    ]


@given(st.integers(0, 10**15))
def test_figures_with_separators_come_back(reader, value):
    assert reader.values("integer", f"about {value:,} items") == [value]
