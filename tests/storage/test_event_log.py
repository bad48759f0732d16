import subprocess
import sys
import threading
from datetime import timedelta, timezone

import sqlalchemy as sa

from slotwise.records import Event
from slotwise.storage import Store, event_log
from slotwise.storage.tables import events
from tests.storage.samples import RUN, START


def logged(store):
    store.flush()
    with store.connect() as connection:
        return [dict(row._mapping) for row in connection.execute(events.select().order_by(events.c.id))]


def test_each_event_is_a_row_in_utc(store):
    at = START.astimezone(timezone(timedelta(hours=1)))
    store.log(
        RUN, 3, at, [Event("started"), Event("rejected", "order_id", "not_found", "ask", {"miss": True})]
    )
    started, rejected = logged(store)
    assert (started["kind"], started["slot"], started["data"]) == ("started", None, {})
    assert rejected == {
        "id": 2,
        "at": START,
        "conversation": RUN.conversation,
        "form": RUN.form,
        "run": RUN.id,
        "turn": 3,
        "kind": "rejected",
        "slot": "order_id",
        "reason": "not_found",
        "rung": "ask",
        "data": {"miss": True},
    }


def test_sql_can_read_data_whatever_the_customer_typed(store):
    store.log(RUN, 1, START, [Event("filled", data={"value": "a\x00\ud800", "odd": float("nan")})])
    store.flush()
    with store.connect() as connection:
        assert connection.scalar(sa.select(events.c.data["value"].as_string())) == "a\ufffd\ufffd"


def test_a_failure_is_logged_without_the_values_and_logging_recovers(tmp_path, caplog):
    store = Store(f"sqlite:///{tmp_path}/later/test.db")
    store.log(RUN, 1, START, [Event("filled", data={"value": "private"})])
    store.flush()
    assert "1 events could not be logged" in caplog.text
    assert "private" not in caplog.text

    (tmp_path / "later").mkdir()
    store.log(RUN, 2, START, [Event("asked")])
    assert [row["turn"] for row in logged(store)] == [2]


def test_a_stuck_database_neither_blocks_nor_fills_memory(store, monkeypatch, caplog):
    monkeypatch.setattr(event_log, "MAX_WAITING", 10)
    stuck, released = threading.Event(), threading.Event()
    with store.connect() as connection:
        sa.event.listen(connection.engine, "begin", lambda _: (stuck.set(), released.wait(10)))
    store.log(RUN, 0, START, [Event("started")])
    assert stuck.wait(10)
    for turn in range(1, 26):
        store.log(RUN, turn, START, [Event("asked")])
    released.set()
    assert [row["turn"] for row in logged(store)] == list(range(11))
    assert "15 events were dropped" in caplog.text


def test_events_are_written_at_exit(store, url):
    script = (
        "import sys; from slotwise.storage import Store; from slotwise.records import Event;"
        "from tests.storage.samples import *; Store(sys.argv[1]).log(RUN, 1, START, [Event('started')])"
    )
    subprocess.run([sys.executable, "-c", script, url], check=True)
    assert len(logged(store)) == 1
