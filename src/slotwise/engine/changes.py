"""The only ways in which a slot's value changes. Each keeps the old value, says so and logs it."""

from slotwise.declarations.calls import Source
from slotwise.declarations.slot import Slot
from slotwise.engine.questions import rung_of
from slotwise.engine.work import Turn
from slotwise.message import Stored


def put(turn: Turn, slot: Slot, value: Stored, source: Source = "given") -> None:
    held = turn.held(slot)
    old = held.value
    held.reopened, held.skipped, held.alternatives = False, False, []
    held.refused = [refused for refused in held.refused if refused != value]
    turn.progressed = True
    if value == old:
        held.source = "given" if source == "given" else held.source
        return
    _replace(turn, slot, value)
    held.source = source
    question, how = turn.state.question, _how_it_came(turn, slot)
    rung = rung_of(question) if question and question.slot == slot.name else None
    if old is None:
        turn.log("filled", slot.name, how, rung, value=value, source=source, misses=held.misses)
    else:
        turn.log("corrected", slot.name, how, rung, old=old, new=value)
    if source == "default":
        turn.say("defaulted", slot, value)
    elif old is None:
        turn.say("filled", slot, value)
    else:
        turn.say("corrected_secret" if slot.sensitive else "corrected", slot, value, old)


def empty(turn: Turn, slot: Slot, reason: str) -> None:
    turn.log("emptied", slot.name, reason, old=turn.held(slot).value)
    _replace(turn, slot, None)
    turn.progressed = True


def skip(turn: Turn, slot: Slot, reason: str) -> None:
    held = turn.held(slot)
    if held.value is not None:
        empty(turn, slot, reason)
    if not (held.skipped or slot.optional):
        held.skipped = True
        turn.state.revision += 1
        turn.log("skipped", slot.name, reason)
    held.reopened, held.alternatives = False, []
    turn.progressed = True
    turn.say("skipped", slot)


def keep(turn: Turn, slot: Slot) -> None:
    """Stop asking about a slot, and say that its value stands."""
    held = turn.held(slot)
    held.reopened, held.alternatives = False, []
    say_kept(turn, slot)


def say_kept(turn: Turn, slot: Slot) -> None:
    value = turn.held(slot).value
    if value is not None and not any(act.kind == "kept" and act.slot == slot.name for act in turn.acts):
        turn.say("kept", slot, value)


def _how_it_came(turn: Turn, slot: Slot) -> str:
    held = turn.held(slot)
    if held.source == "default":
        return "default"
    if any(event.kind == "handed_back" for event in turn.events):
        return "hand_back"
    if not held.asked:
        return "unasked"
    # A hand-back refunds the misses, but they did happen.
    return "after_miss" if held.misses or (turn.state.hand_backs and held.rejected) else "first_try"


def _replace(turn: Turn, slot: Slot, value: Stored) -> None:
    held, state = turn.held(slot), turn.state
    if held.value is not None:
        held.history.append(turn.masked(slot, held.value))
        earlier_in_this_turn = [name for name in state.last_changed if name in turn.changed]
        state.last_changed = [*earlier_in_this_turn, slot.name]
    held.value = value
    state.revision += 1
    turn.changed.append(slot.name)
