"""Finds the slots that the customer wants left empty: "remove the note", "I don't have one"."""

from collections.abc import Iterator, Mapping, Sequence

from slotwise.declarations.form import Form
from slotwise.declarations.rules import Skip
from slotwise.reading.clauses import Clause
from slotwise.reading.result import Decision, Focus
from slotwise.reading.terms import Term, any_of

# Kinds of value that a person may simply not have.
_BELONGINGS = frozenset({"email", "phone", "code"})
_PADDING = any_of("determiner owner courtesy repair symbol")


def done_without(
    form: Form, clauses: Sequence[Clause], decisions: Mapping[str, Decision], focus: Focus
) -> tuple[str, ...]:
    """Only slots that may go empty are given. The others are asked for again."""
    names = {*_deleted(clauses), *_lacking(form, clauses, focus)} - decisions.keys()
    return tuple(
        slot.name
        for slot in form.slots
        if slot.name in names and (slot.optional or isinstance(slot.exhausted, Skip))
    )


def _deleted(clauses: Sequence[Clause]) -> Iterator[str]:
    for clause in clauses:
        if "deleting" in clause and not clause.has(any_of("negator value unknown story condition hedge wh")):
            terms = _content([clause])
            if len(terms) > 1 and "deleting" in terms[-2] and len(terms[-1].names) == 1:
                yield from terms[-1].names


def _lacking(form: Form, clauses: Sequence[Clause], focus: Focus) -> Iterator[str]:
    terms = _content(clauses)
    if not terms or focus.offered or any(c.asks or c.has(any_of("value unknown story")) for c in clauses):
        return
    *before, last = terms
    if len(before) == 1 and "none_of" in before[0]:
        yield from (name for name in last.names if form[name].parser.kind == "text")  # "no note"
    if focus.open is None or focus.open not in form or form[focus.open].parser.kind not in _BELONGINGS:
        return
    denies = any(term.among(any_of("negator none_of")) for term in before[-2:])
    if denies and (focus.open in last.names or "a_thing" in last):
        is_had = any("having" in term for term in before[-2:])
        if is_had or (len(before) == 1 and "none_of" in before[0] and focus.open not in focus.values):
            yield focus.open


def _content(clauses: Sequence[Clause]) -> list[Term]:
    return [term for clause in clauses for term in clause.terms if not term.among(_PADDING)]
