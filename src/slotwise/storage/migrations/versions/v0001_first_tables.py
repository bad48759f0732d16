"""The event log, submissions, and handovers with their messages."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "slotwise_events",
        sa.Column("id", _Serial, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False, index=True),
        sa.Column("conversation", sa.Text, nullable=False, index=True),
        sa.Column("form", sa.Text, nullable=False),
        sa.Column("run", sa.Text, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("slot", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("rung", sa.Text),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_table(
        "slotwise_submissions",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("conversation", sa.Text, nullable=False, index=True),
        sa.Column("form", sa.Text, nullable=False),
        sa.Column("run", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("message_id", sa.Text, nullable=False),
        sa.Column("slot_values", sa.Text, nullable=False),
        sa.Column("replaces", sa.Text),
        sa.Column("status", sa.Text, nullable=False, index=True),
        sa.Column("result", sa.Text),
        sa.Column("if_abandoned", sa.JSON),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "slotwise_handovers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("conversation", sa.Text, nullable=False, index=True),
        sa.Column("payload", sa.JSON, nullable=False),
        sa.Column("changes", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False, index=True),
        sa.Column("handed_back_at", sa.DateTime),
        sa.Column("delivery", sa.Text, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("ticket", sa.Text),
        sa.Column("due_at", sa.DateTime, index=True),
        sa.Column("lease", sa.Text),
    )
    op.create_table(
        "slotwise_messages",
        sa.Column("id", _Serial, primary_key=True),
        sa.Column("handover", sa.Text, _handover_key(), nullable=False),
        sa.Column("speaker", sa.Text, nullable=False),
        sa.Column("message_id", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("held_until", sa.DateTime),
        sa.UniqueConstraint("handover", "speaker", "message_id", name="uq_slotwise_messages"),
    )
    op.create_table(
        "slotwise_relays",
        sa.Column("handover", sa.Text, _handover_key(), primary_key=True),
        sa.Column("message_id", sa.Text, primary_key=True),
        sa.Column("answer", sa.JSON, nullable=False),
    )


def _handover_key() -> sa.ForeignKey:
    return sa.ForeignKey("slotwise_handovers.id", ondelete="CASCADE")
