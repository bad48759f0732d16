"""`slotwise test`: play a project's conversation tests."""

import shutil
import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from slotwise import testing
from slotwise.testing.errors import CannotRun
from slotwise.testing.playing import Played, play
from slotwise.testing.report import as_text
from slotwise.testing.scripts import Script, read_conversations, read_settings

DEFAULT_FOLDER = Path("tests/conversations")


class CannotStart(click.ClickException):
    exit_code = 2


@click.command("test")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("-k", "keyword", metavar="TEXT", default="", help="Play only those whose name holds TEXT.")
@click.option("-v", "--verbose", is_flag=True, help="Show the conversations that pass, too.")
@click.option("--url", metavar="URL", help="Play through this running Rasa. Its token is $RASA_TOKEN.")
@click.option(
    "--project",
    "root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    help="The Rasa project.  [default: the current folder]",
)
@click.option(
    "--actions", "package", metavar="NAME", default="actions", show_default=True, help="Its actions package."
)
def command(
    paths: Sequence[Path], keyword: str, verbose: bool, url: str | None, root: Path, package: str
) -> None:
    """Play the conversations in each PATH, or in tests/conversations.

    Without --url, your actions run in this process, with no model: intents are guessed from your NLU
    examples. Your validators and submit functions are really called.

    Exits with 0 if all passed, 1 if any failed, and 2 if they could not be run or there were none.
    """
    started = time.monotonic()
    try:
        found = _find(paths, root, keyword)
        scripts = found if url is None else _for_a_server(found, root)
        bot = testing.Bot.from_project(root, package) if url is None else url
        results = [_shown(play(script, bot), verbose) for script in scripts]
    except CannotRun as error:
        raise CannotStart(str(error)) from error
    failed = sum(not played.passed for played in results)
    summary = f"{len(results) - failed} passed, {failed} failed"
    if left_out := len(found) - len(scripts):
        summary += f", {left_out} left out (in-process only)"
    click.secho(
        f"{summary} in {time.monotonic() - started:.1f} s", fg="red" if failed else "green", bold=True
    )
    sys.exit(1 if failed else 0)


def _find(paths: Sequence[Path], root: Path, keyword: str) -> list[Script]:
    folder = root / DEFAULT_FOLDER
    scripts = read_conversations(*(paths or ([folder] if folder.exists() else [])))
    if not scripts:
        where = ", ".join(map(str, paths or [folder]))
        raise CannotRun(
            f"There are no conversations in {where}. Write a .yml file like this one:\n\n"
            "- name: it asks for what is missing\n  turns:\n    - {user: I want to book, status: active}"
        )
    chosen = [script for script in scripts if keyword.casefold() in script.name.casefold()]
    if not chosen:
        raise CannotRun(f"None of the {len(scripts)} conversations has {keyword!r} in its name.")
    return chosen


def _for_a_server(scripts: Sequence[Script], root: Path) -> list[Script]:
    now = read_settings(root).now
    playable = [replace(script, now=script.now or now) for script in scripts if not script.in_process_only]
    if not playable:
        raise CannotRun(
            "Each of these conversations sets `wait`, `channel` or `now`. Run them without --url."
        )
    return playable


def _shown(played: Played, verbose: bool) -> Played:
    if verbose or not played.passed:
        width = shutil.get_terminal_size((110, 24)).columns
        click.echo(as_text(played, width=width, colour=sys.stdout.isatty()) + "\n")
    return played
