import pytest

from slotwise.parsers import Code

ORDER = Code("WG-#####", optional_prefix=True)
PARCEL = Code("@@@#####")
DOOR = Code("####")

MUST_MATCH = {
    "WG-48312": [
        "48312",
        "wg48312",
        "#WG–48312",
        "WG 483 12",
        "w.g. 48312",
        "order48312",
        "order no 48312",
        "oh 48312",
        "w g four eight three one two",
        "forty eight three twelve",
        "whisky golf 4 8 3 1 2",
        "double you gee 48312",
        "48312 9 october",
        "48312 07700 900123",
        "four eight three one two for friday",
        "I see 48312",
        "WG dash 48312",
    ],
    "WG-77012": ["double seven oh one two"],
}
MUST_NOT_MATCH = [
    "2",
    "07700 900123",
    "+44 7700 900555",
    "07700 9001",
    "09/10/2026",
    "9 October 2026",
    "£48312",
    "483.12",
    "10:30",
    "friday 10-12",
    "around 10am",
    "48312@example.com",
    "the wg",
]


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in MUST_MATCH.items() for text in texts]
)
def test_must_match(find, text, value):
    assert [(one.value, one.weak) for one in find(ORDER, text)] == [(value, False)]


@pytest.mark.parametrize("text", MUST_NOT_MATCH)
def test_must_not_match(find, text):
    assert find(ORDER, text) == []


@pytest.mark.parametrize("text", ["48312/48213", "48312, 48213", "48312 48213", "48312 not 48213"])
def test_two_codes(sure, text):
    assert sure(ORDER, text) == ["WG-48312", "WG-48213"]


@pytest.mark.parametrize(
    ("text", "weak"),
    [("WG-4821", False), ("WG-483122", False), ("wg-48a12", False), ("4821", True), ("AB-48312", True)],
)
def test_a_near_miss_is_quoted(find, text, weak):
    [found] = find(ORDER, f"it's {text} I think")
    assert (found.value, found.problem, found.weak) == (text, "bad_format", weak)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("it is abc 12345", ["ABC12345"]),
        ("a b c double one 234", ["ABC11234"]),
        ("B for bravo, C as in charlie, delta 1 2 3 4 5", ["BCD12345"]),
        ("bee see oh one two three four five", ["BCO12345"]),
        ("THE12345", ["THE12345"]),
        ("CAT 12345", ["CAT12345"]),
        ("the 12345", []),
        ("WHERE IS THE 12345 PARCEL", []),
        ("I see you 12345", []),
        ("it's a bc12345", []),
    ],
)
def test_letters_are_spelt_but_words_are_not_swallowed(sure, text, values):
    assert sure(PARCEL, text) == values


@pytest.mark.parametrize(
    ("parser", "text", "value"), [(DOOR, "it is 0451", "0451"), (ORDER, "483 12", "WG-48312")]
)
def test_what_could_be_any_number_is_weak(find, parser, text, value):
    assert [(one.value, one.weak) for one in find(parser, text)] == [(value, True)]


def test_a_gap_at_the_patterns_own_seam_is_sure(sure):
    assert sure(Code("###-**#"), "123 a45") == ["123-A45"]


def test_wording():
    assert ORDER.expects("en_GB") == "WG- and 5 digits"
    assert PARCEL.expects("en_GB") == "3 letters and 5 digits"
    assert ORDER.speak("WG-48312", "en_GB") == "W G 4 8 3 1 2"
