"""Step 7: recognise what the customer does besides giving values, and which slots that is aimed at."""

from collections.abc import Iterator, Mapping, Sequence

from slotwise.declarations.form import CONFIRMATION, Form, Move
from slotwise.reading.clauses import Clause
from slotwise.reading.result import Decision, Focus
from slotwise.reading.terms import Term, any_of

# With any of these in its clause, a phrase such as "stop" is no longer on its own.
_CONTENT = any_of("unknown value present away negator wh story")
_FAULTING = any_of("bad change different")
_AIMED = frozenset({Move.SKIP, Move.UNDO, Move.ORIGINAL})


def moves_in(clause: Clause) -> set[Move]:
    """The moves that a clause makes, taken by itself."""
    found = set()
    for move in Move:
        if move.value in clause or f"{move.value}_alone" in clause:
            for index, term in enumerate(clause.terms):
                said = move.value in term or (f"{move.value}_alone" in term and _is_alone(term, clause))
                if said and not _is_negated(clause.terms[max(index - 6, 0) : index]):
                    found.add(move)
    if "change" in clause and "back" in clause and "value" not in clause and "negator" not in clause:
        found.add(Move.UNDO)
    if _is_hypothetical(clause):
        found -= {Move.CANCEL, Move.START_OVER}
    return found


def _is_alone(phrase: Term, clause: Clause) -> bool:
    others = [term for term in clause.terms if term is not phrase]
    if "repeat_alone" in phrase:
        return all(term.among(any_of("repair courtesy symbol filler")) for term in others)
    return not any(term.among(_CONTENT) for term in others)


def _is_negated(before: Sequence[Term]) -> bool:
    return any("negator" in term for term in before) and not any("wh" in term for term in before)


def _is_hypothetical(clause: Clause) -> bool:
    """Whether it only asks about a move or threatens it: "how do I cancel?", "or I'll cancel"."""
    if clause.terms[0].among(any_of("condition or fallback")) or clause.has(any_of("hedge enquiry concern")):
        return True
    return clause.inverted and "modal" not in clause.body[0]


def wants_a_person(clauses: Sequence[Clause]) -> bool:
    talks = any("talk" in clause and not _refuses_to_talk(clause) for clause in clauses)
    for clause in clauses:
        if clause.has(any_of("staff anyone")) and talks:
            return True
        if "staff" in clause and not clause.has(_CONTENT | {"story"}) and not _asks_who_this_is(clause):
            return True
        if "anyone" in clause and all(
            t.among(any_of("anyone courtesy glue request subject")) for t in clause.terms
        ):
            return True
    return False


def _refuses_to_talk(clause: Clause) -> bool:
    return "story" in clause or ("negator" in clause and not clause.inverted)


def _asks_who_this_is(clause: Clause) -> bool:
    return clause.inverted and not clause.has(any_of("request modal talk"))


def find_moves(clauses: Sequence[Clause], decisions: Mapping[str, Decision], focus: Focus) -> set[Move]:
    moves = {move for clause in clauses for move in moves_in(clause)}
    if Move.PERSON in moves and all(_asks_who_this_is(c) for c in clauses if "person" in c):
        moves.remove(Move.PERSON)
    if wants_a_person(clauses):
        moves.add(Move.PERSON)
    return _without_overtaken(moves, clauses, decisions, focus)


def _without_overtaken(
    moves: set[Move], clauses: Sequence[Clause], decisions: Mapping[str, Decision], focus: Focus
) -> set[Move]:
    """Drop the moves that the rest of the message goes on from: "cancel that, make it friday"."""
    if not moves:
        return moves
    changes = [m for c in clauses for m in c.mentions if m.find.slot.name in decisions]
    if any(
        mention.everyday or "cancel" not in c for c in clauses for mention in c.mentions if mention in changes
    ):
        last_cancel = max((i for i, c in enumerate(clauses) if Move.CANCEL in moves_in(c)), default=-1)
        gives_after = any(m in changes for clause in clauses[max(last_cancel, 0) :] for m in clause.mentions)
        if gives_after or any(d.values for d in decisions.values()):
            moves.discard(Move.CANCEL)
    if any("condition" in clause for clause in clauses) or moves & {
        Move.START_OVER,
        Move.UNDO,
        Move.ORIGINAL,
    }:
        moves.discard(Move.CANCEL)
    if decisions or moves - {Move.WAIT}:
        moves.discard(Move.WAIT)
    if Move.RECAP in moves or decisions:
        moves.discard(Move.REPEAT)
    if Move.ORIGINAL in moves:
        moves.discard(Move.UNDO)
    if any(d.values and d.values[0] != focus.values.get(name) for name, d in decisions.items()):
        moves -= {Move.UNDO, Move.ORIGINAL} if any(_names_a_value(c) for c in clauses) else set()
    return moves


def _names_a_value(clause: Clause) -> bool:
    """Whether it says which value to go back to: "change it back to thursday"."""
    return bool(clause.mentions) and bool(moves_in(clause) & {Move.UNDO, Move.ORIGINAL})


def named_slots(form: Form, clauses: Sequence[Clause], moves: set[Move], focus: Focus) -> tuple[str, ...]:
    """The slots named as a move's target or, where there is no such move, as wrong."""
    aimed = moves & _AIMED
    named: set[str] = set()
    for clause in clauses:
        if moves_in(clause) & aimed if aimed else _faults(clause, focus):
            named.update(_names_in(clause))
    if not aimed and focus.open in named and not focus.naming and focus.values.get(focus.open) is None:
        named.remove(focus.open)
    return tuple(slot.name for slot in form.slots if slot.name in named)


def _names_in(clause: Clause) -> Iterator[str]:
    names: frozenset[str] = frozenset()
    faulted = [i for i, term in enumerate(clause.terms) if term.among(_FAULTING | {"negator", "original"})]
    for index, term in enumerate(clause.terms):
        following = clause.terms[index + 1] if index + 1 < len(clause.terms) else None
        if not term.names:
            names = frozenset()
            continue
        names = (names & term.names) or term.names
        if following and following.names & names:
            continue
        # In "move my order" the word is the thing being moved, not a value that is wrong.
        is_the_thing = "booking" in term and not any(
            clause.terms[i].among(any_of("bad different negator original")) or "repair" in clause
            for i in faulted
        )
        if not (is_the_thing and "move" in clause):
            yield from names
            faulted = faulted or [index]


def _faults(clause: Clause, focus: Focus) -> bool:
    if "slot_word" not in clause and "change" not in clause:
        return False
    if clause.has(any_of("unsure enquiry")) or (clause.inverted and "wh" in clause.body[0]):
        return False
    negated = "negator" in clause
    if clause.has(_FAULTING):
        return not negated or clause.inverted
    if negated:
        return "lacking" not in clause and (not clause.mentions or focus.open == CONFIRMATION)
    return focus.naming and not clause.has(any_of("good"))


def settle_skip(
    form: Form, moves: set[Move], named: Sequence[str], decisions: dict[str, Decision], focus: Focus
) -> None:
    """Keep a skip only when it has a slot to skip, and the message gave that slot no value."""
    if Move.SKIP not in moves:
        return
    targets = named or ([focus.open] if focus.open and focus.open in form else [])
    for name in targets:
        decision = decisions.get(name)
        if decision and len(decision.values) > 1 and set(decision.values) == set(form[name].parser.options()):
            del decisions[name]  # "morning or afternoon, I don't mind"
    if all(name in decisions for name in targets):
        moves.remove(Move.SKIP)
