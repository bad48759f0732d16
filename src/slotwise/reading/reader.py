"""The steps of reading, in order."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from slotwise.declarations.form import CONFIRMATION, Form, Move
from slotwise.declarations.utterance import Utterance
from slotwise.message import MAX_MESSAGE_LENGTH, Message, Stored
from slotwise.reading.answer import find_answer
from slotwise.reading.claims import claim_slots, drop_unsupported
from slotwise.reading.clauses import Clause, split_clauses
from slotwise.reading.decisions import decide
from slotwise.reading.mentions import Mention, Stance, find_for, find_mentions
from slotwise.reading.moves import find_moves, moves_in
from slotwise.reading.naming import kept_as_it_is, named_slots, settle_skip
from slotwise.reading.picks import pick_by_place, pick_by_words
from slotwise.reading.result import Decision, Focus, Note, Reading
from slotwise.reading.stance import judge_stances
from slotwise.reading.terms import any_of, find_terms
from slotwise.reading.wordy import decide_yes_no, declines_text, split_off_text, stated_yes_no

_COURTEOUS = any_of("courtesy greeting wish")


def read(form: Form, message: Message, focus: Focus) -> Reading:
    """What a message says, given where the conversation stands."""
    utterance = Utterance(message.text, message.at.astimezone(form.timezone), form.locale, message.entities)
    terms = find_terms(form, utterance, find_mentions(form, utterance, focus.open))
    pick_by_place(form, terms, focus)
    every_clause = split_clauses(terms)
    notes = drop_unsupported(every_clause, focus, _is_correction(every_clause))
    pick_by_words(form, every_clause, focus)
    judge_stances(every_clause, focus)

    side_question = _side_question(form, message, every_clause)
    _mute(side_question, focus)
    rest = [clause for clause in every_clause if clause not in side_question]
    free_text, clauses = split_off_text(form, utterance, rest, focus)
    clauses += side_question

    corrects = _is_correction(clauses)
    claim_slots(clauses, focus)
    decisions, ties = decide(clauses, focus, message.text, corrects)
    moves = find_moves(clauses, decisions, focus)
    named = named_slots(form, clauses, moves, focus)
    if Move.SKIP in moves and not settle_skip(form, clauses, named, decisions, focus):
        moves.remove(Move.SKIP)
        named = named_slots(form, clauses, moves, focus)
    decisions = {
        **kept_as_it_is(clauses, focus),
        **stated_yes_no(form, utterance, clauses, focus),
        **decisions,
    }
    named = tuple(name for name in named if name not in decisions)
    decisions |= free_text
    answer = find_answer(
        clauses,
        decisions,
        focus,
        does_more=_does_more(moves, named, focus)
        or bool(ties or (side_question and focus.open == CONFIRMATION)),
    )

    unexplained = any("unknown" in clause for clause in clauses)
    explained = not unexplained and bool(decisions or moves or named or answer in ("yes", "no"))
    if message.intent in form.intents and not explained and not decisions and answer != "yes":
        moves.add(form.intents[message.intent])
    if not (moves or named or (corrects and decisions)):
        decisions |= decide_yes_no(form, utterance, clauses, focus, answer)
    if not (decisions or named) and declines_text(form, focus, answer):
        moves.add(Move.SKIP)

    notes += [_note(m, message.text, decisions) for clause in every_clause for m in clause.mentions]
    return Reading(
        decisions=decisions,
        ties=ties,
        moves=frozenset(moves),
        named=named,
        answer=answer,
        question=any(_is_open_question(clause) for clause in clauses) and not moves,
        aside=bool(side_question),
        corrects=corrects,
        another=any(_is_further_request(clause) for clause in clauses),
        courtesy=not (decisions or moves or named) and _is_courtesy(clauses),
        unexplained=unexplained,
        notes=tuple(notes),
    )


def read_value(form: Form, slot_name: str, text: str, at: datetime) -> Stored | None:
    """The one value that a bare text, such as an agent's entry or a sender id, gives for a slot."""
    if len(text) > MAX_MESSAGE_LENGTH:
        return None
    slot = form[slot_name]
    finds = find_for(slot, Utterance(text, at.astimezone(form.timezone), form.locale))
    finds = [find for find in finds if not find.candidate.weak] or finds
    values = [value for find in finds for value in find.values]
    if not finds or any(find.candidate.problem for find in finds):
        return None
    if slot.many:
        return list({repr(value): value for value in values}.values())
    return values[0] if all(value == values[0] for value in values) else None


def _does_more(moves: set[Move], named: Sequence[str], focus: Focus) -> bool:
    skips_another_slot = moves == {Move.SKIP} and bool(named) and focus.open not in (CONFIRMATION, *named)
    return bool(moves or named) and not skips_another_slot


def _is_correction(clauses: Sequence[Clause]) -> bool:
    return any(
        clause.has(any_of("repair change no bad prefer excluder"))
        or ("negator" in clause and clause.mentions)
        for clause in clauses
    )


def _side_question(form: Form, message: Message, clauses: Sequence[Clause]) -> list[Clause]:
    """The clauses that bear out a side question's intent."""
    if message.intent not in form.side_questions:
        return []
    return (
        [clause for clause in clauses if "enquiry" in clause]
        or [clause for clause in clauses if _is_open_question(clause) and not moves_in(clause)]
        or [c for c in clauses if "unknown" in c and not c.mentions and not moves_in(c) and "yes" not in c]
    )


def _mute(side_question: Sequence[Clause], focus: Focus) -> None:
    for mention in (mention for clause in side_question for mention in clause.mentions):
        fills_a_code = mention.kind == "code" and focus.values.get(mention.find.slot.name) is None
        if not fills_a_code or mention.find.candidate.problem:
            mention.judge(Stance.MENTIONED, "inside a side question")


def _is_open_question(clause: Clause) -> bool:
    requests = any(mention.everyday and mention.stance > Stance.PASSING for mention in clause.mentions)
    if not clause.asks or requests:
        return False
    if clause.has(any_of("enquiry")):
        return True
    return not clause.has(any_of("change different")) and (clause.inverted or "value" not in clause)


def _is_further_request(clause: Clause) -> bool:
    if "another" not in clause:
        return False
    names_a_detail = any(term.names and "booking" not in term for term in clause.terms)
    return not names_a_detail and not clause.has(any_of("thanks wish"))


def _is_courtesy(clauses: Sequence[Clause]) -> bool:
    polite = [c for c in clauses if c.has(_COURTEOUS) or any("salutation" in term for term in c.terms)]
    return bool(polite) and not any(
        clause.asks
        or clause.has(any_of("request change negator bad no"))
        or ("unknown" in clause and not clause.has(any_of("thanks wish")))
        for clause in clauses
    )


def _note(mention: Mention, text: str, decisions: Mapping[str, Decision]) -> Note:
    slot, value = mention.find.slot.name, mention.find.values[0]
    if mention.stance is Stance.MENTIONED:
        outcome = "dropped"
    elif len(mention.finds) > 1:
        outcome = "tied"
    elif mention.stance is Stance.REFUSED:
        outcome = "refused"
    else:
        outcome = mention.find.candidate.problem or ("taken" if slot in decisions else "dropped")
    return Note(slot, text[mention.start : mention.end], value, f"{outcome}: {mention.why}")
