"""What the report holds. A figure counts runs of a form, unless its comment says otherwise."""

import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

FORMAT_VERSION = 1


@dataclass
class RungFigures:
    asked: int = 0
    filled: int = 0


@dataclass
class SlotFigures:
    name: str
    asked: int = 0
    # Three ways in which a run that was asked can go. The rest were declined, cancelled or are still open.
    first_try: int = 0
    after_miss: int = 0
    stuck: int = 0
    # Filled with no question.
    unasked: int = 0
    corrected: int = 0
    # Attempts lost, by reason. One run can lose several.
    misses: Counter[str] = field(default_factory=Counter)
    rungs: dict[str, RungFigures] = field(default_factory=dict)
    exhausted: int = 0
    skipped: int = 0
    abandoned: int = 0

    @property
    def troubled(self) -> int:
        """The runs that a better question might have helped."""
        return self.after_miss + self.stuck


@dataclass(frozen=True)
class Turns:
    """How many messages customers sent."""

    mean: float
    median: int
    p90: int
    # A number of turns, to the runs that took it.
    runs: dict[int, int]


@dataclass
class FormFigures:
    name: str
    started: int = 0
    completed: int = 0
    handed_over: int = 0
    completed_and_handed_over: int = 0
    cancelled: int = 0
    abandoned: int = 0
    in_progress: int = 0
    handover_reasons: Counter[str] = field(default_factory=Counter)
    turns_to_complete: Turns | None = None
    turns_to_handover: Turns | None = None
    # The name of the slot that troubled the most runs, if any did.
    rewrite_first: str | None = None
    # The most troubled comes first.
    slots: list[SlotFigures] = field(default_factory=list)


@dataclass
class ModelFigures:
    """Calls to the language model for one task of one form."""

    form: str
    task: str
    calls: int = 0
    seconds: float = 0.0
    slowest_seconds: float = 0.0
    # Calls whose answer was not used, by reason.
    fallbacks: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Report:
    since: datetime | None
    before: datetime | None
    # The busiest comes first.
    forms: list[FormFigures]
    model: list[ModelFigures]

    def to_json(self) -> str:
        return json.dumps({"version": FORMAT_VERSION, **vars(self)}, indent=2, default=_plain)


def _plain(value: Any) -> Any:
    return value.isoformat() if isinstance(value, datetime) else vars(value)
