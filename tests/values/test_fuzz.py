import json
from datetime import date, datetime, time
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from statecard.extract.values.scan import kinds

ENGLISH = (
    "0 00 1 2 7 12 13 24 29 30 31 60 99 2019 0000 9999 10293 1,000 1.5 3rd 0th a an one two twenty hundred million"
    " dozen half quarter third point and or to from of the at in on past after before ago next last this week month"
    " year days hours min may feb friday sat tomorrow tonight evening noon am pm o'clock christmas eve end dollars"
    " cents k grand couple first between change $ € - / : . , ' @ + ( ) ½ ² ٣ İ \n \u3000 ７"
)
CHINESE = "零一二两三九十百千万亿俩点半刻分之又差年月日号周末底上下个今明后前天晚午块毛元到第负多打过拾"
PIECES = st.sampled_from([*ENGLISH.split(" "), *CHINESE, "小时", "\ud800"])
TEXTS = st.lists(st.tuples(PIECES, st.sampled_from(["", " "])).map("".join), max_size=12).map("".join) | st.text()
TIMES = st.none() | st.datetimes(datetime(1900, 1, 1), datetime(2200, 1, 1))


@settings(max_examples=600)
@given(TEXTS, TIMES)
def test_any_text_gives_ordered_spans_and_values_of_the_right_type(reader, text, now):
    found = reader.find(text, now)
    for spans in [kinds(text), *([(hit.start, hit.end) for hit in hits] for hits in found.values())]:
        assert all(0 <= span[0] < span[1] <= len(text) for span in spans)
        assert all(first[1] <= second[0] for first, second in pairwise(spans))
    json.dumps([[hit.value, *hit.alternatives] for hits in found.values() for hit in hits], allow_nan=False)
    assert all(type(hit.value) is int and 1 <= hit.value <= 8 for hit in found.get("seats", ()))
    for name, type_ in (("date", date), ("time", time)):
        for hit in found.get(name, ()) if now else ():
            assert type_.fromisoformat(hit.value).isoformat().startswith(hit.value)


@settings(max_examples=200)
@given(TEXTS, TIMES, st.sampled_from([None, "any", "19:00", "2019-03-03", "0001-01-01", "9999-12-31", 3, ["x"]]))
def test_any_words_parse_to_json(reader, text, now, near):
    json.dumps([reader.parse(entity, text, near, now) for entity in reader.entities], allow_nan=False)


def test_a_huge_number_is_no_day_of_the_month(reader):
    assert reader.parse("date", "24亿") is None


@pytest.mark.parametrize(
    "piece", ["9", "1,", "1-", "1.", "a", "a@", " ", "one ", "hundred ", "万", "一", "3月3日到", "1 to "]
)
def test_a_long_repetition_is_read_without_error(reader, piece):
    text = piece * 1_500
    assert all(hit.end <= len(text) for hits in reader.find(text).values() for hit in hits)
