"""Copies the example bot, which the build puts into the package as `example/`."""

import shutil
from pathlib import Path

from slotwise.project.errors import ProjectError

# pyproject.toml lists the same parts for the wheel.
PARTS = (
    "actions",
    "config.yml",
    "credentials.yml",
    "data",
    "domain.yml",
    "endpoints.yml",
    "tests/conversations",
    "tests/test_stories.yml",
)
_IGNORED = ".rasa/\nmodels/\nresults/\n*.db\n*.db-*\n__pycache__/\n"


def create_project(folder: Path) -> None:
    """The folder may hold other things, such as a virtual environment, but none of the project's files."""
    example = _example()
    for part in PARTS:
        if (folder / part).exists():
            remedy = (
                "This exists already. Name a new folder, or run `slotwise sync` to add a form to this bot."
            )
            raise ProjectError(folder / part, None, remedy)
    try:
        for part in PARTS:
            _copy(example / part, folder / part)
        if not (folder / ".gitignore").exists():
            (folder / ".gitignore").write_text(_IGNORED)
    except OSError as error:
        raise ProjectError(folder, None, f"The project cannot be written here: {error.strerror}.") from None


def _example() -> Path:
    package = Path(__file__).resolve().parent.parent
    # An editable install runs from src/ in the checkout, whose root is the example.
    return package / "example" if (package / "example").is_dir() else package.parent.parent


def _copy(source: Path, target: Path) -> None:
    """Contents only, since an installed package may be read-only."""
    if source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    elif source.name != "__pycache__":
        for child in source.iterdir():
            _copy(child, target / child.name)
