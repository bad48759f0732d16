"""Bringing a database to this release's schema."""

from pathlib import Path

import sqlalchemy as sa

from slotwise.storage.errors import StorageError
from slotwise.storage.tables import SCHEMA_VERSION, VERSION_TABLE, metadata

_ADVISORY_LOCK = int.from_bytes(b"slotwise", "big")


def upgrade(engine: sa.engine.Engine) -> None:
    if str(engine.url) == "sqlite://":
        # A database in memory is always new, and loading Alembic would take a third of a test run.
        metadata.create_all(engine)
        return
    with engine.connect() as connection:
        if _is_current(connection):
            return
    with engine.begin() as connection:
        _wait_for_other_servers(connection)
        if not _is_current(connection):
            _run_alembic(connection)


def _is_current(connection: sa.engine.Connection) -> bool:
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return False
    version: str = connection.scalar(sa.text(f"SELECT version_num FROM {VERSION_TABLE}")) or ""
    if version > SCHEMA_VERSION:
        raise StorageError(
            f"The database has schema {version}, from a newer release of slotwise; "
            f"this one knows schemas up to {SCHEMA_VERSION}. Upgrade slotwise."
        )
    return version == SCHEMA_VERSION


def _wait_for_other_servers(connection: sa.engine.Connection) -> None:
    """Take a lock that lasts until the transaction ends."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


def _run_alembic(connection: sa.engine.Connection) -> None:
    # Imported late: Alembic is large, and most starts have nothing to migrate.
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(settings, SCHEMA_VERSION)
