"""One turn of an active form: apply the message, count any miss, then submit or ask the next question."""

from collections.abc import Mapping

from slotwise.declarations.form import CONFIRMATION, Move
from slotwise.declarations.rules import Ask
from slotwise.engine import budget, changes, repair, submitting
from slotwise.engine.questions import pose, question_about
from slotwise.engine.taps import is_tap
from slotwise.engine.values import apply_decisions
from slotwise.engine.view import next_wanted, sources_of
from slotwise.engine.work import Turn
from slotwise.reading.result import Decision, Reading
from slotwise.state import Question

_FREE_MOVES = {Move.WAIT: "waiting", Move.RECAP: "recap", Move.REPEAT: None}


async def collect(
    turn: Turn, reading: Reading, *, inferred: Mapping[str, Decision] | None = None, free: bool = False
) -> None:
    """`inferred` holds values from outside this message. With `free`, a rejected value costs nothing."""
    question = turn.state.question
    await _apply(turn, reading, inferred or {}, free=free)
    if Move.PERSON in reading.moves:
        turn.give_up("requested")
        return
    for move, act in _FREE_MOVES.items():
        if move in reading.moves and act:
            turn.say(act)
    is_free = reading.aside or bool(reading.moves & _FREE_MOVES.keys())

    if question and question.slot == CONFIRMATION:
        await _hear_confirmation(turn, reading, question, is_free=is_free)
    elif question and question.kind != "which_slot" and not (turn.progressed or is_free):
        _miss_open_slot(turn, reading, question)
    await budget.apply_exhaustion(turn)
    if turn.state.question is question:
        await move_on(turn)


async def move_on(turn: Turn) -> None:
    """Asks for what is missing, or for confirmation. A form with no confirmation is submitted here."""
    state = turn.state
    if not turn.active:
        return
    if state.ties:
        pose(turn, Question("which_slot", state.ties[0][1][0]))
    elif slot := next_wanted(turn.form, state):
        pose(turn, await question_about(turn, slot))
    elif state.booked and state.booked.values == turn.values:
        state.status, state.question = "submitted", None
        turn.log("submitted", revision=state.booked.revision)
        turn.say("booking_stands")
    elif _needs_confirming(turn):
        pose(turn, Question("confirm", CONFIRMATION))
    else:
        placeholder = state.question = Question("confirm", CONFIRMATION)
        await submitting.submit(turn)
        if state.question is placeholder:
            await move_on(turn)


async def _apply(turn: Turn, reading: Reading, inferred: Mapping[str, Decision], *, free: bool) -> None:
    restored = repair.going_back(turn, reading)
    pointed_at = repair.answer_to_offer(turn, reading) | repair.answer_to_tie(turn, reading)
    said = {**restored, **pointed_at, **reading.decisions}
    for tie in reading.ties:
        # A tied value is worded as its first slot's, so one that may be a secret stays masked.
        turn.state.ties.append([tie.value, sorted(tie.slots, key=lambda name: not turn.form[name].sensitive)])
    turn.progressed |= bool(turn.state.ties)
    await apply_decisions(
        turn,
        {**inferred, **said},
        free=frozenset(said if free else restored.keys() - reading.decisions.keys()),
        inferred=frozenset(inferred.keys() - said.keys()),
    )
    await repair.decline(turn, reading)
    repair.reopen_named(turn, reading, settled={*said, *(turn.proposals.keys() & turn.changed)})


def _miss_open_slot(turn: Turn, reading: Reading, question: Question) -> None:
    slot = turn.form[question.slot]
    if reading.answer == "yes" and turn.held(slot).value is not None:
        # "It's fine after all."
        changes.keep(turn, slot)
    elif any(act.kind == "ruled_out" for act in turn.acts):
        if slot.name not in reading.decisions:
            # After a plain no to an offer, saying the values again would sound like offering them again.
            turn.acts[:] = [act for act in turn.acts if act.kind != "ruled_out"]
            turn.say("offer_declined", slot)
        refused = turn.held(slot).refused
        budget.record_rejection(turn, slot, "ruled_out", refused[-1] if refused else None)
    elif not turn.message.text.strip():
        turn.say("media_only" if turn.message.media else "no_input", slot)
        budget.record_rejection(turn, slot, "no_candidate" if turn.message.media else "no_input")
    else:
        # A question such as "which days are there?" is answered by the options of the next rung.
        offers_next = not isinstance(slot.ladder[min(turn.held(slot).misses + 1, len(slot.ladder) - 1)], Ask)
        unanswered = "cannot_answer" if reading.question and not offers_next else "no_candidate"
        turn.say("needed" if Move.SKIP in reading.moves else unanswered, slot)
        budget.record_rejection(turn, slot, "no_candidate")


async def _hear_confirmation(turn: Turn, reading: Reading, question: Question, *, is_free: bool) -> None:
    state = turn.state
    # Restating a value, or ruling out one that is not held, leaves the read-back standing.
    has_news = any(act.kind != "ruled_out" for act in turn.acts) or turn.changed or turn.missed
    if has_news or is_free or state.ties or next_wanted(turn.form, state):
        return
    if reading.answer == "yes" and not reading.moves:
        if question.kind == "confirm" or reading.urges or is_tap(turn.message):
            turn.acts.clear()
            await submitting.submit(turn)
    elif reading.answer == "no" and question.kind == "confirm":
        pose(turn, Question("what_to_change", CONFIRMATION))
    elif reading.answer == "conditional":
        turn.say("no_conditions")
        budget.miss_confirmation(turn, "conditional")
    elif turn.message.media and not turn.message.text.strip():
        turn.say("media_only")
        turn.say("not_confirmed")
        budget.miss_confirmation(turn, "no_candidate")
    elif not turn.progressed:
        turn.say("cannot_answer" if reading.question else "not_confirmed")
        budget.miss_confirmation(turn, "no_candidate" if turn.message.text.strip() else "no_input")


def _needs_confirming(turn: Turn) -> bool:
    """Also true once a question about the whole form has been reached, so a failed submit is never looped."""
    if turn.form.confirm or turn.outage or turn.open == CONFIRMATION or turn.state.hand_backs:
        return True
    return any(source != "given" for source in sources_of(turn.form, turn.state).values())
