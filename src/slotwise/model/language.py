"""The prompts and patterns in a language's `model.yml`."""

import re
from functools import cache

from slotwise.languages import words


def prompt(locale: str, name: str) -> str:
    return str(words(locale, "model")["prompts"][name])


@cache
def pattern(locale: str, name: str) -> re.Pattern[str]:
    """Matches whole words of folded text."""
    source = words(locale, "model")["patterns"][name].replace("\n", "")
    source = re.sub(r"<(\w+)>", lambda other: pattern(locale, other[1]).pattern, source)
    return re.compile(rf"(?<!\w)(?:{source})(?!\w)")


def plain_offset(locale: str, offset: str) -> str:
    """ "The following day" as the date parser knows it: "the day after"."""
    plain: dict[str, str] = words(locale, "model")["plain_offsets"]
    return next((said for said, name in plain.items() if pattern(locale, name).fullmatch(offset)), offset)
