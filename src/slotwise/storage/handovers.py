"""Stored handovers, and what the customer and the agent do while a person has the conversation."""

import uuid
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from datetime import datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sa

from slotwise.records import AgentUpdate, HandoverPayload
from slotwise.storage.database import Database, insert_new
from slotwise.storage.errors import HandedBack, UnknownHandover
from slotwise.storage.tables import handovers, messages, relays

Delivery = Literal["pending", "delivered", "failed"]

# Longer than any push takes. If the pusher dies, the bot says the reply after this.
_PUSH_HOLD = timedelta(seconds=60)


@dataclass(frozen=True)
class StoredHandover:
    id: str
    payload: HandoverPayload
    created_at: datetime
    handed_back_at: datetime | None
    # Slot name to the text that the agent typed for it.
    changes: dict[str, str]
    # To the external desk, later messages included. Without one it stays pending, with no attempts.
    delivery: Delivery
    attempts: int
    error: str | None
    # The external desk's own id for it.
    ticket: str | None

    @property
    def open(self) -> bool:
        return self.handed_back_at is None


@dataclass(frozen=True)
class HandoverMessage:
    """Something written after the handover was made."""

    # Rises with each message.
    id: int
    speaker: Literal["customer", "agent"]
    # The sender's id for it, by which a repeat is recognised.
    message_id: str
    text: str
    at: datetime
    # A customer's message gets "forwarded" to the external desk. An agent's reply gets "pushed" to the
    # channel, or "relayed": said by the bot when the customer next writes.
    status: Literal["waiting", "forwarded", "pushed", "relayed"]


class Handovers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, handover_id: str) -> StoredHandover | None:
        with self._database.transaction() as connection:
            return read_handover(connection, handover_id)

    def list(
        self,
        *,
        open: bool | None = None,
        delivery: Delivery | None = None,
        id_prefix: str = "",
        oldest_first: bool = False,
        limit: int | None = None,
        offset: int = 0,
    ) -> Sequence[StoredHandover]:
        """Newest first. `open` picks those with an agent (True) or those handed back (False)."""
        order = handovers.c.created_at if oldest_first else handovers.c.created_at.desc()
        query = _select(StoredHandover, handovers).order_by(order, handovers.c.id).limit(limit).offset(offset)
        if open is not None:
            query = query.where(
                handovers.c.handed_back_at.is_(None) if open else handovers.c.handed_back_at.is_not(None)
            )
        if delivery:
            query = query.where(handovers.c.delivery == delivery)
        if id_prefix:
            query = query.where(handovers.c.id.startswith(id_prefix, autoescape=True))
        with self._database.transaction() as connection:
            return [StoredHandover(*row) for row in connection.execute(query)]

    def messages(self, handover_id: str, *, after: int = 0) -> Sequence[HandoverMessage]:
        """Oldest first. `after` is the `id` of the last one already seen."""
        with self._database.transaction() as connection:
            return read_messages(connection, handover_id, messages.c.id > after)

    def add_reply(self, handover_id: str, text: str, message_id: str | None = None) -> HandoverMessage:
        """Queue an agent's reply, once for each message id, and give what is stored under that id."""
        message_id = message_id or uuid.uuid4().hex
        with self._database.transaction() as connection:
            _lock_known(connection, handover_id)
            self._add_message(connection, handover_id, "agent", message_id, text)
            same = (messages.c.speaker == "agent") & (messages.c.message_id == message_id)
            return read_messages(connection, handover_id, same)[0]

    def hold_replies(self, handover_id: str) -> Sequence[HandoverMessage]:
        """Take the waiting replies in order to push them. `release_replies` follows."""
        with self._database.transaction() as connection:
            lock_handover(connection, handover_id)
            return self._take_replies(connection, handover_id, held_until=self._database.now() + _PUSH_HOLD)

    def release_replies(self, replies: Sequence[HandoverMessage], *, pushed: bool) -> None:
        with self._database.transaction() as connection:
            update_messages(connection, replies, held_until=None, status="pushed" if pushed else "waiting")

    def set_slot(self, handover_id: str, slot: str, text: str) -> None:
        """Record what the agent typed for a slot. Blank text withdraws the change."""
        with self._database.transaction() as connection:
            handover = _lock_known(connection, handover_id)
            if not handover.open:
                raise HandedBack(handover_id)
            changes = {
                name: typed for name, typed in {**handover.changes, slot: text.strip()}.items() if typed
            }
            update_handover(connection, handover_id, changes=changes)

    def hand_back(self, handover_id: str) -> bool:
        """Give the conversation back to the bot. False if that had been done already."""
        with self._database.transaction() as connection:
            handover = _lock_known(connection, handover_id)
            if handover.open:
                update_handover(connection, handover_id, handed_back_at=self._database.now())
            if handover.open and handover.ticket is None:
                # A person has dealt with it, so the external desk no longer needs a ticket.
                update_handover(connection, handover_id, due_at=None)
            return handover.open

    def send_again(self, handover_id: str) -> bool:
        """Make an undelivered handover due now. False if it is delivered, or being delivered."""
        with self._database.transaction() as connection:
            if _lock_known(connection, handover_id).delivery == "delivered":
                return False
            now = self._database.now()
            idle = handovers.c.lease.is_(None) | handovers.c.due_at.is_(None) | (handovers.c.due_at <= now)
            again = handovers.update().where(handovers.c.id == handover_id, idle)
            return bool(connection.execute(again.values(**_due(now), lease=None)).rowcount)

    def relay(self, handover_id: str, message_id: str, text: str | None) -> AgentUpdate | None:
        # Rasa gives no id to a triggered intent, and two of those are not the same message.
        message_id = message_id or uuid.uuid4().hex
        with self._database.transaction() as connection:
            handover = lock_handover(connection, handover_id)
            if handover is None:
                return None
            key = {"handover": handover_id, "message_id": message_id}
            if answer := connection.scalar(sa.select(relays.c.answer).filter_by(**key)):
                return AgentUpdate(tuple(answer["replies"]), answer["handed_back"], answer["changes"])
            # Once it is handed back, the message is for the bot.
            if text is not None and handover.open:
                self._add_message(connection, handover_id, "customer", message_id, text)
                if handover.delivery == "delivered":
                    update_handover(connection, handover_id, **_due(self._database.now()))
            replies = self._take_replies(connection, handover_id, status="relayed")
            update = AgentUpdate(tuple(reply.text for reply in replies), not handover.open, handover.changes)
            connection.execute(relays.insert().values(**key, answer=asdict(update)))
            return update

    def _add_message(
        self, connection: sa.engine.Connection, handover_id: str, speaker: str, message_id: str, text: str
    ) -> None:
        row = {"handover": handover_id, "speaker": speaker, "message_id": message_id, "text": text}
        insert_new(connection, messages, **row, at=self._database.now(), status="waiting")

    def _take_replies(
        self, connection: sa.engine.Connection, handover_id: str, **mark: Any
    ) -> Sequence[HandoverMessage]:
        unheld = messages.c.held_until.is_(None) | (messages.c.held_until <= self._database.now())
        replies = read_messages(connection, handover_id, waiting_from("agent") & unheld)
        update_messages(connection, replies, **mark)
        return replies


def insert_handover(connection: sa.engine.Connection, payload: HandoverPayload, now: datetime) -> bool:
    row = {"id": payload["id"], "conversation": payload["customer_id"], "payload": payload}
    return insert_new(connection, handovers, **row, changes={}, created_at=now, **_due(now))


def read_handover(connection: sa.engine.Connection, handover_id: str) -> StoredHandover | None:
    row = connection.execute(_select(StoredHandover, handovers).where(handovers.c.id == handover_id)).first()
    return StoredHandover(*row) if row else None


def lock_handover(connection: sa.engine.Connection, handover_id: str) -> StoredHandover | None:
    """Read it, and keep other writers off it until the transaction ends."""
    # SQLite has no SELECT FOR UPDATE. A write that changes nothing locks in both databases.
    update_handover(connection, handover_id, attempts=handovers.c.attempts)
    return read_handover(connection, handover_id)


def update_handover(connection: sa.engine.Connection, handover_id: str, **values: Any) -> None:
    connection.execute(handovers.update().where(handovers.c.id == handover_id).values(values))


def read_messages(
    connection: sa.engine.Connection, handover_id: str, condition: Any
) -> list[HandoverMessage]:
    query = _select(HandoverMessage, messages).where(messages.c.handover == handover_id, condition)
    return [HandoverMessage(*row) for row in connection.execute(query.order_by(messages.c.id))]


def update_messages(
    connection: sa.engine.Connection, which: Sequence[HandoverMessage], **values: Any
) -> None:
    connection.execute(messages.update().where(messages.c.id.in_([each.id for each in which])).values(values))


def waiting_from(speaker: str) -> Any:
    return (messages.c.speaker == speaker) & (messages.c.status == "waiting")


def _lock_known(connection: sa.engine.Connection, handover_id: str) -> StoredHandover:
    handover = lock_handover(connection, handover_id)
    if handover is None:
        raise UnknownHandover(handover_id)
    return handover


def _due(now: datetime) -> dict[str, Any]:
    return {"delivery": "pending", "attempts": 0, "due_at": now}


def _select(record: type, table: sa.Table) -> Any:
    return sa.select(*(table.c[field.name] for field in fields(record)))
