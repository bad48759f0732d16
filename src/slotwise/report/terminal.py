"""The report as tables for a terminal."""

import io
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from slotwise.report import phrases
from slotwise.report.figures import FormFigures, ModelFigures, Report

_COUNTS = ("corrected", "exhausted", "skipped", "abandoned")


def as_text(report: Report, width: int) -> str:
    """With colour codes, which `click.echo` drops when it is not writing to a terminal."""
    parts: list[RenderableType] = [Text(f"Runs {phrases.period(report)}")]
    for form in report.forms:
        parts += ["", *_form(form)]
    if report.model:
        parts += ["", Text("Language model", "bold"), _model(report.model)]
    console = Console(file=(file := io.StringIO()), width=width, force_terminal=True)
    console.print(Group(*parts))
    return "\n".join(line.rstrip() for line in file.getvalue().splitlines())


def _form(form: FormFigures) -> Iterator[RenderableType]:
    yield Text.assemble((form.name, "bold"), f": {phrases.plural(form.started, 'run')}")
    yield _summary(form)
    numbers = ("asked", "first try", "unasked", *_COUNTS)
    counts = _table("slot", *(Column(name.capitalize(), justify="right", no_wrap=True) for name in numbers))
    causes = _table("slot", "misses", "rung that worked")
    for slot in form.slots:
        name = Text(slot.name, "bold yellow" if slot.name == form.rewrite_first else "")
        first_try = phrases.share(slot.first_try, slot.asked)
        counts.add_row(
            name, f"{slot.asked:,}", first_try, *(f"{getattr(slot, each):,}" for each in numbers[2:])
        )
        if slot.misses or slot.rungs:
            causes.add_row(name, _lines(phrases.by_reason(slot.misses)), _lines(phrases.by_rung(slot)))
    for table in (counts, causes):
        if table.row_count:
            yield from ("", table)


def _summary(form: FormFigures) -> Table:
    both, reasons = form.completed_and_handed_over, ", ".join(phrases.by_reason(form.handover_reasons))
    rows = {
        "Completed": phrases.share(form.completed, form.started)
        + (f", of which {both:,} also handed over" if both else ""),
        "Handed over": phrases.share(form.handed_over, form.started) + (f": {reasons}" if reasons else ""),
        "Cancelled": phrases.share(form.cancelled, form.started),
        "Abandoned": phrases.share(form.abandoned, form.started),
        "In progress": phrases.share(form.in_progress, form.started),
        "Turns to complete": form.turns_to_complete and phrases.turns(form.turns_to_complete),
        "Turns to hand over": form.turns_to_handover and phrases.turns(form.turns_to_handover),
    }
    table = Table.grid(Column(no_wrap=True), Column(), padding=(0, 2))
    for label, text in rows.items():
        if text:
            table.add_row(label, Text(text))
    if form.rewrite_first:
        advice = Text.assemble((form.rewrite_first, "bold yellow"), ". ", phrases.why_rewrite(form))
        table.add_row(Text("Rewrite first", "bold"), advice)
    return table


def _model(tasks: Sequence[ModelFigures]) -> Table:
    table = _table("form", "task", Column("Calls", justify="right", no_wrap=True), "time", "fallbacks")
    for each in tasks:
        fallbacks = [phrases.share(each.fallbacks.total(), each.calls), *phrases.by_reason(each.fallbacks)]
        time = phrases.model_time(each).split(", ")
        table.add_row(Text(each.form), Text(each.task), f"{each.calls:,}", _lines(time), _lines(fallbacks))
    return table


def _table(*columns: str | Column) -> Table:
    return Table(
        *(Column(each.capitalize(), overflow="fold") if isinstance(each, str) else each for each in columns),
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        padding=(0, 1, 0, 0),
    )


def _lines(items: Sequence[str]) -> Text:
    return Text("\n".join(items) or "–")
