"""A desk that keeps what it is sent, for tests to look at."""

from dataclasses import dataclass, field

from slotwise.records import HandoverPayload
from slotwise.storage import HandoverMessage


@dataclass
class Ticket:
    handover: HandoverPayload
    # What the customer has written since.
    messages: list[str] = field(default_factory=list)


class FakeDesk:
    def __init__(self) -> None:
        # Oldest first.
        self.tickets: list[Ticket] = []

    def open_ticket(self, handover: HandoverPayload) -> str:
        self.tickets.append(Ticket(handover))
        return str(len(self.tickets))

    def forward(self, ticket: str, handover: HandoverPayload, message: HandoverMessage) -> None:
        self.tickets[int(ticket) - 1].messages.append(message.text)
