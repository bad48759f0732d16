from datetime import date, datetime
from itertools import permutations
from zoneinfo import ZoneInfo

import pytest

from slotwise.parsers import Date

MUST_MATCH = {
    "2026-10-05": ["today", "this afternoon", "tonight", "today's delivery", "this monday", "the 5th"],
    "2026-10-06": ["TMRW", "2moro", "tomoz", "tommorrw", "tomorrow, tuesday", "tues 6th", "tuesdya"],
    "2026-10-07": [
        "weds",
        "wensday",
        "wed pls",
        "day after tmrw",
        "the day after tomorrow",
        "in a couple of days",
    ],
    "2026-10-08": [
        "thurs",
        "thrusday",
        "in 3 days",
        "three days' time",
        "2 days after tomorrow",
        "thursday this week",
    ],
    "2026-10-09": [
        "Fri.",
        "firday",
        "this friday",
        "9th oct",
        "9thoct",
        "oct9",
        "9.10.26",
        "9/10",
        "09-10-2026",
        "2026-10-09",
        "9 Oct 26",
        "09-Oct-2026",
        "friday the ninth",
        "the 9th may work",
        "9th may be ok",
        "fri 9/10",
        "friday 9.30",
        "friday 10",
        "friday 9-11",
        "the friday after lunch",
        "9 oct 3pm",
        "the 9th of the 10th",
        "that's good friday then",
        "Friday, October 9th, 2026",
        "order 48213 9 oct",
        "friday 2nd class",
        "９ October",
    ],
    "2026-10-10": [
        "move it to sat",
        "sat am",
        "can you do sat?",
        "sat’s fine",
        "sat 10th",
        "not sat",
        "Sat",
        "satruday",
    ],
    "2026-10-11": ["sun pls", "on sun"],
    "2026-10-12": [
        "monday",
        "a week today",
        "in a week",
        "next monday",
        "the monday after",
        "monday 2 people",
    ],
    "2026-10-13": ["next week on tuesday", "tomorrow week", "next tues", "Oct 13th"],
    "2026-10-14": ["is the 14th available", "wed 14th", "on the 14", "the fourteenth"],
    "2026-10-16": [
        "next friday",
        "friday week",
        "a week on friday",
        "friday next week",
        "the friday after",
        "friday 16",
    ],
    "2026-10-19": ["in a fortnight", "the monday after the 14th", "the monday after next"],
    "2026-10-23": [
        "2 weeks on friday",
        "friday in two weeks",
        "in 2 weeks on friday",
        "friday the week after next",
        "10/23",
    ],
    "2026-10-31": ["the last day of the month", "thirty-first of october"],
    "2026-11-02": ["the 2nd", "on the second", "2nd of next month", "first monday in november"],
    "2026-12-25": ["25 december", "christmas day"],
    "2027-05-09": ["may 9", "9 may"],
    "2028-02-29": ["29 feb"],
}
MUST_NOT_MATCH = [
    "I may be in the garden",
    "I sat in all day",
    "I was sat waiting",
    "the sun is out",
    "my sat nav",
    "we wed in june",
    "2nd floor",
    "the first one",
    "the 2nd one",
    "wait a second",
    "on second thoughts",
    "this is the 3rd time",
    "the 2nd parcel",
    "money",
    "sundry",
    "monkey",
    "thirsty",
    "remember",
    "next week",
    "the weekend",
    "end of the month",
    "in march",
    "for 3 days",
    "10/10 service",
    "open 24/7",
    "flat 2/3",
    "£9.10",
    "WG-48312",
    "07700 900123",
    "6.30pm",
    "after 12",
    "at 10",
    "half six",
    "10 in the morning",
    "first thing",
    "black friday",
    "the 4th edition",
    "she finished 3rd.",
    "1/2 of them",
    "3/4 full",
    "the 2nd best",
    "on 3-4 of them",
    "rated 4/5",
    "twice in a week",
    "in a week or so",
    "in 99999 years",
    "",
]


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in MUST_MATCH.items() for text in texts]
)
def test_must_match(sure, text, value):
    assert sure(Date(), text) == [value]


@pytest.mark.parametrize("text", MUST_NOT_MATCH)
def test_must_not_match(find, text):
    assert find(Date(), text) == []


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("tuesday or thursday next week", ["2026-10-13", "2026-10-15"]),
        ("next week on tuesday or thursday", ["2026-10-13", "2026-10-15"]),
        ("I'm away next week, friday please", ["2026-10-09"]),
        ("next week please, maybe thursday", ["2026-10-15"]),
        ("tuesday morning next week", ["2026-10-13"]),
        ("friday afternoon the 16th", ["2026-10-16"]),
        ("in 3 days from tomorrow", ["2026-10-09"]),
        ("oct 14 pm", ["2026-10-14"]),
        ("prefer wed to thurs", ["2026-10-07", "2026-10-08"]),
        ("change the day from wednesday to friday", ["2026-10-07", "2026-10-09"]),
        ("any day after tomorrow", ["2026-10-06"]),
        ("for 3 days from friday", ["2026-10-09"]),
        ("move it 2 days from wednesday to friday", ["2026-10-07", "2026-10-09"]),
        ("are you free sat?", ["2026-10-10"]),
        ("I work mon-wed", ["2026-10-12", "2026-10-07"]),
        ("to-morrow", ["2026-10-06"]),
        ("in a week and two days", ["2026-10-14"]),
        ("the last of the month", ["2026-10-31"]),
        ("the second tuesday after the 10th", ["2026-10-20"]),
        ("12. October", ["2026-10-12"]),
        ("12 th October", ["2026-10-12"]),
        ("Oct, 12", ["2026-10-12"]),
        ("on 22-10 if you can", ["2026-10-22"]),
        ("next month on the 20", ["2026-11-20"]),
        ("is the tenth free", ["2026-10-10"]),
        ("on the second or the third", ["2026-11-02", "2026-11-03"]),
        ("the 16th, which is a friday", ["2026-10-16"]),
        ("bonfire night", ["2026-11-05"]),
        ("I'm back on 15", ["2026-10-15"]),
        ("on twenty fifth please", ["2026-10-25"]),
        ("sat 31", ["2026-10-31"]),
        ("in another week", ["2026-10-12"]),
        ("make it sat", ["2026-10-10"]),
        ("make it may 9th", ["2027-05-09"]),
        ("on 9 may I am free", ["2027-05-09"]),
        ("in november, the 9th", ["2026-11-09"]),
        ("fri or sat", ["2026-10-09", "2026-10-10"]),
        ("3rd to 7th of March", ["2027-03-03", "2027-03-07"]),
        ("March 3-7", ["2027-03-03", "2027-03-07"]),
        ("28th to 2nd March", ["2027-02-28", "2027-03-02"]),
        ("can't do thursday, the 9th please", ["2026-10-08", "2026-10-09"]),
        ("friday, second thoughts monday", ["2026-10-09", "2026-10-12"]),
        ("for two days from 14 October", ["2026-10-14"]),
    ],
)
def test_neighbouring_words_are_weighed(sure, text, values):
    assert sure(Date(), text) == values


@pytest.mark.parametrize("separator", "-/")
@pytest.mark.parametrize("parts", list(permutations(["23", "Nov", "2027"])))
def test_a_named_month_and_a_whole_year_are_read_in_any_order(sure, parts, separator):
    assert sure(Date(), f"make it {separator.join(parts)} please") == ["2027-11-23"]


@pytest.mark.parametrize("text", ["my card expires 11/2027", "ref/23/2027", "2027/23/marketing"])
def test_a_number_and_a_year_with_no_month_are_no_date(find, text):
    assert not find(Date(), text)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Guy Fawkes night", "2026-11-05"),
        ("on St Andrew's Day", "2026-11-30"),
        ("hogmanay if you can", "2026-12-31"),
        ("burns night", "2027-01-25"),
        ("st davids day", "2027-03-01"),
        ("St. Patrick's Day", "2027-03-17"),
        ("the day after Saint George's Day", "2027-04-24"),
    ],
)
def test_named_days_are_read(sure, text, value):
    assert sure(Date(), text) == [value]


@pytest.mark.parametrize("text", ["14", "14 please", "14.10", "the second"])
def test_ordinary_readings_are_weak(find, text):
    assert [one.weak for one in find(Date(), text)] == [True]


@pytest.mark.parametrize(
    ("text", "days"),
    [("friday the 8th", [8, 9]), ("Friday, 8 October", [8, 9]), ("friday after next", [16, 23])],
)
def test_doubt_gives_alternatives(find, text, days):
    [found] = find(Date(), text)
    assert [found.value, *found.alternatives] == [date(2026, 10, day) for day in days]


@pytest.mark.parametrize(("text", "day"), [("yesterday", 4), ("last friday", 2), ("two days ago", 3)])
def test_past_wording_is_marked(find, text, day):
    [found] = find(Date(), text)
    assert (found.value, found.past) == (date(2026, 10, day), True)


@pytest.mark.parametrize("text", ["31 November", "30/02", "29 Feb 2027", "2026-13-01"])
def test_a_day_that_the_calendar_lacks(find, text):
    [found] = find(Date(), f"make it {text} please")
    assert (found.value, found.problem) == (text, "no_such_date")


def test_this_afternoon_leaves_the_afternoon_to_another_slot(find):
    [found] = find(Date(), "this afternoon")
    assert (found.start, found.end) == (0, 4)


def test_figures_follow_the_locale_but_iso_does_not(sure):
    assert sure(Date(), "11/12 or 2026-12-11", locale="en_US") == ["2026-11-12", "2026-12-11"]


def test_tomorrow_is_the_next_day_when_the_clocks_go_back(sure):
    now = datetime(2026, 10, 25, 0, 30, tzinfo=ZoneInfo("Europe/London"))
    assert sure(Date(), "tomorrow", now=now) == ["2026-10-26"]


@pytest.mark.parametrize(("locale", "shown"), [("en_GB", "Friday 9 October"), ("en_US", "Friday, October 9")])
def test_show(locale, shown):
    assert Date().show("2026-10-09", locale) == shown
