from pathlib import Path

import click


class ProjectError(click.ClickException):
    """A project cannot be read. The message names the file, the line and the remedy."""

    exit_code = 2

    def __init__(self, path: Path, line: int | None, remedy: str) -> None:
        super().__init__(f"{place(path, line)}: {remedy}")


def place(path: Path, line: int | None = None) -> str:
    """`file:line`, as editors and terminals link it."""
    shown = path.relative_to(Path.cwd()) if Path.cwd() in path.parents else path
    return f"{shown}:{line}" if line else str(shown)
