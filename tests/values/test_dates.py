"""Unless a test says otherwise, today is Friday 2019-03-01."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

DAYS = {
    "2019-03-01": "today|later today|tonight|this evening|this Friday|今天|今晚|这周五",
    "2019-03-02": "tomorrow|tmrw|on sat|this Saturday|Saturday this week|明天|明早|周六|这周末",
    "2019-03-03": "day after tomorrow|the 3rd|Sunday this week|in a couple of days|后天|礼拜天|两天后|3号",
    "2019-03-04": "next Monday|Monday next week|Monday, March 4th|4 Mar|大后天|下周一|下个星期一|三月四日",
    "2019-03-08": "next Friday|Friday|in a week|a week from today|the eighth of March|Friday 3/8|下礼拜五",
    "2019-03-11": "11th of this month|March eleventh|3 days after March 8|下下周一|这个月11号|３月１１日",
    "2019-03-15": "in a fortnight|a week on Friday|15/3|15.03.2019|2019-03-15|15-Mar-19|二〇一九年三月十五日",
    "2019-03-29": "the last Friday of this month",
    "2019-03-31": "the end of the month|月底",
    "2019-04-03": "the 3rd of next month|下个月3号",
    "2019-12-24": "Christmas Eve|平安夜",
    "2019-02-26": "3 days ago|大前天|三天前",
    "2019-02-20": "last Wednesday|Wednesday last week|上周三",
    "1986-01-25": "Jan 25, 1986|1/25/86|twenty five January nineteen eighty six",
}


@pytest.mark.parametrize(("text", "day"), [(text, day) for day, texts in DAYS.items() for text in texts.split("|")])
def test_a_date_is_read_as_people_write_it(reader, text, day):
    assert reader.values("date", text) == [day]


@pytest.mark.parametrize(
    "text",
    [
        *["I sat down in the sun", "may I have 2", "the second one", "the 3rd floor", "open 24/7", "February 30"],
        *[
            "3/4 cup",
            "Black Friday deals",
            "坐3号线",
            "换大一号的",
            "朝阳路3号",
            "目前天气不错",
            "每周一次",
            "农历八月十五",
        ],
    ],
)
def test_words_that_only_look_like_a_date_are_none(reader, text):
    assert reader.values("date", text) == []


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("April 3-5", ["04-03", "04-05"]),
        ("from the 26 to 29 May", ["05-26", "05-29"]),
        ("April 30 to the 2nd", ["04-30", "05-02"]),
        ("4月3日到5日", ["04-03", "04-05"]),
        ("下下周一到周三", ["03-11", "03-13"]),
        ("move it from March 9 to March 5", ["03-09", "03-05"]),
        ("change April 9 to the 8th", ["04-09", "04-08"]),
        ("April 3 and 2 kids", ["04-03"]),
        ("for 4 days from tomorrow", ["03-02"]),
    ],
)
def test_a_date_borrows_what_it_lacks_from_its_neighbour(reader, text, days):
    assert reader.values("date", text) == [f"2019-{day}" for day in days]


def test_on_a_sunday_this_weekend_is_today(reader):
    assert reader.values("date", "this weekend", datetime(2019, 3, 3)) == ["2019-03-03"]


def test_todays_date_in_full_is_sure(reader):
    assert [(hit.value, hit.exact) for hit in reader.hits("date", "March 1")] == [("2019-03-01", True)]


def test_each_entity_resolves_by_its_own_preference(reader):
    found = reader.find("on Wednesday")
    assert (found["date"][0].value, found["past"][0].value) == ("2019-03-06", "2019-02-27")


@pytest.mark.parametrize(
    ("text", "other"), [("last Wednesday", "2019-02-27"), ("03/04", "2019-04-03"), ("Friday", "2019-03-01")]
)
def test_a_date_with_two_readings_is_a_guess_that_names_the_other(reader, text, other):
    (hit,) = reader.hits("date", text)
    assert not hit.exact and other in hit.alternatives


def test_tomorrow_is_the_users_own_on_a_utc_server(reader):
    half_past_midnight_in_shanghai = datetime(2025, 1, 19, 16, 30, tzinfo=UTC)
    assert reader.values("date", "明天", half_past_midnight_in_shanghai) == ["2025-01-21"]
    in_new_york = half_past_midnight_in_shanghai.astimezone(timezone(timedelta(hours=-5)))
    assert reader.values("date", "明天", in_new_york) == ["2025-01-20"]


def test_with_no_time_a_relative_date_stays_as_it_was_said(reader):
    relative, absolute = reader.hits("date", "Tomorrow, not 2019-03-09", now=None)
    assert (relative.value, relative.exact, relative.dated) == ("Tomorrow", False, True)
    assert (absolute.value, absolute.exact, absolute.dated) == ("2019-03-09", True, False)


@pytest.mark.parametrize(
    ("text", "near", "day"),
    [
        ("the 9th", "2019-05-03", "2019-05-09"),
        ("9", "2019-05-03", "2019-05-09"),
        ("the 2nd", "2019-05-30", "2019-06-02"),
        ("Saturday", "2019-03-15", "2019-03-16"),
        ("tomorrow", "2019-05-03", "2019-03-02"),
        ("the 9th", "any", "2019-03-09"),
    ],
)
def test_the_date_under_discussion_supplies_the_month_or_week(reader, text, near, day):
    assert reader.parse("date", text, near) == day


@given(st.dates(datetime(1950, 1, 1).date(), datetime(2099, 1, 1).date()))
def test_a_full_date_comes_back_in_every_spelling(reader, day):
    chinese = f"{day.year}年{day.month}月{day.day}日"
    for text in (str(day), f"{day:%B} {day.day}, {day.year}", f"{day:%d %b %Y}", f"{day:%m/%d/%Y}", chinese):
        assert reader.values("date", text, now=None) == [str(day)]
