"""Finds email addresses, typed or spoken."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from slotwise.declarations.parser import Candidate, Parser
from slotwise.declarations.utterance import Utterance
from slotwise.languages import words


@dataclass(frozen=True)
class Email(Parser):
    """An email address, in lower case. Its syntax is checked; whether it exists is not."""

    kind = "email"

    def find(self, utterance: Utterance) -> Iterator[Candidate]:
        spelling = words(utterance.locale, "spelling")["email"]
        for match in _pattern(utterance.locale).finditer(utterance.folded):
            address = re.sub(rf" {spelling['dot']} ", ".", match[0])
            address = re.sub(rf" {spelling['at']} ", "@", address).replace(" ", "")
            spoken = "@" not in match[0]
            if spoken and address.partition("@")[0] in spelling["not_names"].split():
                continue
            if valid := _normalised(address):
                # "Sam at example.com" may only be about a website.
                yield Candidate(valid, *match.span(), weak=spoken and f" {spelling['dot']} " not in match[0])
            elif not spoken and not re.search(r"@[0-9]", address):
                yield Candidate(
                    utterance.text[match.start() : match.end()], *match.span(), problem="bad_format"
                )

    def expects(self, locale: str) -> str:
        return str(words(locale, "spelling")["expects"]["email"])


def _normalised(address: str) -> str | None:
    # Imported here because it is slow to load, and most forms ask for no address.
    from email_validator import EmailNotValidError, validate_email

    try:
        return validate_email(address, check_deliverability=False).normalized
    except EmailNotValidError:
        return None


@cache
def _pattern(locale: str) -> re.Pattern[str]:
    spelling = words(locale, "spelling")["email"]
    at, dot = f" {spelling['at']} ", f" {spelling['dot']} "
    # The lengths are the limits of an address's parts. They also keep the search linear.
    name = rf"(?<![\w.+%'-])\w[\w.+%'-]{{0,63}}(?:{dot}\w{{1,64}}){{0,3}}"
    domain = rf"[\w-]{{1,63}}(?:(?:\.|{dot})[\w-]{{1,63}}){{1,5}}"
    broken_domain = r"(?:[\w.,@-]{0,253}\w)?"
    return re.compile(rf"{name}(?:(?: ?@ ?|{at}){domain}|@{broken_domain})")
