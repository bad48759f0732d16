"""The report's SQL.

Most runs of a form go the same few ways. So the database reads the log once, boils each run down to the steps
that it took, and counts the runs that took the same ones. Only those paths come back to Python.
"""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from slotwise.storage.tables import events

_ENDINGS = ("submitted", "handed_over", "cancelled")
_NOT_STEPS = ("started", "model", "outage", "reopened", "handed_back")
# ASCII's own separators, which no name or reason code holds.
_BETWEEN_FIELDS, _BETWEEN_STEPS = "\x1f", "\x1e"


class Step(NamedTuple):
    """An event with no time and no values. A field that it lacks is empty."""

    kind: str
    slot: str
    reason: str
    rung: str


class Path(NamedTuple):
    form: str
    # In no order: SQLite before 3.44 promises none.
    steps: list[Step]
    # How it first ended, and on which turn.
    ending: str | None
    turns: int | None
    # The slot of the last question, if the run never ended and has gone quiet.
    left_at: str | None
    runs: int


def paths(
    connection: sa.engine.Connection, since: datetime | None, before: datetime | None, quiet_since: datetime
) -> Iterator[Path]:
    """The paths of the runs that started in the period, each followed to its end."""
    runs = _runs(connection.dialect.name, since, before)
    ending, question = events.alias("ending"), events.alias("question")
    has_left = runs.c.first_ending.is_(None) & (runs.c.last_at < quiet_since)
    joined = runs.outerjoin(ending, ending.c.id == runs.c.first_ending).outerjoin(
        question, question.c.id == sa.case((has_left, runs.c.last_question))
    )
    path = (runs.c.form, runs.c.steps, ending.c.kind, ending.c.turn, question.c.slot)
    query = sa.select(*path, sa.func.count()).select_from(joined).group_by(*path)
    for form, steps, *rest in connection.execute(query):
        yield Path(form, [_step(step) for step in steps.split(_BETWEEN_STEPS)] if steps else [], *rest)


def model_calls(connection: sa.engine.Connection, since: datetime | None, before: datetime | None) -> Any:
    """Rows of form, task, reason, calls, their seconds, and the seconds of the slowest."""
    task, seconds = events.c.data["task"].as_string(), events.c.data["seconds"].as_float()
    calls = (
        sa.select(events.c.form, task.label("task"), events.c.reason, seconds.label("seconds"))
        .where(events.c.kind == "model", _is_within(since, before))
        .subquery("calls")
    )
    group = (calls.c.form, calls.c.task, calls.c.reason)
    totals = (sa.func.count(), sa.func.sum(calls.c.seconds), sa.func.max(calls.c.seconds))
    return connection.execute(sa.select(*group, *totals).group_by(*group)).all()


def _runs(dialect: str, since: datetime | None, before: datetime | None) -> Any:
    kind = events.c.kind
    step = kind
    for column in (events.c.slot, events.c.reason, events.c.rung):
        step = step.concat(_BETWEEN_FIELDS).concat(sa.func.coalesce(column, ""))
    counted = sa.case(
        (kind == "rejected", sa.case((events.c.data["miss"].as_boolean(), step))),
        (kind.not_in(_NOT_STEPS), step),
    )
    join_up = sa.func.group_concat if dialect == "sqlite" else sa.func.string_agg
    return (
        sa.select(
            events.c.form,
            join_up(counted, _BETWEEN_STEPS).label("steps"),
            sa.func.min(sa.case((kind.in_(_ENDINGS), events.c.id))).label("first_ending"),
            sa.func.max(sa.case((kind == "asked", events.c.id))).label("last_question"),
            sa.func.max(events.c.at).label("last_at"),
        )
        .where(_is_within(since, None))
        .group_by(events.c.run, events.c.form, events.c.conversation)
        .having(sa.func.count(sa.case(((kind == "started") & _is_within(None, before), 1))) > 0)
        .subquery("runs")
    )


def _is_within(since: datetime | None, before: datetime | None) -> Any:
    return sa.and_(
        sa.true(), events.c.at >= since if since else sa.true(), events.c.at < before if before else sa.true()
    )


@lru_cache(maxsize=4096)
def _step(text: str) -> Step:
    return Step(*text.split(_BETWEEN_FIELDS))
