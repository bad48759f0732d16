from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from slotwise.parsers import Time

MUST_MATCH = {
    "18:30": [
        "6.30pm",
        "18:30",
        "half six",
        "half past 6",
        "630pm",
        "six thirty p.m.",
        "at six-thirty",
        "6.30 please",
        "1830 hrs",
        "evening 6:30",
    ],
    "16:15": ["quarter past 4 in the afternoon", "4:15"],
    "12:00": ["noon", "12 noon", "midday", "12pm", "afternoon 12"],
    "00:00": ["midnight", "12 am", "12 at night"],
    "19:00": [
        "at 7",
        "7ish",
        "7 o’clock",
        "seven in the evening",
        "table for 2 at 7",
        "for 4 7pm",
        "for three at evening 7",
    ],
    "20:00": ["tonight at 8", "for two tonight at eight", "at 8 this evening"],
    "11:00": ["for 2 11am", "morning 11"],
    "11:45": ["quarter to 12 in the morning", "quarter to noon"],
    "17:50": ["ten to six", "10 minutes to 6"],
    "07:30": ["07:30", "7.30 in the morning"],
    "10:30": ["good evening, 10:30 please"],
    "10:12": ["in an hour"],
}
MUST_NOT_MATCH = [
    "at 7 people",
    "£6.30",
    "9/10",
    "25:00",
    "WG-1830",
    "07700 900123",
    "oct 5 in the afternoon",
    "one moment",
    "one of them",
    "the 7th",
    "a 4:3 screen",
    "at 12 high street",
    "I am out",
    "2 star",
]


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in MUST_MATCH.items() for text in texts]
)
def test_must_match(sure, text, value):
    assert sure(Time(), text) == [value]


@pytest.mark.parametrize("text", MUST_NOT_MATCH)
def test_must_not_match(find, text):
    assert find(Time(), text) == []


@pytest.mark.parametrize(
    ("text", "value"), [("7", "19:00"), ("8", "08:00"), ("twelve twenty", "12:20"), ("1830", "18:30")]
)
def test_a_bare_number_is_weak(find, text, value):
    assert [(Time().dump(one.value), one.weak) for one in find(Time(), text)] == [(value, True)]


@pytest.mark.parametrize("text", ["five to six people", "for 2 in the evening", "a party of 7 tonight"])
def test_a_count_is_no_sure_time(sure, text):
    assert sure(Time(), text) == []


def test_an_hour_is_an_hour_when_the_clocks_go_forward(sure):
    now = datetime(2027, 3, 28, 0, 30, tzinfo=ZoneInfo("Europe/London"))
    assert sure(Time(), "in an hour", now=now) == ["02:30"]


def test_show_follows_the_locale():
    assert [Time().show("18:30", locale) for locale in ("en_GB", "en_US")] == ["18:30", "6:30 PM"]
