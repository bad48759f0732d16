import inspect
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from slotwise.project.errors import place
from slotwise.project.loading import Project

Place = tuple[Path, int | None]


@dataclass(frozen=True)
class Finding:
    """An error would fail in front of a customer. A warning may be what the project means."""

    severity: Literal["error", "warning"]
    where: Place
    message: str

    def __str__(self) -> str:
        return f"{place(*self.where)}: {self.severity}: {self.message}"


def in_domain(project: Project, section: str, name: str, *inner: str | int) -> Place:
    """Where the domain has an entry, or else where it would go."""
    for file in reversed(project.domain_files):
        items = file.data.get(section) or ()
        if name in items:
            return file.path, file.line(
                section, items.index(name) if isinstance(items, list) else name, *inner
            )
    return project.domain_path, None


def in_python(definition: type[Any]) -> Place:
    path = Path(inspect.getfile(definition))
    try:
        return path, inspect.getsourcelines(definition)[1]
    except OSError:
        # A class made by `type()` has no source.
        return path, None
