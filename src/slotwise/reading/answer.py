"""Decide whether the message says yes or no. A yes acts, so anything left open withholds it."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile, takewhile
from typing import Literal

from slotwise.declarations.form import CONFIRMATION
from slotwise.reading.clauses import Clause
from slotwise.reading.remarks import is_harmless, only_urges
from slotwise.reading.result import Decision, Focus
from slotwise.reading.terms import any_of, classes_of, tells_a_story

Answer = Literal["yes", "conditional", "no", "unsure"] | None

_SMALL_TALK = any_of("courtesy greeting wish symbol")


def find_answer(
    clauses: Sequence[Clause], decisions: Mapping[str, Decision], focus: Focus, does_more: bool
) -> Answer:
    """`does_more` is whether the message also makes a move, names a slot or leaves a tie."""
    if word := _lone_word(clauses):
        return word
    clauses = _after_concession(_after_brushing_aside(clauses))
    agreeing = [clause for clause in clauses if _agrees(clause, first=clause is clauses[0])]
    says_yes = any("yes" in clause for clause in agreeing)
    declining = [clause for clause in clauses if _declines(clause)]
    if declining and says_yes:
        return "conditional"
    if declining and ("no" in clauses[0] or not _hesitates(clauses, decisions)):
        return "no"
    if not agreeing:
        return "unsure" if _hesitates(clauses, decisions) else None
    if _changes(decisions, focus):
        # "Friday is fine" approves of Friday, not of what was proposed.
        return "conditional" if says_yes or not all(clause.mentions for clause in agreeing) else None
    if not says_yes and focus.open == CONFIRMATION and all(_names_a_part(clause) for clause in agreeing):
        return "conditional"
    if does_more or declining or not all(is_harmless(clause, says_yes, focus) for clause in clauses):
        return "conditional"
    return "yes"


def _after_brushing_aside(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """An opening no only waves a worry away when approval and an order follow: "no that's fine, book it"."""
    rest = list(dropwhile(lambda clause: all("no" in term for term in clause.terms), clauses))
    in_rest = frozenset[str]().union(*(clause.classes for clause in rest))
    return rest if {"good", "carry_out"} <= in_rest and "value" not in in_rest else clauses


def _after_concession(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """A grumble before "but yes" is no condition: "not ideal but go ahead"."""
    for index, clause in enumerate(clauses):
        link, *rest = clause.terms
        if index and "contrast" in link and rest and "yes" in rest[0]:
            return [Clause(rest, clause.ending), *clauses[index + 1 :]]
        if clause.asks or clause.has(any_of("value slot_word concern different unsure condition later")):
            break
    return clauses


def puts_off(clauses: Sequence[Clause]) -> bool:
    """Whether a no finds nothing wrong, and only asks for time: "don't book it until I've asked him"."""
    return any("not_yet" in clause and _declines(clause) for clause in clauses) and not any(
        clause.mentions or clause.has(any_of("bad slot_word")) for clause in clauses
    )


def _lone_word(clauses: Sequence[Clause]) -> Answer:
    content = [term for clause in clauses for term in clause.terms if not term.among(_SMALL_TALK)]
    if len(content) != 1 or any(clause.asks for clause in clauses):
        return None
    return "yes" if "yes_alone" in content[0] else "no" if "no_alone" in content[0] else None


def _names_a_part(clause: Clause) -> bool:
    """Whether approval is of one value only: "the day's right"."""
    return sum(bool(term.names) and "booking" not in term for term in clause.terms) == 1


def _hesitates(clauses: Sequence[Clause], decisions: Mapping[str, Decision]) -> bool:
    return any(
        "unsure" in clause or ("doubt" in clause and "unknown" not in clause and not decisions)
        for clause in clauses
    )


def _agrees(clause: Clause, first: bool) -> bool:
    if not clause.has(any_of("yes good")) or clause.has(any_of("negator bad unsure")):
        return False
    if "yes" in clause and _only_speaks_of_yes(clause):
        return False
    if "yes" in clause:
        return "unknown" not in clause or (first and "yes" in clause.terms[0]) or only_urges(clause)
    # Among strange words, approval may be of anything: "a good place for fish".
    if clause.inverted or clause.has(any_of("wh wish skip skip_alone")):
        return False
    strange = sum("unknown" in term for term in clause.terms)
    is_verdict_on_it = "it" in clause.terms[0] and ("good" in clause.terms[-1] or "suits" in clause)
    return not strange or (strange == 1 and is_verdict_on_it)


def _only_speaks_of_yes(clause: Clause) -> bool:
    """Whether the yes is one that was not given: "I would have said yes", "you need my go-ahead"."""
    before = list(takewhile(lambda term: "yes" not in term, clause.terms))
    is_reported = "story" in classes_of(before) and "article" in before[0]
    return tells_a_story(before) or is_reported or any("mine" in term for term in before[-1:])


def _declines(clause: Clause) -> bool:
    if "no" in clause:
        return "habit" not in clause and ("unknown" not in clause or "no" in clause.terms[0])
    if clause.mentions or clause.asks or clause.has(any_of("unsure hedge condition reason")):
        return False
    if clause.has(any_of("bad away")):
        return not clause.has(any_of("negator unknown story other_time"))
    if "negator" in clause and not clause.has(any_of("unknown lacking having change")):
        return clause.has(any_of("good yes possible request present modal carry_out"))
    return False


def _changes(decisions: Mapping[str, Decision], focus: Focus) -> bool:
    """Whether the message departs from what it is being asked to agree to."""
    proposed = focus.values
    if focus.open is not None and focus.open != CONFIRMATION:
        decisions = {name: decision for name, decision in decisions.items() if name == focus.open}
        proposed = {focus.open: focus.offered[0]} if len(focus.offered) == 1 else {}
    for name, decision in decisions.items():
        held = proposed.get(name)
        items = held if isinstance(held, list | tuple) else [held]
        if decision.problem or any(value in items for value in decision.refused):
            return True
        if any(value not in items for value in decision.values):
            return True
        if decision.replaces and len(decision.values) < len(items):
            return True
    return False
