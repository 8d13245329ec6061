"""Choices, examples, patterns, addresses and booleans."""

import pytest


@pytest.mark.parametrize(
    ("entity", "text", "keys"),
    [
        ("size", "two smalls and an Extra-Large", ["S", "XL"]),
        ("size", "要Ｌ码，不要m的", ["L", "M"]),
        ("size", "I'm sure it’s 9 a.m. in the U.S., an L-shaped 2XL, order S-10293", []),
        ("price", "一百到两百元", ["100-200元"]),
        ("price", "100~200块，不要150-100元", ["100-200元"]),
        ("rating", "4.5分以上", ["4.5分以上"]),
        ("rating", "四点五分以上，走5分钟", ["4.5分以上"]),
        ("stars", "that one, for a couple, on March 3", ["2"]),
        ("slot", "half past ten, 2pm or 8:30", ["10:30", "14:00", "8:30"]),
        ("day", "fri, 周六 or next Friday", ["Friday", "星期六", "Friday"]),
        ("extra", "WiFi and batteries in a glass, glasses", ["wi-fi", "battery", "glass", "glasses"]),
    ],
)
def test_a_choice_is_found_in_any_spelling_and_never_in_a_fragment(reader, entity, text, keys):
    assert reader.values(entity, text) == keys


def test_a_text_entity_is_found_by_its_examples_and_keeps_the_users_words(reader):
    assert reader.values("product", "two Red t-shirts") == ["Red t-shirts"]


def test_an_id_is_whole_and_its_span_is_in_the_original_text(reader):
    text = "订单３３９３６６３４９５还没到，不是33936634951"
    (hit,) = reader.hits("parcel", text)
    assert (hit.value, text[hit.start : hit.end]) == ("3393663495", "３３９３６６３４９５")


def test_an_id_in_another_spelling_is_a_guess(reader):
    hits = reader.hits("order", "A-10293 or b20394")
    assert [(hit.value, hit.exact) for hit in hits] == [("A-10293", True), ("B-20394", False)]


@pytest.mark.parametrize("phone", ["(415) 555-0134", "+44 20 7946 0958", "13812345678", "010-12345678", "4155550134"])
def test_a_phone_number_stays_as_typed(reader, phone):
    assert reader.values("phone", f"电话{phone}，or call {phone} 2 times.") == [phone, phone]


def test_a_range_of_prices_is_no_phone_number(reader):
    assert reader.values("phone", "500-1000 or 1000-2000") == []


def test_an_email_address_ends_where_the_sentence_goes_on(reader):
    assert reader.values("email", "发到ｋｉｍ@example.com吧, or Kim.O+x@a.co.uk.") == [
        "kim@example.com",
        "Kim.O+x@a.co.uk",
    ]


@pytest.mark.parametrize(
    ("entity", "text", "value"),
    [
        ("order", "a 10293", "A-10293"),
        ("order", "order A-10293.", "A-10293"),
        ("order", "A-102934", None),
        ("product", " “ｗｏｏｌ coat”, ", "wool coat"),
        ("product", "?!", None),
        ("size", "m", "M"),
        ("date", "3 days later", None),
        ("time", "二十分钟", None),
        ("stars", "just me", "1"),
        ("money", "49.5", {"amount": 49.5, "currency": None}),
        ("phone", "415 55 501 34", "415 55 501 34"),
        ("email", "kim at example", None),
        ("boolean", "Yes!", True),
        ("boolean", "不用", False),
        ("boolean", "maybe", None),
    ],
)
def test_words_known_to_be_a_value_are_normalised_or_refused(reader, entity, text, value):
    assert reader.parse(entity, text) == value
