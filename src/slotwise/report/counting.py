"""Adds the paths that runs took up into the report's figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta, timezone
from itertools import accumulate
from typing import Any

from slotwise.declarations.form import CONFIRMATION
from slotwise.report import queries
from slotwise.report.figures import FormFigures, ModelFigures, Report, RungFigures, SlotFigures, Turns
from slotwise.report.queries import Path, Step
from slotwise.storage import Store

# A form's own default for `expires_after`. Until then the customer can still carry on.
ABANDONED_AFTER = timedelta(hours=24)

_ANSWERS = frozenset({"first_try", "after_miss"})
# The customer's own changes, and not those of an agent, a default or a check.
_CORRECTIONS = {("emptied", "ruled_out"), *(("corrected", how) for how in (*_ANSWERS, "unasked"))}
_RUNG_ORDER = ("ask", "ask_again", "clarify", "choose", "suggest", "offer")


def make_report(
    store: Store,
    *,
    since: datetime | None = None,
    before: datetime | None = None,
    abandoned_after: timedelta = ABANDONED_AFTER,
    now: datetime | None = None,
) -> Report:
    """Covers the runs that started at or after `since`, and before `before`."""
    quiet_since = (now or datetime.now(timezone.utc)) - abandoned_after
    by_form = defaultdict(list)
    store.flush()
    with store.connect() as connection:
        for path in queries.paths(connection, since, before, quiet_since):
            by_form[path.form].append(path)
        calls = queries.model_calls(connection, since, before)
    forms = [_form(name, paths) for name, paths in by_form.items()]
    return Report(since, before, sorted(forms, key=lambda form: (-form.started, form.name)), _model(calls))


def _form(name: str, paths: Sequence[Path]) -> FormFigures:
    form = FormFigures(name)
    for path in paths:
        _count_outcome(form, path)
    form.handover_reasons = _commonest_first(form.handover_reasons)
    form.turns_to_complete = _turns(path for path in paths if path.ending == "submitted")
    form.turns_to_handover = _turns(path for path in paths if path.ending == "handed_over")
    form.slots = sorted(_slots(paths), key=lambda slot: (-slot.troubled, -slot.asked, slot.name))
    form.rewrite_first = next((slot.name for slot in form.slots if slot.troubled), None)
    return form


def _count_outcome(form: FormFigures, path: Path) -> None:
    is_completed = any(step.kind == "submitted" for step in path.steps)
    reasons = {step.reason for step in path.steps if step.kind == "handed_over"}
    form.started += path.runs
    form.completed += path.runs * is_completed
    form.handed_over += path.runs * bool(reasons)
    form.completed_and_handed_over += path.runs * (is_completed and bool(reasons))
    form.handover_reasons.update(dict.fromkeys(reasons, path.runs))
    if path.ending == "cancelled":
        form.cancelled += path.runs * (not (is_completed or reasons))
    elif path.left_at:
        form.abandoned += path.runs
    elif path.ending is None:
        form.in_progress += path.runs


def _slots(paths: Sequence[Path]) -> list[SlotFigures]:
    # Paths that differ as a whole still agree on most of their slots.
    alike: Counter[tuple[str, tuple[Step, ...], bool]] = Counter()
    for path in paths:
        by_slot = defaultdict(list)
        for step in path.steps:
            by_slot[CONFIRMATION if step.kind == "submitted" else step.slot].append(step)
        for name, steps in by_slot.items():
            alike[name, tuple(steps), name == path.left_at] += path.runs

    slots = {name: SlotFigures(name) for name, _, _ in alike if name}
    for (name, same_steps, has_left), runs in alike.items():
        if name:
            _count_slot(slots[name], same_steps, has_left, runs)
    for slot in slots.values():
        slot.misses = _commonest_first(slot.misses)
        slot.rungs = {rung: slot.rungs[rung] for rung in _RUNG_ORDER if rung in slot.rungs}
    return [slot for slot in slots.values() if slot.asked or slot.name != CONFIRMATION]


def _count_slot(slot: SlotFigures, steps: Sequence[Step], has_left: bool, runs: int) -> None:
    kinds = {step.kind for step in steps}
    asked = {step.rung for step in steps if step.kind == "asked"}
    values = [step for step in steps if step.kind in ("filled", "corrected")]
    answers = {step.reason for step in values} & _ANSWERS
    if "submitted" in kinds:
        answers = {"after_miss" if "rejected" in kinds else "first_try"}

    # "Which slot is that for?" is logged under one of the slots, but does not ask for it.
    if asked - {"which_slot"} or (asked and has_left):
        slot.asked += runs
        if "first_try" in answers:
            slot.first_try += runs
        elif answers:
            slot.after_miss += runs
        elif has_left or "rejected" in kinds:
            slot.stuck += runs
    elif values:
        slot.unasked += runs
    slot.corrected += runs * any((step.kind, step.reason) in _CORRECTIONS for step in steps)
    slot.exhausted += runs * ("exhausted" in kinds)
    slot.skipped += runs * ("skipped" in kinds)
    slot.abandoned += runs * has_left
    for step in steps:
        if step.kind == "rejected":
            slot.misses[step.reason] += runs
    worked = {step.rung for step in values if step.reason in _ANSWERS}
    for rung in asked:
        figures = slot.rungs.setdefault(rung, RungFigures())
        figures.asked += runs
        figures.filled += runs * (rung in worked)


def _turns(paths: Iterable[Path]) -> Turns | None:
    runs: Counter[int] = Counter()
    for path in paths:
        runs[path.turns or 0] += path.runs
    if not runs:
        return None
    lengths, total = sorted(runs), runs.total()
    reached = list(zip(lengths, accumulate(runs[length] for length in lengths), strict=True))
    return Turns(
        mean=round(sum(length * count for length, count in runs.items()) / total, 2),
        median=next(length for length, count in reached if 2 * count >= total),
        p90=next(length for length, count in reached if 10 * count >= 9 * total),
        runs={length: runs[length] for length in lengths},
    )


def _model(rows: Iterable[Any]) -> list[ModelFigures]:
    tasks: dict[tuple[str, str], ModelFigures] = {}
    for form, task, reason, calls, seconds, slowest in rows:
        figures = tasks.setdefault((form, task or ""), ModelFigures(form, task or ""))
        figures.calls += calls
        figures.seconds = round(figures.seconds + (seconds or 0), 6)
        figures.slowest_seconds = max(figures.slowest_seconds, slowest or 0)
        if reason != "ok":
            figures.fallbacks = _commonest_first(figures.fallbacks + Counter({reason or "": calls}))
    return [tasks[key] for key in sorted(tasks)]


def _commonest_first(counts: Counter[str]) -> Counter[str]:
    return Counter(dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))))
