"""Reading a message: which values it gives, which it refuses, and what else the customer does."""

from slotwise.reading.reader import read, read_value
from slotwise.reading.result import Decision, Focus, Note, Reading, Tie

__all__ = ["Decision", "Focus", "Note", "Reading", "Tie", "read", "read_value"]
