"""Column types that behave alike in SQLite and PostgreSQL, whatever a customer types."""

import json
import re
from datetime import datetime, timezone
from typing import Any

import sqlalchemy as sa

# PostgreSQL refuses NUL, and half a surrogate pair has no UTF-8 form.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(value: Any) -> Any:
    """A JSON value with U+FFFD in place of each character that a database or a desk would refuse."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {storable(key): storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [storable(item) for item in value]
    return value


class Text(sa.types.TypeDecorator):  # type: ignore[misc]
    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Any) -> Any:
        return storable(value)


class Json(sa.types.TypeDecorator):  # type: ignore[misc]
    """JSON that SQL can look into. Dates, decimals, NaN and the like become text."""

    impl = sa.JSON(none_as_null=True)
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Any) -> Any:
        return storable(json.loads(json.dumps(value, default=str), parse_constant=str))


class ExactJson(sa.types.TypeDecorator):  # type: ignore[misc]
    """JSON kept as ASCII text, so that every character comes back as it went in."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Any) -> str | None:
        return None if value is None else json.dumps(value, default=str)

    def process_result_value(self, value: str | None, dialect: Any) -> Any:
        return None if value is None else json.loads(value)


class Time(sa.types.TypeDecorator):  # type: ignore[misc]
    """Aware in Python; UTC with no zone in the database."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Any) -> datetime | None:
        return value and value.astimezone(timezone.utc).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Any) -> datetime | None:
        return value and value.replace(tzinfo=timezone.utc)
