"""How the templates word times, numbers and codes."""

import json
from collections.abc import Callable
from datetime import datetime, timezone
from typing import Any

from babel.dates import format_timedelta
from dateutil.parser import isoparse

_REASONS = {
    "no_candidate": "no value in the message",
    "no_input": "silence",
    "unchecked": "could not be checked",
}


def utc(time: datetime | str) -> datetime:
    return (isoparse(time) if isinstance(time, str) else time).astimezone(timezone.utc)


def ago(time: datetime) -> str:
    age = datetime.now(timezone.utc) - time
    return (
        "just now" if age.total_seconds() < 60 else f"{format_timedelta(age, threshold=1, locale='en')} ago"
    )


def in_words(code: str) -> str:
    return _REASONS.get(code, code.replace("_", " "))


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


FILTERS: dict[str, Callable[..., Any]] = {
    "utc": utc,
    "ago": ago,
    "in_words": in_words,
    "as_json": as_json,
    "number": "{:,}".format,
}
