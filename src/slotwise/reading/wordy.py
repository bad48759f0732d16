"""Slots whose value is the message's own words: free text, and yes or no."""

from collections.abc import Sequence

from slotwise.declarations.form import Form, Move
from slotwise.declarations.slot import Slot
from slotwise.declarations.utterance import Utterance
from slotwise.reading.clauses import Clause
from slotwise.reading.mentions import Stance, find_for
from slotwise.reading.moves import moves_in, wants_a_person
from slotwise.reading.result import Decision, Focus
from slotwise.reading.terms import any_of

_EDGES = " \t\r\n,;:-"
_NOT_A_NOTE = any_of("no no_alone unsure repair courtesy greeting symbol filler and contrast")


def split_off_text(
    form: Form, utterance: Utterance, clauses: Sequence[Clause], focus: Focus
) -> tuple[dict[str, Decision], list[Clause]]:
    """The decision for an open free-text slot, and the clauses that are no part of its text."""
    slot = _open_slot(form, focus, "text")
    if slot is None or not find_for(slot, utterance):
        return {}, list(clauses)
    apart = [_stands_apart(clause, clauses) for clause in clauses]
    inner = [i for i, clause in enumerate(clauses) if not apart[i] and not _says_nothing(clause)]
    if not inner:
        return {}, list(clauses)
    first = last = inner[0]
    while first > 0 and not any(apart[:first]):
        first -= 1
    while last + 1 < len(clauses) and not apart[last + 1]:
        last += 1
    opening = clauses[first].terms
    start = opening[1 if "and" in opening[0] and len(opening) > 1 and first else 0].start
    end = clauses[last + 1].terms[0].start if last + 1 < len(clauses) else len(utterance.text)
    words = utterance.text[start:end].strip(_EDGES)
    for clause in clauses[first : last + 1]:
        for mention in clause.mentions:
            mention.judge(Stance.MENTIONED, "part of the free text")
    finds = find_for(slot, Utterance(words, utterance.now, utterance.locale))
    decisions = {slot.name: _decision(finds[0].values, finds[0].candidate.problem, words)} if finds else {}
    return decisions, [*clauses[:first], *clauses[last + 1 :]]


def _decision(values: tuple[object, ...], problem: str | None, words: str) -> Decision:
    return Decision(problem=problem, text=str(values[0])) if problem else Decision(values, text=words)


def _open_slot(form: Form, focus: Focus, kind: str) -> Slot | None:
    if focus.open is None or focus.open not in form or focus.open in focus.deaf:
        return None
    return form[focus.open] if form[focus.open].parser.kind == kind else None


def _stands_apart(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """Whether a clause is a move or a correction, which free text must not swallow."""
    moves = moves_in(clause)
    if wants_a_person([clause]) or moves & {Move.START_OVER, Move.PERSON}:
        return True
    if "unknown" in clause:
        return False
    strange = any("unknown" in other for other in clauses)
    if moves:
        return not strange or bool(moves - {Move.WAIT, Move.SKIP, Move.REPEAT})
    worded_as_change = clause.has(any_of("change repair bad")) or any("repair" in c for c in clauses)
    if clause.mentions:
        return worded_as_change or (not strange and not clause.has(any_of("concern present away slot_word")))
    return any(term.names for term in clause.terms) and clause.has(any_of("change bad different"))


def _says_nothing(clause: Clause) -> bool:
    return all(term.among(_NOT_A_NOTE) for term in clause.terms) or (
        clause.has(any_of("unsure no_alone")) and "unknown" not in clause
    )


def declines_text(form: Form, focus: Focus, answer: str | None) -> bool:
    """Whether it is the "no" to "Any notes?"."""
    return answer == "no" and not focus.offered and _open_slot(form, focus, "text") is not None


def decide_yes_no(
    form: Form, utterance: Utterance, clauses: Sequence[Clause], focus: Focus, answer: str | None
) -> dict[str, Decision]:
    decisions = {}
    for slot in form.slots:
        if slot.parser.kind != "yes_no" or slot.name in focus.deaf:
            continue
        about = [clause for clause in clauses if any(slot.name in term.cues for term in clause.terms)]
        if slot.name == focus.open and answer in ("yes", "no"):
            decisions[slot.name] = Decision((slot.parser.dump(answer == "yes"),), text=utterance.text.strip())
        elif slot.name == focus.open and answer != "unsure" and (said := _said(slot, utterance)):
            decisions[slot.name] = said
        elif about and (stated := _stated(slot, about[-1], utterance)):
            decisions[slot.name] = stated
    return decisions


def _said(slot: Slot, utterance: Utterance) -> Decision | None:
    finds = find_for(slot, utterance)
    if not finds or any(find.values != finds[0].values for find in finds):
        return None
    return Decision(finds[0].values, text=utterance.text[finds[0].candidate.start : finds[0].candidate.end])


def _stated(slot: Slot, clause: Clause, utterance: Utterance) -> Decision | None:
    """A plain statement about the slot's cue: "it isn't fragile"."""
    if clause.asks or clause.has(any_of("unknown unsure doubt hedge condition change bad")):
        return None
    if not clause.has(any_of("auxiliary negator yes no")):
        return None
    words = utterance.text[clause.terms[0].start : clause.terms[-1].end]
    return Decision((slot.parser.dump(not clause.has(any_of("negator no"))),), text=words)
