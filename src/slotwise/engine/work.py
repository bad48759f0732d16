"""A turn in progress: its own copy of the state, and what it has said and logged so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from slotwise.declarations.calls import Reject
from slotwise.declarations.form import Form
from slotwise.declarations.slot import Slot
from slotwise.engine.acts import Act
from slotwise.engine.backend import Backend, Outage
from slotwise.engine.masking import masked, scrubbed, secrets_in
from slotwise.engine.view import values_of
from slotwise.message import Message, Stored
from slotwise.reading.result import Decision
from slotwise.records import Event, EventKind
from slotwise.state import SlotState, State


@dataclass
class Turn:
    form: Form
    state: State
    message: Message
    backend: Backend
    # What a language model makes of the message. Only `apply_decisions` takes values from it.
    proposals: Mapping[str, Decision] = field(default_factory=dict)
    acts: list[Act] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    # Slots whose value this message changed, and those that it cost an attempt.
    changed: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    # The message did something, so it is no miss for the open question.
    progressed: bool = False
    outage: bool = False

    @property
    def values(self) -> dict[str, Stored]:
        return values_of(self.form, self.state)

    @property
    def open(self) -> str | None:
        return self.state.question.slot if self.state.question else None

    @property
    def active(self) -> bool:
        return self.state.status == "active"

    def held(self, slot: Slot) -> SlotState:
        return self.state.slots.setdefault(slot.name, SlotState())

    def say(self, kind: str, slot: Slot | None = None, value: Stored = None, old: Stored = None) -> None:
        if slot:
            value, old = self.masked(slot, value), self.masked(slot, old)
        self.acts.append(Act(kind, slot.name if slot else None, value, old))

    def explain(self, refusal: Reject, slot: Slot | None, value: Stored = None) -> None:
        name, value = (slot.name, self.masked(slot, value)) if slot else (None, value)
        self.acts.append(Act(refusal.reason, name, value, None, True, refusal.reply, refusal.details))

    def log(
        self,
        kind: EventKind,
        slot: str | None = None,
        reason: str | None = None,
        rung: str | None = None,
        **data: Any,
    ) -> None:
        if slot is not None and slot in self.form:
            data |= {
                key: self.masked(self.form[slot], data[key]) for key in ("value", "old", "new") if key in data
            }
        self.events.append(Event(kind, slot, reason, rung, data))

    def masked(self, slot: Slot, value: Stored) -> Stored:
        if slot.parser.kind == "text":
            value = scrubbed(value, secrets_in(self.form, self.values))
        return masked(slot, value)

    async def check(self, slot: Slot, value: Stored) -> Reject | None:
        """The validator's refusal of one value or list item, if any. Raises Outage."""
        if slot.validate is None:
            return None
        try:
            return await self.backend.check(slot, value, self.values)
        except Outage:
            self.log("outage", slot.name)
            raise

    def report_outage(self, kind: str = "outage") -> None:
        if not self.outage:
            self.say(kind)
        self.outage = self.progressed = True

    def give_up(self, reason: str, slot: str | None = None) -> None:
        if self.state.status != "handed_over":
            self.state.status, self.state.question = "handed_over", None
            self.state.gave_up = "outcome_unknown" if self.state.unsettled else reason
            self.log("handed_over", slot, self.state.gave_up)
