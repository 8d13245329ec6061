import pytest

TIMES = {
    "19:30": "7:30pm|7.30 p.m.|730pm|19:30|evening 7:30|half past 7 in the evening|seven thirty pm|晚上七点半|今晚7:30",
    "19:15": "quarter past 7 in the evening|7 15 pm|19h15|晚上七点一刻",
    "18:45": "quarter to 7 in the evening|晚上差一刻七点|１８：４５",
    "17:00": '5 o"clock in the evening|five pm|tonight at 5|下午五点|17点整',
    "12:00": "noon|12pm|twelve in the afternoon|中午十二点",
    "13:00": "1pm|中午一点",
    "00:00": "midnight|12am|晚上12点",
    "01:00": "1 in the night|凌晨一点",
    "07:00": "07:00|tomorrow morning at 7|明早七点",
    "10:30": "in half an hour|30 minutes from now|半小时后",
}


@pytest.mark.parametrize(("text", "time"), [(text, time) for time, texts in TIMES.items() for text in texts.split("|")])
def test_a_time_is_read_as_people_write_it(reader, text, time):
    assert [(hit.value, hit.exact) for hit in reader.hits("time", text)] == [(time, True)]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("at 7", ("19:00", "07:00")),
        ("最晚12点", ("12:00", "00:00")),
        ("5ish", ("17:00", "05:00")),
        ("breakfast, say 7", ("07:00", "19:00")),
    ],
)
def test_a_time_with_no_half_of_the_day_is_a_guess(reader, text, readings):
    (hit,) = reader.hits("time", text)
    assert (hit.value, *hit.alternatives) == readings and not hit.exact


@pytest.mark.parametrize(
    "text", ["7 people", "at 12 Elm Street", "便宜一点", "明天晚一点", "四点五分以上", "25:61", "三点建议"]
)
def test_words_that_only_look_like_a_time_are_none(reader, text):
    assert reader.values("time", text) == []


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("7 to 9pm", ["19:00", "21:00"]),
        ("between 9 and 5pm", ["09:00", "17:00"]),
        ("上午11点到1点", ["11:00", "13:00"]),
        ("change 7pm to 6", ["19:00", "18:00"]),
    ],
)
def test_a_time_borrows_the_half_of_the_day_from_its_neighbour(reader, text, times):
    assert reader.values("time", text) == times


@pytest.mark.parametrize(
    ("text", "date", "time"), [("今晚八点半", "今晚", "八点半"), ("tomorrow evening 7:30", "tomorrow", "evening 7:30")]
)
def test_a_date_and_a_time_that_touch_are_two_hits(reader, text, date, time):
    found = reader.find(text)
    assert [text[hit.start : hit.end] for hit in (*found["date"], *found["time"])] == [date, time]


@pytest.mark.parametrize(
    ("text", "near", "time"),
    [("8", "19:00", "20:00"), ("8", "07:00", "08:00"), ("8am", "19:00", "08:00"), ("7 30", None, "19:30")],
)
def test_the_time_under_discussion_settles_the_half_of_the_day(reader, text, near, time):
    assert reader.parse("time", text, near) == time
