"""Reads a message in the light of the state."""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.declarations.form import Form
from slotwise.engine.taps import read_payload
from slotwise.engine.view import slot_state, values_of
from slotwise.message import MAX_MESSAGE_LENGTH, Message, Stored
from slotwise.reading import read
from slotwise.reading.result import Decision, Focus, Reading
from slotwise.state import SlotState, State


def focus_of(form: Form, state: State | None) -> Focus:
    unprompted = [slot for slot in form.slots if not (slot.infer and (form.infer or slot.optional))]
    if state is None or state.is_dropped:
        return Focus(deaf=frozenset(slot.name for slot in unprompted))
    deaf = frozenset(
        slot.name for slot in unprompted if not (held := slot_state(state, slot)).asked and held.value is None
    )
    values, question = values_of(form, state), state.question
    if question is None:
        return Focus(values=values, deaf=deaf)
    is_open = question.kind != "which_slot"
    naming = question.kind in ("which_slot", "what_to_change")
    turned_down = {name: _last_turned_down(held) for name, held in state.slots.items()}
    return Focus(
        question.slot if is_open else None, values, tuple(question.options), deaf, naming, turned_down
    )


def _last_turned_down(held: SlotState) -> Stored:
    rejected = [value for value, _ in held.rejected if value is not None]
    candidates = rejected or (held.refused if held.value is None else [])
    return candidates[-1] if candidates else None


def hear(form: Form, state: State | None, message: Message) -> Reading:
    if len(message.text) > MAX_MESSAGE_LENGTH:
        return Reading()
    return read_payload(form, state, message) or read(form, message, focus_of(form, state))


def said_earlier(form: Form, state: State | None, messages: Sequence[Message]) -> dict[str, Decision]:
    """What messages that the form never answered say about each slot. Later ones win."""
    decisions: dict[str, Decision] = {}
    for message in messages:
        for name, decision in hear(form, state, message).decisions.items():
            earlier = decisions.get(name, Decision())
            standing = tuple(value for value in earlier.values if value not in decision.refused)
            refused = tuple(value for value in earlier.refused if value not in decision.values)
            values = decision.values or standing
            decisions[name] = replace(decision, values=values, refused=(*refused, *decision.refused))
    return decisions
