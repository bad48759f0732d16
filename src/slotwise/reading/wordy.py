"""Slots whose value is the message's own words: free text, and yes or no."""

from collections.abc import Sequence
from itertools import pairwise, product

from slotwise.declarations.form import Form, Move
from slotwise.declarations.slot import Slot
from slotwise.declarations.utterance import Utterance
from slotwise.reading.clauses import Clause
from slotwise.reading.mentions import Stance, find_for
from slotwise.reading.moves import moves_in
from slotwise.reading.result import Decision, Focus
from slotwise.reading.staff import wants_a_person
from slotwise.reading.terms import Term, any_of

_EDGES = " \t\r\n,;:-"
_ECHO = any_of("subject pronoun auxiliary negator courtesy")
_OWNING = any_of("glue owner")
_NOT_A_NOTE = any_of("no no_alone unsure repair courtesy greeting symbol filler and contrast")


def split_off_text(
    form: Form, utterance: Utterance, clauses: Sequence[Clause], focus: Focus
) -> tuple[dict[str, Decision], list[Clause]]:
    """The decision for an open free-text slot, and the clauses that are no part of its text."""
    if labelled := _labelled_text(form, utterance, clauses, focus):
        return labelled
    slot = _open_slot(form, focus, "text")
    if slot is None or not find_for(slot, utterance):
        return {}, list(clauses)
    in_message = frozenset[str]().union(*[clause.classes for clause in clauses])
    apart = [_stands_apart(clause, in_message) for clause in clauses]
    for index, (clause, following) in enumerate(pairwise(clauses)):
        # The subject of a correction goes with it: "the earliest | should be the 14th".
        is_subject = not clause.ending and all(term.cues or term.among(_OWNING) for term in clause.terms)
        apart[index] |= is_subject and apart[index + 1] and bool(following.mentions)
    inner = [i for i, clause in enumerate(clauses) if not apart[i] and not _says_nothing(clause)]
    if not inner:
        return {}, list(clauses)
    last = inner[0]
    first = last if any(apart[:last]) else 0
    while last + 1 < len(clauses) and not apart[last + 1]:
        last += 1
    opening = clauses[first].terms
    start = opening[1 if "and" in opening[0] and len(opening) > 1 and first else 0].start
    end = clauses[last + 1].terms[0].start if last + 1 < len(clauses) else len(utterance.text)
    decisions = _take_text(slot, utterance, utterance.text[start:end], clauses[first : last + 1])
    return decisions, [*clauses[:first], *clauses[last + 1 :]]


def _labelled_text(
    form: Form, utterance: Utterance, clauses: Sequence[Clause], focus: Focus
) -> tuple[dict[str, Decision], list[Clause]] | None:
    """Free text that is introduced by its slot's name runs to the end: "note: ring twice"."""
    slots = [slot for slot in form.slots if slot.parser.kind == "text" and slot.name not in focus.deaf]
    for slot, (index, clause) in product(slots, enumerate(clauses)):
        for term, following in zip(clause.terms, [*clause.terms[1:], None], strict=True):
            if slot.name not in term.names:
                continue
            if following is None and "colon" in clause.ending and index + 1 < len(clauses):
                start = clauses[index + 1].terms[0].start
            elif following and following is not clause.terms[-1] and _introduces(following, clause):
                start = following.end
            else:
                continue
            return _take_text(slot, utterance, utterance.text[start:], clauses[index:]), list(clauses[:index])
    return None


def _introduces(term: Term, clause: Clause) -> bool:
    return "saying" in term or ("to" in term and "change" in clause)


def _take_text(
    slot: Slot, utterance: Utterance, words: str, clauses: Sequence[Clause]
) -> dict[str, Decision]:
    for mention in (mention for clause in clauses for mention in clause.mentions):
        mention.judge(Stance.MENTIONED, "part of the free text")
    words = words.strip(_EDGES)
    # The parser reads the trimmed text afresh, since its checks are about that.
    finds = find_for(slot, Utterance(words, utterance.now, utterance.locale))
    if not finds:
        return {}
    problem = finds[0].candidate.problem
    return {slot.name: Decision(() if problem else finds[0].values, problem=problem, text=words)}


def _open_slot(form: Form, focus: Focus, kind: str) -> Slot | None:
    if focus.open is None or focus.open not in form or focus.open in focus.deaf:
        return None
    return form[focus.open] if form[focus.open].parser.kind == kind else None


def _stands_apart(clause: Clause, in_message: frozenset[str]) -> bool:
    """Whether a clause is a move or a correction, which free text must not swallow."""
    moves = moves_in(clause)
    if wants_a_person([clause]) or moves & {Move.START_OVER, Move.PERSON}:
        return True
    if "unknown" in clause:
        return False
    strange = "unknown" in in_message
    if moves:
        return not strange or bool(moves - {Move.WAIT, Move.SKIP, Move.REPEAT})
    worded_as_change = clause.has(any_of("change repair bad")) or "repair" in in_message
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
    """The decision for an open yes-or-no slot."""
    slot = _open_slot(form, focus, "yes_no")
    if slot is None or answer == "unsure" or not clauses or clauses[0].asks:
        return {}
    if answer in ("yes", "no"):
        return {slot.name: Decision((slot.parser.dump(answer == "yes"),), text=utterance.text.strip())}
    finds = find_for(slot, utterance)
    if finds and all(find.values == finds[0].values for find in finds):
        return {slot.name: Decision(finds[0].values, text=utterance.text.strip())}
    echoes_the_question = all(term.among(_ECHO) for term in clauses[0].terms)  # "it isn't"
    stated = _stated(slot, clauses[0], utterance) if echoes_the_question else None
    return {slot.name: stated} if stated else {}


def stated_yes_no(
    form: Form, utterance: Utterance, clauses: Sequence[Clause], focus: Focus
) -> dict[str, Decision]:
    """Decisions for yes-or-no slots that a plain statement names: "it isn't fragile"."""
    return {
        slot.name: stated
        for slot in form.slots
        if slot.parser.kind == "yes_no" and slot.name not in focus.deaf
        for clause in clauses
        if any(slot.name in term.cues for term in clause.terms)
        and (stated := _included(slot, clause) or _stated(slot, clause, utterance))
    }


def _included(slot: Slot, clause: Clause) -> Decision | None:
    """What the word before the slot's name says: "a room with breakfast", "remove the breakfast"."""
    if "wh" in clause or clause.has(any_of("unsure doubt hedge condition bad enquiry story")):
        return None
    if clause.asks and not (clause.inverted and "modal" in clause.body[0]):
        return None
    terms = [term for term in clause.terms if "determiner" not in term]
    against = [term for term in terms if term.among(any_of("negator excluder"))]
    for word, name in pairwise(terms):
        if slot.name in name.names and (against == [word] or ("including" in word and not against)):
            return Decision((slot.parser.dump(not against),), text=f"{word.text} {name.text}")
    return None


def _stated(slot: Slot, clause: Clause, utterance: Utterance) -> Decision | None:
    if clause.asks or clause.has(any_of("unknown unsure doubt hedge condition change bad")):
        return None
    if not clause.has(any_of("auxiliary negator")):
        return None
    words = utterance.text[clause.terms[0].start : clause.terms[-1].end]
    return Decision((slot.parser.dump("negator" not in clause),), text=words)
