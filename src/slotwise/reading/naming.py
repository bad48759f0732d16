"""Find the slots that are named without a value, and what naming them does."""

from collections.abc import Iterator, Sequence

from slotwise.declarations.form import CONFIRMATION, Form, Move
from slotwise.reading.clauses import Clause
from slotwise.reading.declining import done_without
from slotwise.reading.lexicon import slot_hints
from slotwise.reading.moves import moves_in
from slotwise.reading.result import Decision, Focus
from slotwise.reading.terms import any_of

_FAULTING = any_of("bad change different excluder called_off")
_AIMED = frozenset({Move.SKIP, Move.UNDO, Move.ORIGINAL})


def aim_moves(
    form: Form, clauses: Sequence[Clause], moves: set[Move], decisions: dict[str, Decision], focus: Focus
) -> tuple[set[Move], tuple[str, ...]]:
    """The moves that have something to act on, and the slots that are named but given no value."""
    if not moves and (unwanted := done_without(form, clauses, decisions, focus)):
        return {Move.SKIP}, unwanted
    named = _named_slots(form, clauses, moves, focus)
    if Move.SKIP in moves and not _skip_stands(form, clauses, named, decisions, focus):
        moves = moves - {Move.SKIP}
        named = _named_slots(form, clauses, moves, focus)
    if named:
        moves = moves - {Move.WAIT}  # "hang on, wrong order number"
    return moves, tuple(name for name in named if name not in decisions)


def _named_slots(form: Form, clauses: Sequence[Clause], moves: set[Move], focus: Focus) -> tuple[str, ...]:
    """The slots named as a move's target or, where there is no such move, as wrong."""
    aimed = moves & _AIMED
    named: set[str] = set()
    for index, clause in enumerate(clauses):
        if not focus.naming and not any(term.names for term in clause.terms):
            continue
        after_no = index > 0 and "no" in clauses[index - 1].terms[-1]
        is_target = bool(moves_in(clause) & aimed) and not {"story", "unknown"} <= clause.classes
        if is_target if aimed else _finds_fault(clause, after_no, focus):
            named.update(_slots_called(form, clause, focus))
    if not aimed and not focus.naming and focus.open and focus.open not in focus.values:
        named.discard(focus.open)
    return tuple(slot.name for slot in form.slots if slot.name in named)


def _finds_fault(clause: Clause, after_no: bool, focus: Focus) -> bool:
    if clause.has(any_of("unsure enquiry")) or (clause.inverted and "wh" in clause.body[0]):
        return False
    if "same" in clause and not clause.has(any_of("negator bad")):
        return False  # "same time, just friday instead"
    if clause.has(_FAULTING):
        return ("negator" not in clause or clause.inverted) and not clause.has(any_of("thanks_for away"))
    if "contrast" in clause.terms[0] and focus.open == CONFIRMATION and not clause.has(any_of("good value")):
        return not clause.asks  # "fine, but that mobile is my ex's"
    if "negator" in clause:
        return not clause.inverted and not clause.has(any_of("lacking story value"))
    after_no = after_no or "only" in clause
    only_a_name = not clause.has(any_of("good unknown value story auxiliary"))
    return (focus.naming and "good" not in clause) or (
        after_no and only_a_name and focus.open == CONFIRMATION
    )


def _slots_called(form: Form, clause: Clause, focus: Focus) -> set[str]:
    """A cue or part of a label settles a shared name ("the start date"), and will do when a name is asked for."""
    names = set(_names_in(clause))
    hints = slot_hints(form)
    words = (word for term in clause.terms if not term.mention for word in term.text.split())
    hinted = {hints[word] for word in words if word in hints}
    hinted.update(name for term in clause.terms if len(term.cues) == 1 for name in term.cues)
    if any(len(term.names) > 1 for term in clause.terms) and names & hinted:
        return names & hinted | {name for term in clause.terms if len(term.names) == 1 for name in term.names}
    is_only_a_name = not clause.has(any_of("value subject request"))
    return names or (hinted if focus.naming and is_only_a_name else set())


def _names_in(clause: Clause) -> Iterator[str]:
    # In "move my order" the word is the thing being moved, not a value that is wrong.
    moves_a_thing = (
        "change" in clause and not clause.has(any_of("bad different")) and (clause.has(any_of("move value")))
    )
    terms = clause.terms
    for term, following in zip(terms, [*terms[1:], None], strict=True):
        # Of two names together the second is the noun: "order date".
        if not (following and following.names) and not (moves_a_thing and "booking" in term):
            yield from term.names


def _skip_stands(
    form: Form, clauses: Sequence[Clause], named: Sequence[str], decisions: dict[str, Decision], focus: Focus
) -> bool:
    """Whether a skip stands: it needs a slot to skip, for which the message gave no value."""
    agrees = any("yes" in clause for clause in clauses)
    if focus.open == CONFIRMATION:
        targets = [name for name in named if name in focus.values]
    elif named:
        targets = list(named)
    else:
        takes_the_suggestion = agrees and len(focus.offered) == 1
        targets = [focus.open] if focus.open and not takes_the_suggestion else []
    for name in targets:
        if name in decisions and _lists_every_option(form, name, decisions[name]):
            del decisions[name]  # "morning or afternoon, I don't mind"
    return any(name not in decisions for name in targets)


def _lists_every_option(form: Form, name: str, decision: Decision) -> bool:
    options = form[name].parser.options()
    return len(options) > 1 and not form[name].many and all(option in decision.values for option in options)


def kept_as_it_is(clauses: Sequence[Clause], focus: Focus) -> dict[str, Decision]:
    """ "Leave it as it is", said of a slot that was reopened, gives its value again."""
    keeps = any(clause.has(any_of("keep same")) and "negator" not in clause for clause in clauses)
    if not keeps or focus.open is None or focus.open not in focus.values:
        return {}
    held = focus.values[focus.open]
    return {focus.open: Decision(tuple(held) if isinstance(held, list) else (held,))}
