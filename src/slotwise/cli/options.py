"""Options that several commands share."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from sqlalchemy.exc import DBAPIError

from slotwise.project.loading import Project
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


def with_project(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that locate a Rasa project, and pass it as `project`."""
    folder = click.Path(exists=True, file_okay=False, path_type=Path)

    @click.option(
        "--project", "root", type=folder, default=".", help="The Rasa project.  [default: the current folder]"
    )
    @click.option(
        "--actions",
        "package",
        metavar="NAME",
        default="actions",
        show_default=True,
        help="Its actions package.",
    )
    @click.option(
        "--domain", metavar="PATH", help="Its domain file or folder.  [default: domain.yml, else domain/]"
    )
    @functools.wraps(command)
    def run(root: Path, package: str, domain: str | None, **options: Any) -> None:
        command(project=Project(root, package, domain), **options)

    return run
