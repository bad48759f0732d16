"""Writes the event log from a background thread, so that a turn never waits for it."""

import atexit
import logging
import os
import threading
from typing import Any

from slotwise.storage import tables
from slotwise.storage.database import Database

logger = logging.getLogger(__name__)

MAX_WAITING = 10_000
_BATCH_SECONDS = 0.2


class EventLog:
    """Belongs to the process that made it. Its thread runs only while there is something to write."""

    def __init__(self, database: Database) -> None:
        self.pid = os.getpid()
        self._database = database
        self._lock = threading.Lock()
        self._hurry = threading.Event()
        self._waiting: list[dict[str, Any]] = []
        self._dropped = 0
        self._writer: threading.Thread | None = None

    def append(self, rows: list[dict[str, Any]]) -> None:
        with self._lock:
            if len(self._waiting) + len(rows) > MAX_WAITING:
                self._dropped += len(rows)
            else:
                self._waiting += rows
            if self._writer is None:
                writer = threading.Thread(target=self._write_batches, name="slotwise-log", daemon=True)
                writer.start()
                self._writer = writer
                atexit.register(self.flush)

    def flush(self, timeout: float = 10) -> None:
        if self.pid == os.getpid() and (writer := self._writer):
            self._hurry.set()
            writer.join(timeout)

    def _write_batches(self) -> None:
        while True:
            self._hurry.wait(_BATCH_SECONDS)
            with self._lock:
                batch, self._waiting = self._waiting, []
                dropped, self._dropped = self._dropped, 0
                if dropped:
                    logger.warning("The event log is too far behind: %d events were dropped.", dropped)
                if not batch:
                    self._writer = None
                    self._hurry.clear()
                    atexit.unregister(self.flush)
                    return
            self._write(batch)

    def _write(self, batch: list[dict[str, Any]]) -> None:
        try:
            with self._database.transaction() as connection:
                connection.execute(tables.events.insert(), batch)
        except Exception as error:
            logger.warning("%d events could not be logged: %s", len(batch), error)
