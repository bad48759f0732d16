"""The moves that change no value by naming one: undo, reopen, skip, and answers that point at something."""

from slotwise.declarations.form import Move
from slotwise.declarations.rules import Default, Skip
from slotwise.declarations.slot import Slot
from slotwise.engine import changes
from slotwise.engine.budget import go_without
from slotwise.engine.view import applicable_slots, items_of
from slotwise.engine.work import Turn
from slotwise.reading.result import Decision, Reading

GOING_BACK = frozenset({Move.UNDO, Move.ORIGINAL})


def answer_to_offer(turn: Turn, reading: Reading) -> dict[str, Decision]:
    """What a plain yes or no means while values are on offer."""
    question = turn.state.question
    if question is None or not question.options or question.slot in reading.decisions:
        return {}
    agrees = reading.answer == "yes" or (reading.answer == "conditional" and reading.decisions)
    if agrees and question.kind == "suggest":
        return {question.slot: Decision(tuple(question.options))}
    # Beside a value for another slot or a move, "no" belongs to that instead.
    if reading.answer == "no" and not (reading.decisions or reading.moves or reading.named):
        return {question.slot: Decision(refused=tuple(question.options))}
    return {}


def answer_to_tie(turn: Turn, reading: Reading) -> dict[str, Decision]:
    """Gives the tied value to the slot that the customer names. Any other answer drops the ties."""
    ties, turn.state.ties = turn.state.ties, []
    chosen = [name for name in reading.named if ties and name in ties[0][1]]
    if len(chosen) != 1:
        if ties and not reading.decisions:
            turn.say("tie_dropped", turn.form[ties[0][1][0]], ties[0][0])
        return {}
    decisions = {chosen[0]: Decision((ties[0][0],))}
    for value, slots in ties[1:]:
        remaining = [name for name in slots if name not in decisions]
        if len(remaining) == 1:
            decisions[remaining[0]] = Decision((value,))
        elif remaining:
            turn.state.ties.append([value, remaining])
    return decisions


def going_back(turn: Turn, reading: Reading) -> dict[str, Decision]:
    """The earlier values that "undo that" or "keep the original" asks for."""
    if not reading.moves & GOING_BACK:
        return {}
    # "Go back to Thursday" says its value outright.
    says_old_value = any(
        value in turn.held(turn.form[name]).history
        for name, decision in reading.decisions.items()
        for value in decision.values
    )
    if says_old_value and not reading.named:
        return {}
    turn.progressed = True
    reopened = [slot.name for slot in turn.form.slots if turn.held(slot).reopened]
    if reopened and not reading.named:
        for name in reopened:
            changes.keep(turn, turn.form[name])
        return {}
    decisions = {}
    for slot in turn.form.slots:
        history = turn.held(slot).history
        if slot.name not in (reading.named or turn.state.last_changed) or not history:
            continue
        if slot.sensitive:
            # Its history is masked, so the customer has to give it again.
            _reopen(turn, slot)
            continue
        value = history[0 if Move.ORIGINAL in reading.moves else -1]
        decisions[slot.name] = Decision(tuple(items_of(slot, value)), replaces=True)
    if not (decisions or turn.acts or reading.decisions):
        turn.say("nothing_to_undo")
    return decisions


async def decline(turn: Turn, reading: Reading) -> None:
    """Skips the slots that the customer does not mind about, where their rule allows it."""
    if Move.SKIP not in reading.moves:
        return
    # With no slot named, "whenever" is about the open question, unless the message answers it too.
    names = reading.named or (turn.open,)
    for slot in applicable_slots(turn.form, turn.state):
        decision = reading.decisions.get(slot.name)
        if slot.name not in names or slot.name in turn.missed or (decision and decision.values):
            continue
        if slot.optional or isinstance(slot.exhausted, Skip | Default):
            await go_without(turn, slot, "declined")
            turn.progressed = True
        elif turn.held(slot).value is not None:
            changes.keep(turn, slot)
            turn.progressed = True


def reopen_named(turn: Turn, reading: Reading, settled: set[str]) -> None:
    if reading.moves & {*GOING_BACK, Move.SKIP}:
        return
    for slot in applicable_slots(turn.form, turn.state):
        if slot.name in reading.named and slot.name not in settled and slot.name != turn.open:
            _reopen(turn, slot)


def _reopen(turn: Turn, slot: Slot) -> None:
    held = turn.held(slot)
    # A slot that is missing anyway keeps its place in the order of questions.
    if held.value is not None or held.skipped or slot.optional:
        held.reopened = True
        turn.say("reopened", slot)
    turn.progressed = True
