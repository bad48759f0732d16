"""The example bot on real Rasa, with Chatwoot's fake as its desk and a channel that Rasa can push to."""

import json

import httpx
import pytest

from scripts.servers import action_server, free_port, rasa_server, write_endpoints
from slotwise.desks import Agent, Chatwoot
from slotwise.storage import Store
from tests.desks.fakes.chatwoot import ACCOUNT, INBOX, TOKEN, WEBHOOK_SECRET, FakeChatwoot, signed
from tests.desks.fakes.server import Recorder
from tests.desks.helpers import eventually
from tests.desks.test_schema import VALIDATOR

pytestmark = pytest.mark.services

CUSTOMER = "whatsapp:+447700900123"


@pytest.fixture
def chatwoot(serve):
    return serve(FakeChatwoot())


@pytest.fixture
def phone(serve):
    return serve(Recorder())


@pytest.fixture
def store(tmp_path):
    return Store(f"sqlite:///{tmp_path}/slotwise.db")


@pytest.fixture
def rasa(model, tmp_path, store, chatwoot, phone):
    settings = {
        "SLOTWISE_NOW": "2026-10-05T09:12:00+01:00",
        "SLOTWISE_DATABASE_URL": store.url,
        "SHOP_DATABASE": str(tmp_path / "shop.db"),
        "SLOTWISE_CHATWOOT_URL": chatwoot.url,
        "SLOTWISE_CHATWOOT_TOKEN": TOKEN,
        "SLOTWISE_CHATWOOT_ACCOUNT_ID": str(ACCOUNT),
        "SLOTWISE_CHATWOOT_INBOX_ID": str(INBOX),
    }
    credentials = tmp_path / "credentials.yml"
    credentials.write_text(f"callback:\n  url: {phone.url}/messages\n")
    with action_server(free_port(), log=tmp_path / "actions.log", env=settings) as actions:
        endpoints = write_endpoints(tmp_path / "endpoints.yml", actions.port)
        options = ["--endpoints", endpoints, "--credentials", credentials, "--auth-token", "rasa-token"]
        with rasa_server(free_port(), model, *options, log=tmp_path / "rasa.log") as server:
            actions.wait()
            yield server.wait()


def test_to_chatwoot_and_back(rasa, store, chatwoot, phone):
    def heard():
        texts = [json.loads(each.body)["text"] for each in phone.received]
        phone.received.clear()
        return " ".join(texts)

    def say(text):
        message = {"sender": CUSTOMER, "message": text}
        httpx.post(f"{rasa.url}/webhooks/callback/webhook", json=message, timeout=60).raise_for_status()
        return heard()

    for text in ("move my delivery to friday afternoon", "WG-11111", "WG-22222"):
        say(text)
    assert say("is anyone there") == ""
    eventually(lambda: chatwoot.conversations and len(chatwoot.conversations[0]["messages"]) == 2)
    note, forwarded = chatwoot.conversations[0]["messages"]
    assert ("Friday 9 October" in note["content"], forwarded["content"]) == (True, "is anyone there")
    [handover] = store.handovers.list()
    VALIDATOR.validate(handover.payload)

    agent = Agent(store, rasa.url, "rasa-token")
    desk = Chatwoot(chatwoot.url, TOKEN, account_id=ACCOUNT, inbox_id=INBOX, webhook_secret=WEBHOOK_SECRET)
    desk.receive(*signed(chatwoot.message_event(chatwoot.add_message(1, "Found it {for you}."))), agent)
    eventually(lambda: store.handovers.messages(handover.id)[-1].status == "pushed")
    assert (heard(), say("thanks")) == ("Found it {for you}.", "")

    agent.set_slot(handover.id, "order_id", "48312")
    desk.receive(*signed(chatwoot.status_event("resolved")), agent)
    eventually(lambda: phone.received)
    assert "WG-48312 to Friday 9 October, afternoon" in heard()
    assert "Done" in say("yes")
