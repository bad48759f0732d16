import pytest

from slotwise.parsers import Email

MUST_MATCH = {
    "sam@example.com": [
        "sam@example.com",
        "It’s <Sam@Example.com>.",
        "sam @ example.com",
        "sam at example dot com",
        "email me at sam@example.com",
        "mailto:sam@example.com",
    ],
    "j.smith@example.co.uk": ["j dot smith at example dot co dot uk", "use j.smith@example.co.uk, thanks"],
    "o'neil+shop@example.org": ["o’neil+shop@example.org"],
}
MUST_NOT_MATCH = ["see you @ 7", "friday@3", "look at example.com", "@slotwise", "at home", "friday at 9.30"]


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in MUST_MATCH.items() for text in texts]
)
def test_must_match(sure, text, value):
    assert sure(Email(), text) == [value]


@pytest.mark.parametrize("text", MUST_NOT_MATCH)
def test_must_not_match(find, text):
    assert find(Email(), text) == []


@pytest.mark.parametrize("text", ["sam@example", "sam@example,com", "sam@@example.com", "sam..j@example.com"])
def test_a_near_miss_is_quoted(find, text):
    assert [(one.value, one.problem) for one in find(Email(), f"it's {text}")] == [(text, "bad_format")]
