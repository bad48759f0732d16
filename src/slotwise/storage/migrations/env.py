"""Alembic runs this file, on the connection and in the transaction that `upgrade` has locked."""

from alembic import context

from slotwise.storage.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
