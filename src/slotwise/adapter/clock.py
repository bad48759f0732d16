import os
from datetime import datetime, timezone

from dateutil.parser import isoparse


def message_time(received: float | None) -> datetime:
    """When Rasa received a message, unless SLOTWISE_NOW pins the clock for tests."""
    if pinned := os.environ.get("SLOTWISE_NOW"):
        return isoparse(pinned).astimezone(timezone.utc)
    return datetime.now(timezone.utc) if received is None else datetime.fromtimestamp(received, timezone.utc)
