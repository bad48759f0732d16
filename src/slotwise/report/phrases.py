"""The report's figures in words, the same in the terminal and on the desk."""

from collections.abc import Mapping
from datetime import datetime, time, timedelta, timezone

from slotwise.report.figures import FormFigures, ModelFigures, Report, SlotFigures, Turns


def period(report: Report) -> str:
    since = f" from {_moment(report.since, timedelta())}" if report.since else ""
    until = f" up to {_moment(report.before, timedelta(days=1))}" if report.before else ""
    return f"started{since}{until} (UTC)" if since or until else "on record"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(part: int, whole: int) -> str:
    """Only none is 0%, and only all is 100%."""
    if not whole:
        return "–"
    rounded = round(100 * part / whole)
    if 0 < part < whole and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def share(part: int, whole: int) -> str:
    return f"{part:,} ({percent(part, whole)})" if whole else "–"


def by_reason(counts: Mapping[str, int]) -> list[str]:
    return [f"{reason} {count:,}" for reason, count in counts.items()]


def by_rung(slot: SlotFigures) -> list[str]:
    return [f"{rung} {each.filled:,} of {each.asked:,}" for rung, each in slot.rungs.items()]


def turns(figures: Turns) -> str:
    return f"median {figures.median}, mean {figures.mean:.1f}, 90% within {figures.p90}"


def model_time(figures: ModelFigures) -> str:
    mean = figures.seconds / figures.calls
    return f"{figures.seconds:,.1f} s in all, mean {mean:.2f} s, slowest {figures.slowest_seconds:.2f} s"


def why_rewrite(form: FormFigures) -> str:
    """The case against the form's most troubled question."""
    slot = form.slots[0]
    sentences = [f"It went wrong in {slot.troubled:,} of the {plural(slot.asked, 'run')} that asked it."]
    if slot.abandoned:
        sentences.append(f"The customer left there in {slot.abandoned:,}.")
    sentences += [f"The commonest miss is {reason}." for reason, _ in slot.misses.most_common(1)]
    return " ".join(sentences)


def _moment(moment: datetime, into_the_day: timedelta) -> str:
    utc = moment.astimezone(timezone.utc)
    return (utc - into_the_day).date().isoformat() if utc.time() == time() else f"{utc:%Y-%m-%d %H:%M}"
