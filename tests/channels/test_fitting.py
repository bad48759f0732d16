import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.channels.choices import as_text, for_messenger, is_reference, within
from slotwise.channels.texts import length, split
from slotwise.engine.taps import answer_payload, value_payload
from slotwise.state import State

seeded = settings(derandomize=True, deadline=None, max_examples=100)


def buttons(*titles):
    return [{"title": title, "payload": value_payload("slot", title)} for title in titles]


def buttons_in(message):
    return message.get("quick_replies") or message.get("attachment", {}).get("payload", {}).get("buttons", [])


@seeded
@given(st.text("ab.📦é \n", max_size=200), st.integers(2, 40))
def test_splitting_keeps_every_character_within_the_limit(text, limit):
    pieces = split(text, limit)
    assert all(piece.strip() and length(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Short.\n\nAnd kept.", ["Short.\n\nAnd kept."]),
        ("It has moved. Is it OK now?", ["It has moved.", "Is it OK now?"]),
        ("Call 07700900123456789", ["Call", "07700900123456789"]),
        ("📦" * 11, ["📦" * 10, "📦"]),
    ],
)
def test_splitting_prefers_natural_breaks(text, pieces):
    assert split(text, 20) == pieces


def test_a_payload_is_measured_in_bytes_and_never_cut():
    assert within("x" * 64, 64) == "x" * 64
    first, second = within("é" * 32 + "1", 64), within("é" * 32 + "2", 64)
    assert is_reference(first)
    assert first != second
    assert len(first.encode()) <= 64


def test_choices_are_numbered_without_their_payloads():
    assert as_text("When?", buttons("morning", "09:30")) == "When?\n1. morning\n2. 09:30"


@pytest.mark.parametrize(
    ("title", "payload"),
    [
        ("Oui", answer_payload("yes", State("run", 0))),
        ("Non", value_payload("has_code", False)),
        ("Sure", "/affirm"),
        ("YES", "/accept_offer"),
        ("2", value_payload("parcels", 2)),
        ("2 pm", value_payload("time", "14:00")),
    ],
)
def test_choices_that_a_number_must_not_pick_are_not_numbered(title, payload):
    choices = [{"title": title, "payload": payload}, *buttons("other")]
    assert as_text("Well?", choices) == f"Well?\n- {title}\n- other"


def test_a_link_button_stays_a_link():
    link = {"type": "web_url", "title": "Terms", "url": "https://example.com"}
    assert as_text("See:", [link]) == "See:\n- Terms: https://example.com"
    first, second = for_messenger("See:", [link, *buttons("a", "b", "c")])
    assert (buttons_in(first)[0], len(buttons_in(second))) == (link, 1)


@seeded
@given(st.lists(st.text("a📦", min_size=1, max_size=30), min_size=1, max_size=20, unique=True))
def test_messenger_shows_every_choice_under_a_title_of_its_own(titles):
    messages = for_messenger("Which?", buttons(*titles))
    shown = [button for message in messages for button in buttons_in(message)]
    assert [each["payload"] for each in shown] == [each["payload"] for each in buttons(*titles)]
    assert len({each["title"] for each in shown}) == len(titles)
    assert all(length(each["title"]) <= 20 for each in shown)
    assert all(len(buttons_in(each)) <= (13 if "quick_replies" in each else 3) for each in messages)
