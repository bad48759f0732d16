"""Times the report on a large event log, beside Python that only reads and counts the same rows.

    python benchmarks/report_speed.py [--events 1000000] [--database URL]

Made-up customers talk to the real engine, and the log repeats their conversations under new ids, interleaved,
over 90 days. A database that is given is filled if it has no events, and is otherwise timed as it is.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections import Counter, deque
from datetime import timedelta
from itertools import islice
from pathlib import Path

import sqlalchemy as sa

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from actions.collection import collection
from actions.reschedule import reschedule
from actions.tracking import tracking
from slotwise.report import make_report
from slotwise.storage import Store, tables
from tests.engine.dialogue import MONDAY, Dialogue

DAYS, CONVERSATIONS, AT_ONCE, REPEATS = 90, 3000, 20, 3
# What a customer says when it goes well, and when it does not.
ANSWERS = {
    "order_id": ("48213", ["11111", "WG-4821", "48990 on wednesday"]),
    "delivery_date": ("friday", ["sunday", "today", "thursday or friday"]),
    "time_window": ("morning", ["I don't mind", "actually saturday afternoon"]),
    "contact_phone": ("07700 900555", ["0770"]),
    "earliest_date": ("thursday", ["yesterday", "from thursday until monday"]),
    "latest_date": ("monday", ["tomorrow"]),
    "parcel_count": ("2", ["9 parcels"]),
    "contact_name": ("Jo Bloggs", ["skip"]),
    "email": ("jo@example.com", ["jo@"]),
    "has_entry_system": ("no", ["yes"]),
    "door_code": ("7391", ["73"]),
    "driver_note": ("ring twice", ["skip"]),
    "tracking_number": ("ABC12345", ["ZZZ00000", "AB123"]),
    "confirmation": ("yes", ["no", "no, tuesday", "cancel", "talk to a human"]),
}


def conversation(chance):
    """A form's name, and the rows of each turn."""
    chat, text, turns = Dialogue(chance.choice([reschedule, reschedule, collection, tracking])), "hello", []
    while True:
        chat.send(text)
        turns.append([{"turn": chat.state.turns, **vars(event)} for event in chat.outcome.events])
        if not chat.asks or chance.random() < 0.02:
            break
        good, bad = ANSWERS[chat.asks]
        text = good if chance.random() < 0.75 else chance.choice([*bad, "dunno", "one moment"])
    return chat.form.name, turns


def endless_events(chance):
    played, running = [conversation(chance) for _ in range(CONVERSATIONS)], deque()
    while True:
        if len(running) < AT_ONCE:
            form, turns = chance.choice(played)
            customer = f"whatsapp:+4477009{chance.randrange(100_000):05}"
            run = {"conversation": customer, "form": form, "run": f"{chance.getrandbits(128):032x}"}
            running.append((run, iter(turns)))
        run, turns = running.popleft()
        for rows in islice(turns, 1):
            yield from (run | row for row in rows)
            running.append((run, turns))


def fill(store, size):
    step = timedelta(days=DAYS) / size
    events = zip(range(size, 0, -1), endless_events(random.Random(1)), strict=False)
    rows = (row | {"at": MONDAY - step * left} for left, row in events)
    while batch := list(islice(rows, 20_000)):
        with store.connect() as connection:
            connection.execute(tables.events.insert(), batch)
    with store.connect() as connection:
        if connection.dialect.name == "postgresql":
            # Autovacuum would do this within a minute.
            connection.execute(sa.text(f"ANALYZE {tables.events.name}"))


def read_and_count(store):
    """The obvious other way: fetch the events through SQLAlchemy and tally them, here without following runs."""
    with store.connect() as connection:
        rows = connection.execute(tables.events.select().execution_options(stream_results=True))
        return Counter((row.form, row.slot, row.kind, row.reason, row.rung) for row in rows)


def seconds(work):
    times = []
    for _ in range(REPEATS):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def main(size, url):
    store = Store(url)
    with store.connect() as connection:
        present = connection.scalar(sa.select(sa.func.count()).select_from(tables.events))
    if not present:
        fill(store, size)
    runs = sum(form.started for form in make_report(store).forms)
    print(f"{present or size:,} events of {runs:,} runs in {store.location}; median of {REPEATS}")
    peer = seconds(lambda: read_and_count(store))
    print(f"{'reading and counting in Python':32}{peer:6.2f} s")
    for label, since in {"the report, all time": None, "the report, 7 days": MONDAY - timedelta(7)}.items():
        taken = seconds(lambda since=since: make_report(store, since=since))
        print(f"{label:32}{taken:6.2f} s  {taken / peer:.2f} of that")
    store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--database", metavar="URL")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        main(options.events, options.database or f"sqlite:///{folder}/slotwise.db")
