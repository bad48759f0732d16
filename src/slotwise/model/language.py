"""The prompts and patterns in a language's `model.yml`."""

import re

from slotwise import languages


def prompt(locale: str, name: str) -> str:
    return str(languages.words(locale, "model")["prompts"][name])


def pattern(locale: str, name: str, topic: str = "model") -> re.Pattern[str]:
    return languages.pattern(locale, topic, name)


def plain_offset(locale: str, offset: str) -> str:
    """An offset such as "the following day", as the date parser knows it."""
    plain: dict[str, str] = languages.words(locale, "offsets")["plain"]
    fitting = (said for said, name in plain.items() if pattern(locale, name, "offsets").fullmatch(offset))
    return next(fitting, offset)
