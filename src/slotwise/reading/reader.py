"""The steps of reading, in order."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from slotwise.declarations.form import CONFIRMATION, Form, Move
from slotwise.declarations.utterance import Utterance
from slotwise.message import Message, Stored
from slotwise.reading.anchors import without_anchors
from slotwise.reading.answer import find_answer, puts_off
from slotwise.reading.asides import is_open_question, split_off_side_question
from slotwise.reading.claims import claim_slots, drop_unsupported
from slotwise.reading.clauses import split_clauses
from slotwise.reading.decisions import decide, distinct
from slotwise.reading.guesses import without_wild_guesses
from slotwise.reading.halves import settle_halves
from slotwise.reading.mentions import Mention, Stance, find_for, find_mentions
from slotwise.reading.moves import find_moves, move_of_intent
from slotwise.reading.naming import aim_moves, kept_as_it_is
from slotwise.reading.picks import pick_by_place, pick_by_words
from slotwise.reading.result import Decision, Focus, Note, Reading
from slotwise.reading.shifts import count_shifts, move_to_next_week
from slotwise.reading.stance import judge_stances
from slotwise.reading.stays import with_stays
from slotwise.reading.terms import find_terms
from slotwise.reading.tone import is_correction, is_courtesy, is_further_request
from slotwise.reading.wordy import decide_yes_no, declines_text, split_off_text, stated_yes_no


def read(form: Form, message: Message, focus: Focus) -> Reading:
    """What a message says, given where the conversation stands."""
    utterance = Utterance(message.text, message.at.astimezone(form.timezone), form.locale, message.entities)

    # Which stretches are values, and what does the customer think of each?
    spans = without_wild_guesses(form, utterance, find_mentions(form, utterance, focus.open), focus)
    spans = with_stays(form, utterance, spans, focus)
    settle_halves(form, utterance, spans, focus)
    terms = find_terms(form, utterance, spans)
    pick_by_place(form, terms, focus)
    every_clause = split_clauses(terms)
    too_weak = drop_unsupported(every_clause, focus, is_correction(every_clause))
    pick_by_words(form, every_clause, focus)
    count_shifts(form, every_clause, focus)
    move_to_next_week(every_clause, utterance.now.date())
    judge_stances(every_clause, focus)

    # Which slot takes which?
    side_question, clauses = split_off_side_question(form, message.intent, every_clause, focus)
    free_text, clauses = split_off_text(form, utterance, clauses, focus)
    clauses += side_question
    corrects = is_correction(clauses)
    claim_slots(clauses, focus)
    found, ties = decide(clauses, focus, message.text, corrects)
    decisions = kept_as_it_is(clauses, focus) | stated_yes_no(form, utterance, clauses, focus) | found

    # What else does the message do?
    moves, named = aim_moves(form, clauses, find_moves(clauses, found, focus), decisions, focus)
    decisions |= free_text
    leaves_open = bool(ties) or (bool(side_question) and focus.open == CONFIRMATION)
    answer = find_answer(clauses, decisions, focus, leaves_open or _does_more(moves, named, focus))
    if answer == "no" and focus.open == CONFIRMATION and not moves and puts_off(clauses):
        moves = {Move.WAIT}
    if not (decisions or moves or named or answer):
        moves = move_of_intent(form, message.intent, clauses)
    if not (moves or named or (corrects and decisions)):
        decisions |= decide_yes_no(form, utterance, clauses, focus, answer)
    if not (decisions or moves or named) and declines_text(form, focus, answer):
        moves = {Move.SKIP}

    mentions = [mention for clause in every_clause for mention in clause.mentions]
    reading = Reading(
        decisions=decisions,
        ties=ties,
        moves=frozenset(moves),
        named=named,
        answer=answer,
        urges=answer == "yes" and any("carry_out" in clause for clause in clauses),
        question=not moves and any(map(is_open_question, clauses)),
        aside=bool(side_question),
        corrects=corrects,
        another=is_further_request(clauses),
        courtesy=not (decisions or moves or named) and is_courtesy(clauses),
        unexplained=any("unknown" in clause for clause in clauses),
        notes=(*(_note(mention, message.text, decisions) for mention in mentions), *too_weak),
    )
    return without_anchors(form, message.text, reading)


def read_value(form: Form, slot_name: str, text: str, at: datetime) -> Stored | None:
    """The one value that a bare text, such as an agent's entry or a sender id, gives for a slot."""
    slot = form[slot_name]
    finds = find_for(slot, Utterance(text, at.astimezone(form.timezone), form.locale))
    finds = [find for find in finds if not find.candidate.weak] or finds
    if not finds or any(find.candidate.problem for find in finds):
        return None
    values = distinct(value for find in finds for value in find.values)
    if slot.many:
        return list(values)
    return values[0] if len(values) == 1 else None


def _does_more(moves: set[Move], named: Sequence[str], focus: Focus) -> bool:
    """Whether the moves and names put a yes in doubt. "Yes, any time" to a suggested day does not."""
    skips_another_slot = moves == {Move.SKIP} and bool(named) and focus.open not in (CONFIRMATION, *named)
    return bool(moves or named) and not skips_another_slot


def _note(mention: Mention, text: str, decisions: Mapping[str, Decision]) -> Note:
    slot = mention.find.slot.name
    if mention.stance is Stance.MENTIONED:
        outcome = "dropped"
    elif len(mention.finds) > 1:
        outcome = "tied"
    elif mention.stance is Stance.REFUSED:
        outcome = "refused"
    else:
        outcome = mention.find.candidate.problem or ("taken" if slot in decisions else "dropped")
    return Note(slot, text[mention.start : mention.end], mention.find.values[0], f"{outcome}: {mention.why}")
