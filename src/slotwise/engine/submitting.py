"""Submits once, and keeps the conversation honest when the outcome is in doubt."""

from collections.abc import Sequence

from slotwise.declarations.calls import Reject
from slotwise.declarations.form import CONFIRMATION, Move
from slotwise.engine import changes
from slotwise.engine.backend import Outage, OutcomeUnknown
from slotwise.engine.budget import miss_confirmation, record_rejection
from slotwise.engine.hearing import hear, said_earlier
from slotwise.engine.masking import is_masked
from slotwise.engine.questions import pose
from slotwise.engine.values import check_again
from slotwise.engine.view import applicable_slots, items_of, next_wanted
from slotwise.engine.work import Turn
from slotwise.message import Message, Stored
from slotwise.reading.result import Reading
from slotwise.records import SubmissionRecord
from slotwise.state import Booking, Question

_HARMLESS_MOVES = frozenset({Move.WAIT, Move.REPEAT, Move.RECAP})


async def submit(turn: Turn) -> None:
    """Checks the values once more, since time has passed, and submits them if they all still pass."""
    revision = turn.state.revision
    for slot in applicable_slots(turn.form, turn.state):
        if slot.name not in turn.changed and not turn.outage:
            await check_again(turn, slot)
    if turn.state.revision == revision and not turn.outage:
        await _call(turn, Booking(revision, turn.message.lasting_id, turn.values))


async def settle(turn: Turn, reading: Reading) -> None:
    """A turn while the outcome is unknown: try the same submission again, unless the customer objects."""
    booking = turn.state.unsettled
    assert booking is not None
    objects = reading.answer == "no" or reading.named or reading.moves - _HARMLESS_MOVES
    if objects or says_new_values(turn, reading) or booking.values != turn.values:
        turn.give_up("outcome_unknown")
    else:
        await _call(turn, booking)


async def catch_up(turn: Turn, unanswered: Sequence[Message] = ()) -> None:
    """Learns of a submission that the state has missed, because a turn was lost or a call finished late."""
    state = turn.state
    may_have_submitted = state.unsettled or turn.open == CONFIRMATION or not turn.form.confirm
    if not (turn.active and may_have_submitted):
        return
    try:
        record = await turn.backend.latest_submission(state)
    except Outage:
        _doubt_lost_yes(turn, unanswered)
        return
    if record is None or (state.booked and record.revision <= state.booked.revision):
        # Nothing is submitted without a record, so any doubt was groundless.
        state.unsettled = None
        return
    if record.status == "refused":
        state.unsettled, state.revision = None, max(state.revision, record.revision + 1)
        return
    booking = Booking(record.revision, record.message_id, _unmasked(turn, record, unanswered), record.result)
    if record.revision > state.revision:
        restore(turn, booking)
    if record.status == "pending":
        booking.reviewed = state.unsettled is not None and state.unsettled.reviewed
        state.unsettled = booking
        if record.abandoned and not booking.reviewed:
            turn.give_up("outcome_unknown")
    elif record.revision == state.revision:
        _finish(turn, booking)
    else:
        state.booked, state.unsettled = booking, None


def restore(turn: Turn, booking: Booking) -> None:
    """Puts the booked values back, silently. One that is known only as its mask is left missing."""
    for slot in turn.form.slots:
        held, value = turn.held(slot), booking.values.get(slot.name)
        held.value = None if is_masked(value) else value
        held.skipped = value is None and not slot.optional
        held.reopened, held.alternatives, held.unchecked = False, [], []
    turn.state.revision = max(turn.state.revision, booking.revision)


def says_new_values(turn: Turn, reading: Reading) -> bool:
    values = turn.values
    for name, decision in reading.decisions.items():
        held = items_of(turn.form[name], values.get(name))
        differs = any(value not in held for value in decision.values)
        shortens = decision.replaces and len(decision.values) < len(held)
        if decision.problem or differs or shortens or any(value in held for value in decision.refused):
            return True
    return bool(reading.ties)


def _unmasked(turn: Turn, record: SubmissionRecord, unanswered: Sequence[Message]) -> dict[str, Stored]:
    """The record's values, with its secrets filled in from the state or from the turn that was lost."""
    state, values = turn.state, dict(record.values)
    if state.unsettled and state.unsettled.revision == record.revision:
        return state.unsettled.values
    if record.revision == state.revision:
        return turn.values
    ids = [message.lasting_id for message in unanswered]
    if record.revision < state.revision or record.message_id not in ids:
        return values
    said = said_earlier(turn.form, state, unanswered[: ids.index(record.message_id) + 1])
    for slot in (slot for slot in turn.form.slots if is_masked(values.get(slot.name))):
        held, given = turn.held(slot).value, said.get(slot.name)
        if given is None and held is not None:
            values[slot.name] = held
        elif given and held is None and len(given.values) == 1 and not slot.many:
            values[slot.name] = given.values[0]
    return values


def _doubt_lost_yes(turn: Turn, unanswered: Sequence[Message]) -> None:
    """With the record out of reach, a yes whose turn was lost may or may not have been acted on."""
    state = turn.state
    if state.unsettled or turn.open != CONFIRMATION:
        return
    if yes := next((each for each in unanswered if hear(turn.form, state, each).answer == "yes"), None):
        state.unsettled = Booking(state.revision, yes.lasting_id, turn.values)


async def _call(turn: Turn, booking: Booking) -> None:
    state = turn.state
    try:
        booking.result = await turn.backend.submit(state, booking)
    except Reject as refusal:
        _refused(turn, refusal)
    except (Outage, OutcomeUnknown) as error:
        turn.log("outage")
        if isinstance(error, Outage) and state.unsettled is None:
            turn.report_outage("not_submitted")
        else:
            state.unsettled = booking
            turn.report_outage("outcome_unknown")
            pose(turn, Question("check_again", CONFIRMATION))
    else:
        _finish(turn, booking)
        turn.say("submitted")


def _finish(turn: Turn, booking: Booking) -> None:
    state = turn.state
    state.status, state.booked, state.unsettled, state.question = "submitted", booking, None, None
    turn.log("submitted", revision=booking.revision)


def _refused(turn: Turn, refusal: Reject) -> None:
    turn.state.unsettled = None
    # The key is spent, so another try needs a new revision.
    turn.state.revision += 1
    name = refusal.details.get("slot")
    if isinstance(name, str) and name in turn.values:
        slot = turn.form[name]
        turn.explain(refusal, slot, turn.values[name])
        record_rejection(turn, slot, refusal.reason, turn.values[name], free=True)
        changes.empty(turn, slot, refusal.reason)
    else:
        turn.explain(refusal, None)
        miss_confirmation(turn, refusal.reason)
        if turn.active and next_wanted(turn.form, turn.state) is None:
            pose(turn, Question("what_to_change", CONFIRMATION))
