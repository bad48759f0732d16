import subprocess
import sys

import pytest

from scripts.servers import ROOT
from slotwise.channels.choices import within
from slotwise.channels.history import OLD_BUTTON, follow_command, follow_edit, follow_number, follow_reference
from slotwise.channels.incoming import Incoming, from_messenger, from_telegram, from_twilio

CHAT = {"message_id": 7, "chat": {"id": -(2**51)}}


def said(message_id, text, **metadata):
    return {"event": "user", "text": text, "metadata": {"message_id": message_id, **metadata}}


def offered(*titles):
    return {"event": "bot", "data": {"buttons": [{"title": each, "payload": f"/{each}"} for each in titles]}}


def test_the_action_server_imports_neither_the_connectors_nor_rasa(tmp_path):
    script = (
        "import sys, rasa_sdk.executor as sdk; sdk.ActionExecutor().register_package('actions');"
        "print([each for each in ('slotwise.adapter', 'slotwise.channels', 'rasa') if each in sys.modules])"
    )
    env = {"SLOTWISE_DATABASE_URL": f"sqlite:///{tmp_path / 'slotwise.db'}"}
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.stdout.strip() == "['slotwise.adapter']", result.stderr


@pytest.mark.parametrize(
    ("sender", "body", "text"),
    [
        ("+44", "jo¡example.com", "jo@example.com"),
        ("+44", "¡Hola!", "¡Hola!"),
        ("whatsapp:+44", "a¡b", "a¡b"),
    ],
)
def test_an_at_sign_garbled_by_a_carrier_is_restored(sender, body, text):
    assert from_twilio({"From": sender, "MessageSid": "SM1", "Body": body}) == [Incoming(sender, "SM1", text)]


def test_a_location_is_media_and_not_text():
    (message,) = from_twilio({"From": "a", "MessageSid": "SM1", "Latitude": "51.48213", "Longitude": "0"})
    assert (message.text, message.metadata["media"][0]["latitude"]) == ("", "51.48213")


def test_a_caption_is_the_text():
    (message,) = from_telegram({"message": CHAT | {"caption": "48312", "photo": []}})
    assert message == Incoming(str(-(2**51)), "7", "48312", [{"type": "photo", "photo": []}])


@pytest.mark.parametrize(
    "update",
    [
        {"my_chat_member": {}},
        {"message": CHAT | {"pinned_message": {}}},
        {"edited_message": CHAT | {"location": {}}},
        {"callback_query": {"id": "1", "from": {"id": 1}, "game_short_name": "chess"}},
    ],
)
def test_telegram_updates_that_say_nothing_are_passed_over(update):
    assert from_telegram({"update_id": 1, **update}) == []


def test_a_postback_with_no_id_gets_one_that_a_redelivery_keeps():
    event = {"sender": {"id": "5"}, "timestamp": 99, "postback": {"payload": "/affirm"}}
    batch = {"entry": [{"standby": [event]}, {"messaging": [event]}]}
    assert from_messenger(batch) == [Incoming("5", "tap:99", "/affirm")]


@pytest.mark.parametrize(
    ("text", "events", "meant"),
    [
        (" 2. ", [offered("a", "b")], "/b"),
        ("3", [offered("a", "b")], "3"),
        ("0", [offered("a", "b")], "0"),
        ("1", [offered("affirm", "deny")], "1"),
        ("1", [offered("2", "1")], "1"),
        ("1", [offered("a", "b"), offered()], "1"),
        ("1", [offered("a", "b"), {"event": "restart"}], "1"),
        ("1", [offered("a", "b"), said("new", "/a"), offered("c", "d")], "/a"),
    ],
)
def test_a_number_picks_only_from_the_list_that_it_answers(text, events, meant):
    assert follow_number(Incoming("s", "new", text), events).text == meant


def test_a_reference_finds_its_own_payload_or_is_an_old_button():
    first, second = "x" * 70 + "1", "x" * 70 + "2"
    tap = Incoming("s", "1", within(f"/{second}", 64))
    assert follow_reference(tap, [offered(first, second), offered()]).text == f"/{second}"
    assert follow_reference(tap, [offered(first)]).text == OLD_BUTTON


def test_only_an_edit_of_the_latest_message_is_news():
    edit = Incoming("s", "edit:9", "friday", edit_of="1")
    assert follow_edit(edit, [said("1", "thursday")]) == edit
    assert follow_edit(edit, [said("1", "friday"), said("edit:8", "monday", edit_of="1")]) == edit
    assert follow_edit(edit, [said("1", "friday")]) is None
    assert follow_edit(edit, [said("1", "thursday"), said("2", "morning")]) == Incoming("s", "1", "")
    assert follow_edit(edit, []) == Incoming("s", "1", "")


def test_a_command_is_dropped_only_when_newer_messages_have_overtaken_it():
    restart = Incoming("s", "1", "/restart")
    assert follow_command(restart, []) == follow_command(restart, [said("1", "/restart")]) == restart
    assert follow_command(restart, [said("1", "/restart"), said("2", "friday")]) is None
