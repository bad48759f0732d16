"""Times and durations, as tests write them. The errors complete a sentence."""

import re
from datetime import datetime, timedelta

from dateutil.parser import isoparse

_PART = r"(\d{1,5}(?:\.\d+)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)(?![a-z])"
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}


def parse_time(text: str) -> datetime:
    try:
        time = isoparse(text.strip())
    except ValueError:
        time = None
    # Without an offset, the test would depend on the time zone of the machine that runs it.
    if time is None or time.tzinfo is None:
        raise ValueError(
            f"{text!r} is not an ISO time with an offset; write it like 2026-10-05T09:12:00+01:00"
        )
    return time


def parse_duration(text: str) -> timedelta:
    if not re.fullmatch(rf"(?:{_PART},? ?)+", text.lower()):
        raise ValueError(f"{text!r} is not a duration; write it like 90 minutes, 2 days or 1h 30m")
    parts = re.findall(_PART, text.lower())
    return timedelta(seconds=sum(float(number) * _SECONDS[unit[0]] for number, unit in parts))
