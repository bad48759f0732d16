import multiprocessing
import subprocess
import sys
import threading

import pytest

from slotwise.desks import DeliveryError, courier
from slotwise.desks.courier import Courier
from tests.desks.helpers import deliver_due, eventually
from tests.storage.samples import add_handover, handover, submission


class ListDesk:
    def __init__(self):
        self.got = []
        self.error = None
        self.before_answering = lambda: None

    def open_ticket(self, handover):
        self._take(handover["id"])
        return "T1"

    def forward(self, ticket, handover, message):
        self._take((ticket, message.text))

    def _take(self, item):
        self.before_answering()
        if self.error:
            raise self.error
        self.got.append(item)


@pytest.fixture
def desk():
    return ListDesk()


@pytest.fixture
def start(store):
    couriers = []

    def start(desk):
        couriers.append(Courier(store, desk))
        couriers[-1].start()
        return couriers[-1]

    yield start
    for each in couriers:
        each.stop()


def test_later_messages_follow_in_order_through_a_failure(store, clock, desk):
    first = add_handover(store)
    deliver_due(store, desk)
    desk.error = DeliveryError("busy")
    for text in ("one", "two"):
        store.relay(first, text, text)
        store.handovers.add_reply(first, "not for the desk")
        deliver_due(store, desk)
    assert store.handovers.get(first).error == "busy"

    desk.error = None
    clock.advance(seconds=4)
    deliver_due(store, desk)
    assert desk.got == [first, ("T1", "one"), ("T1", "two")]
    done = store.handovers.get(first)
    assert (done.delivery, done.ticket, done.error) == ("delivered", "T1", None)


def test_delays_grow_and_then_it_gives_up_until_sent_again(store, clock, desk, monkeypatch):
    monkeypatch.setattr(courier, "MAX_ATTEMPTS", 10)
    first = add_handover(store)
    desk.error = DeliveryError("busy")
    deliver_due(store, desk)
    for attempts, longest in enumerate([4, 8, 16, 32, 64, 128, 256, 300, 300], start=1):
        for seconds, expected in [(longest / 2 - 0.1, attempts), (longest / 2 + 0.1, attempts + 1)]:
            clock.advance(seconds=seconds)
            deliver_due(store, desk)
            assert store.handovers.get(first).attempts == expected
    assert store.handovers.get(first).delivery == "failed"

    desk.error = None
    clock.advance(days=1)
    deliver_due(store, desk)
    assert desk.got == []
    assert store.handovers.send_again(first)
    deliver_due(store, desk)
    assert not store.handovers.send_again(first)
    assert desk.got == [first]


def test_only_the_type_of_an_unexpected_error_is_stored(store, desk):
    first = add_handover(store)
    desk.error = KeyError("hunter2")
    deliver_due(store, desk)
    waiting = store.handovers.get(first)
    assert (waiting.delivery, waiting.error) == ("pending", "KeyError: see the action server's log.")


def test_two_couriers_deliver_each_handover_once(store, desk, start):
    ids = [add_handover(store, str(number)) for number in range(20)]
    start(desk).start()
    start(desk)
    eventually(lambda: len(store.handovers.list(delivery="delivered")) == 20)
    assert sorted(desk.got) == sorted(ids)


def test_a_slow_delivery_keeps_its_lease_and_holds_up_no_other(store, clock, desk, start):
    stuck, released = threading.Event(), threading.Event()
    desk.before_answering = lambda: (stuck.set(), released.wait(30))
    slow = add_handover(store, "slow")
    running = start(desk)
    assert stuck.wait(30)
    desk.before_answering = lambda: None

    for name in "abc":
        clock.advance(seconds=9)
        quick = add_handover(store, name)
        running.wake()
        eventually(lambda quick=quick: quick in desk.got)
    released.set()
    running.stop()
    assert (desk.got.count(slow), store.handovers.get(slow).delivery) == (1, "delivered")


def test_with_no_desk_it_only_hands_over_abandoned_submissions(store, clock, start):
    store.begin_submission(submission(), handover())
    clock.advance(minutes=3)
    running = start(None)
    eventually(store.handovers.list)
    running.stop()
    [waiting] = store.handovers.list()
    assert (waiting.delivery, waiting.attempts, waiting.error) == ("pending", 0, None)


def test_it_carries_on_after_the_database_was_away(store, desk, start, caplog):
    first = add_handover(store)
    with store.connect() as connection:
        connection.exec_driver_sql("ALTER TABLE slotwise_handovers RENAME TO away")
    running = start(desk)
    eventually(lambda: "until the database is back" in caplog.text)
    with store.connect() as connection:
        connection.exec_driver_sql("ALTER TABLE away RENAME TO slotwise_handovers")
    running.wake()
    eventually(lambda: desk.got == [first])


def test_a_forked_worker_delivers_without_its_parent(store, desk, start):
    forking = multiprocessing.get_context("fork")
    parent_stopped = forking.Event()
    running = start(desk)

    def worker():
        parent_stopped.wait(30)
        add_handover(store)
        running.wake()
        eventually(lambda: store.handovers.list(delivery="delivered"))

    child = forking.Process(target=worker, daemon=True)
    child.start()
    running.stop()
    parent_stopped.set()
    child.join(60)
    assert (child.exitcode, desk.got) == (0, [])


def test_with_no_desk_no_http_client_is_loaded():
    script = (
        "import sys, slotwise.desks as d; d.desk_from_env(); print({'httpx', 'alembic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
