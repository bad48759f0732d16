"""The engine's only way out: to the project's functions and the record of submissions."""

from collections.abc import Mapping
from typing import Any, Protocol

from slotwise.declarations.calls import Option, Provider, Reject
from slotwise.declarations.slot import Slot
from slotwise.message import Stored
from slotwise.records import SubmissionRecord
from slotwise.state import Booking, State


class Outage(Exception):
    """A function raised or timed out, and nothing was done."""


class OutcomeUnknown(Exception):
    """The submit function was called, and may or may not have acted."""


class Backend(Protocol):
    async def check(self, slot: Slot, value: Stored, values: Mapping[str, Stored]) -> Reject | None:
        """The validator's refusal, if any. Raises Outage."""

    async def options(self, slot: Slot, provider: Provider, values: Mapping[str, Stored]) -> list[Option]:
        """What the provider gives, in stored form. Raises Outage."""

    async def latest_submission(self, state: State) -> SubmissionRecord | None:
        """The run's latest recorded submission. Raises Outage."""

    async def submit(self, state: State, booking: Booking) -> Any:
        """Record and make the submission, and give its result. Raises Reject, Outage or OutcomeUnknown."""
