"""Options that several commands share."""

import functools
from collections.abc import Callable
from typing import Any

import click
from sqlalchemy.exc import DBAPIError

from slotwise.storage import StorageError, Store


def with_store(command: Callable[..., None]) -> Callable[..., None]:
    """Add --database, pass it as `store`, and turn storage faults into one-line errors."""

    @click.option(
        "--database",
        metavar="URL",
        help="SQLAlchemy URL.  [default: $SLOTWISE_DATABASE_URL, else sqlite:///slotwise.db]",
    )
    @functools.wraps(command)
    def run(database: str | None, **options: Any) -> None:
        store = Store(database)
        try:
            command(store=store, **options)
        except StorageError as error:
            raise click.ClickException(str(error)) from error
        except DBAPIError as error:
            cause = " ".join(str(error.orig).split())
            raise click.ClickException(f"The database {store.location} failed: {cause}") from error
        finally:
            store.close()

    return run
