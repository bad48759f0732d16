"""Reads the range of dates that someone types."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone

from dateutil.parser import isoparse

_DAY_FORMATS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_DAY_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d\S*")


class BadPeriod(ValueError):
    """The message is for whoever typed it."""


def read_period(since: str | None, until: str | None) -> tuple[datetime | None, datetime | None]:
    """The `since` and `before` of a report. A day given as `until` is included. With no offset, it is UTC."""
    start, end = _read(since or "", timedelta()), _read(until or "", timedelta(days=1))
    if start and end and start >= end:
        raise BadPeriod("The period ends before it starts.")
    return start, end


def _read(typed: str, into_the_day: timedelta) -> datetime | None:
    text = typed.strip().upper()
    if not text:
        return None
    words = " ".join(re.split(r"[\s,./-]+", text))
    for day_format in _DAY_FORMATS:
        with suppress(ValueError, OverflowError):
            return datetime.strptime(words, day_format).replace(tzinfo=timezone.utc) + into_the_day
    if _DAY_AND_TIME.fullmatch(text):
        with suppress(ValueError, OverflowError):
            time = isoparse(text)
            return time.replace(tzinfo=time.tzinfo or timezone.utc).astimezone(timezone.utc)
    raise BadPeriod(
        f"{typed.strip()[:40]!r} is not a date that can be read in just one way. "
        "Write it as 2026-10-05, or 2026-10-05T09:00+01:00."
    )
