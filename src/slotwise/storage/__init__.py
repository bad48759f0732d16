"""Submissions, handovers and the event log, in SQLite or PostgreSQL."""

from slotwise.storage.errors import HandedBack, StorageError, UnknownHandover
from slotwise.storage.handovers import HandoverMessage, StoredHandover
from slotwise.storage.store import Store

__all__ = ["HandedBack", "HandoverMessage", "StorageError", "Store", "StoredHandover", "UnknownHandover"]
