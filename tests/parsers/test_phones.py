import pytest

from slotwise.parsers import Phone

MUST_MATCH = {
    "+447700900123": [
        "07700900123",
        "(07700) 900-123",
        "07700.900.123",
        "+44 (0)7700 900123",
        "0044 7700 900123",
        "447700900123",
        "whatsapp:+447700900123",
        "tel:07700900123",
        "48312 07700 900123",
        "07700 900123 9 oct",
        "9/10 07700 900123",
        "oh seven seven double oh nine double oh one two three",
        "plus four four 7700 900123",
    ],
    "+442079460018": ["020 7946 0018"],
    "+33612345678": ["+33 6 12 34 56 78"],
}
MUST_NOT_MATCH = [
    "48312",
    "WG-48312",
    "09/10/2026",
    "09.10.2026",
    "09-10-26",
    "2026-10-09",
    "09:30",
    "£07700900123",
    "web-3fa207700900123ab",
    "web-0770090012345f",
    "2",
]


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in MUST_MATCH.items() for text in texts]
)
def test_must_match(sure, text, value):
    assert sure(Phone(), text) == [value]


@pytest.mark.parametrize("text", MUST_NOT_MATCH)
def test_must_not_match(find, text):
    assert find(Phone(), text) == []


@pytest.mark.parametrize(("text", "weak"), [("0770", True), ("07700 9001", False), ("077009001234", False)])
def test_a_near_miss_is_quoted(find, text, weak):
    [found] = find(Phone(), f"call {text}")
    assert (found.value, found.problem, found.weak) == (text, "bad_format", weak)


def test_without_its_zero_a_number_is_weak(find):
    assert [(one.value, one.weak) for one in find(Phone(), "7700900123")] == [("+447700900123", True)]


def test_the_region_is_the_locales_unless_given(sure):
    assert sure(Phone(), "(202) 555-0143", locale="en_US") == ["+12025550143"]
    assert sure(Phone("US"), "(202) 555-0143") == ["+12025550143"]


def test_wording():
    assert Phone().show("+447700900123", "en_GB") == "07700 900123"
    assert Phone().show("+447700900123", "en_US") == "+44 7700 900123"
    assert Phone().speak("+447700900123", "en_GB") == "0 7 7 0 0, 9 0 0 1 2 3"
