"""Step 8: decide whether the message says yes or no. A yes acts, so anything left open withholds it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from slotwise.declarations.form import CONFIRMATION
from slotwise.reading.clauses import LEAD_IN, Clause
from slotwise.reading.mentions import Stance
from slotwise.reading.result import Decision, Focus
from slotwise.reading.terms import any_of

Answer = Literal["yes", "conditional", "no", "unsure"] | None

_RESERVATIONS = any_of("contrast condition fallback doubt hedge unsure or")
_DEMANDS = any_of("change concern different bad excluder enquiry another")
_SMALL_TALK = any_of("courtesy greeting wish symbol")


def find_answer(
    clauses: Sequence[Clause], decisions: Mapping[str, Decision], focus: Focus, does_more: bool
) -> Answer:
    """`does_more` is whether the message also makes a move, names a slot or leaves a tie."""
    if word := _lone_word(clauses):
        return word
    agreeing = [clause for clause in clauses if _agrees(clause, clauses)]
    declines = any(_declines(clause) for clause in clauses)
    if any("unsure" in clause for clause in clauses) and not agreeing:
        return "no" if declines and "no" in clauses[0] and "doubt" not in clauses[0] else "unsure"
    if not agreeing:
        if any("doubt" in clause and "unknown" not in clause for clause in clauses) and not decisions:
            return "no" if declines and not any("hedge" in c for c in clauses) else "unsure"
        return "no" if declines else None
    if declines:
        return (
            "no"
            if _declines(clauses[0]) and not any("yes" in c for c in agreeing) and decisions
            else "conditional"
        )
    changes = _changes(decisions, focus)
    if changes and not any("yes" in clause or not clause.mentions for clause in agreeing):
        return None
    if changes or does_more or not all(_is_harmless(clause, focus) for clause in clauses):
        return "conditional"
    return "yes"


def _lone_word(clauses: Sequence[Clause]) -> Answer:
    content = [term for clause in clauses for term in clause.terms if not term.among(_SMALL_TALK)]
    if len(content) != 1 or any(clause.asks for clause in clauses):
        return None
    return "yes" if "yes_alone" in content[0] else "no" if "no_alone" in content[0] else None


def _agrees(clause: Clause, clauses: Sequence[Clause]) -> bool:
    if not clause.has(any_of("yes good")) or clause.has(any_of("negator bad unsure")):
        return False
    if clause.inverted and "yes" not in clause:
        return False
    if "unknown" not in clause:
        return "yes" in clause or not clause.has(any_of("wh story wish"))
    # Among strange words, approval may be of anything: "a good place for fish".
    return "yes" in clause.terms[0] and clause is clauses[0]


def _declines(clause: Clause) -> bool:
    if "no" in clause:
        return "habit" not in clause and ("unknown" not in clause or "no" in clause.terms[0])
    if clause.mentions or clause.inverted or "unsure" in clause:
        return False
    if "bad" in clause:
        return "negator" not in clause and sum("unknown" in term for term in clause.terms) <= 1
    if "negator" in clause and "unknown" not in clause and not clause.has(any_of("lacking away")):
        return clause.has(any_of("good yes possible request")) and "change" not in clause
    return False


def _changes(decisions: Mapping[str, Decision], focus: Focus) -> bool:
    """Whether the message departs from what it is being asked to agree to."""
    proposed = dict(focus.values)
    if focus.open not in (CONFIRMATION, None):
        decisions = {name: decision for name, decision in decisions.items() if name == focus.open}
        proposed = {focus.open: focus.offered[0]} if len(focus.offered) == 1 else {}
    for name, decision in decisions.items():
        held = proposed.get(name)
        items = held if isinstance(held, list | tuple) else [held]
        if decision.problem or any(value in items for value in decision.refused):
            return True
        if any(value not in items for value in decision.values):
            return True
    return False


def _is_harmless(clause: Clause, focus: Focus) -> bool:
    """Whether a clause beside a yes leaves nothing to be answered."""
    judged = [mention for mention in clause.mentions if mention.stance is not Stance.MENTIONED]
    if judged and focus.open not in (CONFIRMATION, None) and "condition" not in clause:
        if all(mention.find.slot.name != focus.open for mention in judged):
            return True  # "yes, but in the morning" to a suggested day
    if clause.has(_RESERVATIONS) or clause.asks:
        return False
    if clause.has(_DEMANDS) and not _only_restates(clause):
        return False
    if clause.has(any_of("negator away")):
        return bool(judged) or "story" in clause
    if any(m.stance is Stance.MENTIONED and m.why == "a limit, not a value" for m in clause.mentions):
        return False
    if "unknown" not in clause:
        return True
    return _is_remark(clause)


def _only_restates(clause: Clause) -> bool:
    """Whether its demand is for the very thing on offer: "yes, move it to friday"."""
    return not clause.has((_DEMANDS - {"change"}) | {"unknown"}) and (
        "move" in clause or bool(clause.mentions) or "yes" in clause
    )


def _is_remark(clause: Clause) -> bool:
    """Whether a clause with strange words is a statement, and not an order: "my son will be in"."""
    if clause.has(any_of("wish")) or (clause.terms[0].among(any_of("courtesy")) and _thanks(clause)):
        return True
    if "request" in clause and not clause.has(any_of("good")):
        return False
    for term in clause.terms:
        if term.among(any_of("subject pronoun owner good reason")):
            return True
        if not term.among(LEAD_IN | {"yes"}):
            return False
    return False


def _thanks(clause: Clause) -> bool:
    return "thanks" in clause.terms[0]
