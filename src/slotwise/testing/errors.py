import difflib
from collections.abc import Iterable

import click


class CannotRun(click.ClickException):
    """The test cannot be played, so it says nothing about the bot. The message names the remedy."""

    exit_code = 2


class ConversationFailed(AssertionError):
    """The bot did not do what the test expects."""


def no_such(kind: str, name: str, known: Iterable[str], remedy: str) -> str:
    close = difflib.get_close_matches(name.lower(), list(known), n=1)
    return f"The bot has no {kind} {name!r}. " + (f"Did you mean {close[0]!r}?" if close else remedy)
