import json
import logging
import subprocess
import sys
import time
from email.utils import formatdate

import pytest
import standardwebhooks

from slotwise.desks import Webhook, desk_from_env
from slotwise.storage import Store
from tests.desks.fakes.server import Recorder
from tests.desks.helpers import deliver_due, eventually
from tests.storage.samples import MARKUP, add_handover, handover

SECRET = "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="


@pytest.fixture
def receiver(serve):
    return serve(Recorder())


@pytest.fixture
def desk(receiver):
    return Webhook(f"{receiver.url}/hooks/private-path/?key=private-query", SECRET)


def verified(request):
    return standardwebhooks.Webhook(SECRET).verify(request.body, request.headers)


def test_the_makers_library_accepts_the_handover_and_later_messages(store, desk, receiver):
    said = " ".join(MARKUP) + " 📦"
    first = add_handover(store, said=said)
    store.relay(first, "m1", said)
    deliver_due(store, desk)

    created, message = map(verified, receiver.received)
    assert created == {
        "type": "handover.created",
        "timestamp": handover()["created_at"],
        "data": handover(said=said),
    }
    assert (message["type"], message["data"]["handover_id"], message["data"]["text"]) == (
        "handover.message",
        first,
        said,
    )
    assert [each.headers["Webhook-Id"] for each in receiver.received] == [first, f"{first}-1"]
    assert receiver.received[0].target == "/hooks/private-path/?key=private-query"


@pytest.mark.parametrize("status", [302, 400, 404, 429, 500])
def test_a_retry_has_the_same_id_and_body(store, clock, desk, receiver, status):
    first = add_handover(store)
    receiver.fail_next(status=status, headers={"Location": f"{receiver.url}/elsewhere"})
    deliver_due(store, desk)
    clock.advance(seconds=5)
    deliver_due(store, desk)

    assert len(receiver.received) == 2
    assert len({(each.target, each.headers["Webhook-Id"], each.body) for each in receiver.received}) == 1
    assert store.handovers.get(first).delivery == "delivered"


@pytest.mark.parametrize(
    ("header", "too_soon", "in_time"),
    [
        (lambda: "120", 119, 121),
        (lambda: formatdate(time.time() + 120, usegmt=True), 100, 121),
        (lambda: time.asctime(time.gmtime(time.time() + 120)), 100, 121),
        (lambda: "soon", 1, 5),
        (lambda: "9" * 400, 86_000, 86_401),
    ],
)
def test_retry_after_is_honoured(store, clock, desk, receiver, header, too_soon, in_time):
    add_handover(store)
    receiver.fail_next(status=429, headers={"Retry-After": header()})
    for seconds, requests in [(0, 1), (too_soon, 1), (in_time - too_soon, 2)]:
        clock.advance(seconds=seconds)
        deliver_due(store, desk)
        assert len(receiver.received) == requests


def test_gone_is_final_and_no_secret_is_kept_or_logged(store, desk, receiver, caplog):
    caplog.set_level(logging.INFO)
    first = add_handover(store)
    receiver.fail_next(status=410, body=f"No /hooks/private-path/?key=private-query for {SECRET}")
    deliver_due(store, desk)

    failed = store.handovers.get(first)
    assert (failed.delivery, "answered 410" in failed.error) == ("failed", True)
    assert not [secret for secret in ("private", SECRET) if secret in failed.error + caplog.text]


def test_one_ticket_arrives_after_the_desk_and_the_action_server_were_down(tmp_path, receiver):
    store = Store(f"sqlite:///{tmp_path}/real-time.db")
    script = (
        "import time; from slotwise.desks import desk_from_env; from slotwise.storage import Store;"
        "from slotwise.desks.courier import Courier;"
        "Courier(Store.default(), desk_from_env()).start(); time.sleep(60)"
    )
    settings = {
        "SLOTWISE_DATABASE_URL": store.url,
        "SLOTWISE_WEBHOOK_URL": f"{receiver.url}/hook",
        "SLOTWISE_WEBHOOK_SECRET": SECRET,
    }

    def run_couriers_until(count, check):
        servers = [subprocess.Popen([sys.executable, "-c", script], env=settings) for _ in range(count)]
        try:
            eventually(check, 60)
        finally:
            for server in servers:
                server.kill()
                server.wait()

    receiver.stop()
    first = add_handover(store)
    run_couriers_until(1, lambda: store.handovers.get(first).error)
    receiver.start()
    run_couriers_until(2, lambda: store.handovers.get(first).delivery == "delivered")
    assert [json.loads(each.body)["data"]["id"] for each in receiver.received] == [first]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"WEBHOOK_URL": "http://desk.test"}, "set SLOTWISE_WEBHOOK_SECRET too"),
        ({"WEBHOOK_URL": "desk.test/hook", "WEBHOOK_SECRET": SECRET}, "starts with http"),
        ({"WEBHOOK_URL": "http://desk.test", "WEBHOOK_SECRET": "whsec_"}, "whsec_ and then"),
        ({"WEBHOOK_URL": "http://desk.test", "RT_URL": "http://rt.test"}, "only one of"),
    ],
)
def test_wrong_settings_are_explained(monkeypatch, settings, complaint):
    assert desk_from_env() is None
    for name, value in settings.items():
        monkeypatch.setenv(f"SLOTWISE_{name}", value)
    with pytest.raises(ValueError, match=complaint):
        desk_from_env()
