"""What depends on Rasa's own behaviour: sessions, rules, and what it does with odd messages."""

import json

import httpx
import pytest

from slotwise.storage import Store
from slotwise.testing import RasaChat

pytestmark = pytest.mark.rasa

FULL = "move order 48312 to friday afternoon"
ODD_MESSAGES = [
    "",
    "   ",
    "🙂🙂",
    "{delivery_date} {0} {",
    "%s ${x} {{7*7}}",
    "/",
    "/slotwise",
    "/slotwise{",
    '/slotwise{"tap": "yes:0"}',
    '/slotwise{"tap": ["a", 1]}',
    '/slotwise{"tap": "delivery_date=soon"}',
    '/slotwise{"tap": "order_id=WG-51007"}',
    '/inform{"delivery_date": "2026-10-11"}',
    "/affirm",
    "/no_such_intent",
    "\u202efriday\u0000",
]


@pytest.fixture
def chat(bot):
    return RasaChat(bot.url)


@pytest.fixture
def handover(bot, chat):
    return lambda: Store(bot.database_url).handovers.get(chat.slots["slotwise_handover"])


def let_session_expire(bot, chat):
    events = [{**event, "timestamp": event["timestamp"] - 2 * 3600} for event in chat.tracker["events"]]
    address = f"{bot.url}/conversations/{chat.sender}/tracker/events"
    httpx.put(address, json=events, trust_env=False, timeout=60).raise_for_status()


def has_new_session(chat):
    return sum(event["event"] == "session_started" for event in chat.tracker["events"]) == 2


@pytest.mark.parametrize("before", [[], ["I need to move my delivery"], [FULL]])
def test_odd_messages_get_a_reply_and_book_nothing(bot, before):
    for text in ODD_MESSAGES:
        chat = RasaChat(bot.url)
        for earlier in before:
            chat.send(earlier)
        reply = chat.send(text)

        assert reply.text, text
        assert "Something went wrong" not in reply, text
        assert chat.status != "submitted", text
        assert chat.slots["order_id"] != "WG-51007", text


def test_a_long_message_is_refused_and_loses_nothing(chat):
    chat.send(FULL)

    assert "too long" in chat.send("saturday " * 2000)
    assert "Friday 9 October" in chat.send("yes")
    assert chat.status == "submitted"


def test_a_form_outlives_rasas_session(bot, chat):
    chat.send("move order 48312 to friday")
    let_session_expire(bot, chat)

    assert "WG-48312 to Friday 9 October, morning" in chat.send("morning")
    assert has_new_session(chat)
    chat.send("yes")
    assert chat.status == "submitted"


def test_the_bot_stays_silent_past_rasas_session_and_the_agent_hears(bot, chat, handover):
    chat.send("move my delivery to friday")
    chat.send("I want to talk to a person")
    let_session_expire(bot, chat)

    assert not chat.send("is there a fee?")
    assert has_new_session(chat)
    messages = Store(bot.database_url).handovers.messages(handover().id)
    assert [message.text for message in messages] == ["is there a fee?"]


def test_the_handover_holds_the_form(chat, handover):
    for text in ["move my delivery to thursday", "actually friday", "WG-11111", "WG-22222"]:
        chat.send(text)
    payload = handover().payload
    slots = {slot["name"]: slot for slot in payload["slots"]}

    assert (payload["reason"], payload["channel"], payload["customer_id"]) == (
        "exhausted",
        "rest",
        chat.sender,
    )
    assert slots["delivery_date"]["value"] == "2026-10-09"
    assert [old["value"] for old in slots["delivery_date"]["history"]] == ["2026-10-08"]
    assert slots["order_id"]["exhausted"]
    assert [(each["value"], each["reason"]) for each in slots["order_id"]["rejected"]] == [
        ("WG-11111", "not_found"),
        ("WG-22222", "not_found"),
    ]
    assert "Friday 9 October" in payload["opening_line"]
    assert payload["transcript"][0]["text"] == "move my delivery to thursday"


def test_a_projects_rule_can_hand_over_outside_a_form(chat, handover):
    assert "colleague" in chat.send("/call_agent")
    assert handover().payload["form"] is None
    assert not chat.send("hello?")


def test_a_door_code_reaches_neither_replies_nor_the_handover_nor_the_database(bot, chat, handover):
    answers = [
        "/book_collection",
        "from the 7th to the 9th",
        "two",
        "skip",
        "skip",
        "yes",
        "7351",
        "no, it's 7359",
    ]
    for text in answers:
        chat.send(text)
    assert chat.slots["door_code"] is not None
    chat.send("I'd like a person please")

    stored = b"".join(path.read_bytes() for path in bot.folder.glob("slotwise.db*"))
    seen = json.dumps(
        [handover().payload["slots"], [line["text"] for line in handover().payload["transcript"]]]
    )
    seen += " ".join(reply.text for reply in chat.replies)
    assert "7351" not in seen
    assert "7359" not in seen
    assert b'"7359"' not in stored
    assert b"it's 7359" not in stored
