"""The tables as the newest migration leaves them. The prefix lets them share a database with Rasa's."""

import sqlalchemy as sa

from slotwise.storage.columns import ExactJson, Json, Text, Time

SCHEMA_VERSION = "0001"
VERSION_TABLE = "slotwise_version"

metadata = sa.MetaData()

# SQLite numbers a primary key by itself only if its type is exactly INTEGER.
_Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

events = sa.Table(
    "slotwise_events",
    metadata,
    sa.Column("id", _Serial, primary_key=True),
    sa.Column("at", Time, nullable=False, index=True),
    sa.Column("conversation", Text, nullable=False, index=True),
    sa.Column("form", Text, nullable=False),
    sa.Column("run", Text, nullable=False),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("kind", Text, nullable=False),
    sa.Column("slot", Text),
    sa.Column("reason", Text),
    sa.Column("rung", Text),
    sa.Column("data", Json, nullable=False),
)

submissions = sa.Table(
    "slotwise_submissions",
    metadata,
    sa.Column("key", Text, primary_key=True),
    sa.Column("conversation", Text, nullable=False, index=True),
    sa.Column("form", Text, nullable=False),
    sa.Column("run", Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("message_id", Text, nullable=False),
    sa.Column("slot_values", ExactJson, nullable=False),
    sa.Column("replaces", Text),
    sa.Column("status", Text, nullable=False, index=True),
    sa.Column("result", ExactJson),
    sa.Column("if_abandoned", Json),
    # When it was last tried, or settled.
    sa.Column("updated_at", Time, nullable=False),
)

handovers = sa.Table(
    "slotwise_handovers",
    metadata,
    sa.Column("id", Text, primary_key=True),
    sa.Column("conversation", Text, nullable=False, index=True),
    sa.Column("payload", Json, nullable=False),
    sa.Column("changes", Json, nullable=False),
    sa.Column("created_at", Time, nullable=False, index=True),
    sa.Column("handed_back_at", Time),
    sa.Column("delivery", Text, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("error", Text),
    sa.Column("ticket", Text),
    # When a courier may next take it: null if there is nothing to do, the lease's end while one has it.
    sa.Column("due_at", Time, index=True),
    sa.Column("lease", Text),
)

messages = sa.Table(
    "slotwise_messages",
    metadata,
    sa.Column("id", _Serial, primary_key=True),
    sa.Column("handover", Text, sa.ForeignKey(handovers.c.id, ondelete="CASCADE"), nullable=False),
    sa.Column("speaker", Text, nullable=False),
    sa.Column("message_id", Text, nullable=False),
    sa.Column("text", Text, nullable=False),
    sa.Column("at", Time, nullable=False),
    sa.Column("status", Text, nullable=False),
    # Set while a reply is being pushed, so that the bot does not say it too.
    sa.Column("held_until", Time),
    sa.UniqueConstraint("handover", "speaker", "message_id", name="uq_slotwise_messages"),
)

# What `relay` answered to each message, so that it can answer the same again.
relays = sa.Table(
    "slotwise_relays",
    metadata,
    sa.Column("handover", Text, sa.ForeignKey(handovers.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("message_id", Text, primary_key=True),
    sa.Column("answer", Json, nullable=False),
)
