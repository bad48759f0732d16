"""Finds one of a fixed set of options, by its name, a synonym or a clock time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from slotwise.declarations.errors import DeclarationError
from slotwise.declarations.parser import Candidate, Parser
from slotwise.declarations.utterance import Token, Utterance, fold
from slotwise.languages import words
from slotwise.message import Stored
from slotwise.parsers.periods import Period, find_half_days, find_periods
from slotwise.parsers.typos import meant

# Initials such as "a.m.", a word, a number, or a mark that ends a phrase.
_NAME_TOKEN = re.compile(r"[^\W\d_](?:\.[^\W\d_]\b)+|[^\W\d_]+(?:'[^\W\d_]+)?|[0-9]+|[,;!?\n]")


class Pick:
    """An option of a `Choice`, with other ways to say it and the clock times that it covers."""

    def __init__(self, value: str, *synonyms: str, hours: tuple[str, str] | None = None) -> None:
        if not all(isinstance(name, str) and _key(name) for name in (value, *synonyms)):
            raise DeclarationError(
                f"The option {value!r} and its synonyms must each be text with a letter or digit in it. "
                "Write Pick('large', 'big', 'xl')."
            )
        self.value = value
        self.synonyms = synonyms
        self.hours = hours
        if hours is not None and not _are_hours(hours):
            raise DeclarationError(
                f"The hours of {value!r} must be two times in order. Write hours=('06:00', '12:00')."
            )


class Choice(Parser):
    """One of a few options. A phrase that fits several, like "before 3", gives them as alternatives."""

    kind = "choice"

    def __init__(self, *options: str | Pick) -> None:
        self._picks = tuple(option if isinstance(option, Pick) else Pick(option) for option in options)
        if not options:
            raise DeclarationError("A Choice needs options. Write Choice('morning', 'afternoon').")
        owners: dict[tuple[str, ...], Pick] = {}
        for pick in self._picks:
            for name in (pick.value, *pick.synonyms):
                if owners.setdefault(_key(name), pick) is not pick:
                    raise DeclarationError(f"{name!r} names two options of a Choice. Keep it on one of them.")

    def find(self, utterance: Utterance) -> Sequence[Candidate]:
        vocabulary = _vocabulary(self._picks, utterance.locale)
        timed = list(vocabulary.find_by_clock(utterance))
        covered = {offset for candidate in timed for offset in range(candidate.start, candidate.end)}
        named = [
            candidate for candidate in vocabulary.find_by_name(utterance) if candidate.start not in covered
        ]
        return sorted(timed + named, key=lambda candidate: candidate.start)

    def options(self) -> tuple[Stored, ...]:
        return tuple(pick.value for pick in self._picks)

    def expects(self, locale: str) -> str:
        *others, last = self.options()
        return f"{', '.join(others)} {words(locale, 'spelling')['or']} {last}" if others else str(last)


class _Vocabulary:
    """A choice's options in one language."""

    def __init__(self, picks: Sequence[Pick], locale: str) -> None:
        self._names = {_key(name): pick.value for pick in picks for name in (pick.value, *pick.synonyms)}
        self._periods: dict[str, Period] = {}
        for pick in picks:
            usual = words(locale, "calendar")["usual_options"].get(pick.value.lower(), {})
            for synonym in usual.get("synonyms", ()):
                self._names.setdefault(_key(synonym), pick.value)
            if hours := pick.hours or usual.get("hours"):
                self._periods[pick.value] = Period.from_hours(hours)
        self._longest = max(map(len, self._names))
        self._words = frozenset(word for name in self._names for word in name)
        self._locale = locale

    def find_by_clock(self, utterance: Utterance) -> Iterator[Candidate]:
        if not self._periods:
            return
        for match, period in utterance.once(find_periods):
            if fits := [value for value, hours in self._periods.items() if hours.overlaps(period)]:
                yield Candidate(fits[0], match.start, match.end, period.weak, alternatives=tuple(fits[1:]))

    def find_by_name(self, utterance: Utterance) -> Iterator[Candidate]:
        tokens = _tokens(utterance.folded)
        spellings = [self._spelling(token, utterance) for token in tokens]
        index = 0
        while index < len(tokens):
            length = self._longest if spellings[index] else 0
            while length and tuple(spellings[index : index + length]) not in self._names:
                length -= 1
            if length:
                name = tuple(spellings[index : index + length])
                found = Candidate(self._names[name], tokens[index].start, tokens[index + len(name) - 1].end)
                yield replace(found, weak=True) if self._is_ordinary(name) else found
            index += length or 1

    def _spelling(self, token: Token, utterance: Utterance) -> str:
        """The option word that this token is, or nothing."""
        if token.text in words(self._locale, "calendar")["classes"]["meridiem"].values():
            return token.text if token.start in utterance.once(find_half_days) else ""
        for spelling in (token.text, token.text.removesuffix(words(self._locale, "calendar")["possessive"])):
            if spelling in self._words:
                return spelling
        return meant(token.text, self._words, self._locale) or ""

    def _is_ordinary(self, name: tuple[str, ...]) -> bool:
        """An option called "A", "2" or "no" turns up in messages that are not about it."""
        small_words = words(self._locale, "numbers")["classes"]["stop"].split()
        return len(name) == 1 and (len(name[0]) == 1 or name[0].isdigit() or name[0] in small_words)


@cache
def _vocabulary(picks: tuple[Pick, ...], locale: str) -> _Vocabulary:
    return _Vocabulary(picks, locale)


def _tokens(folded: str) -> list[Token]:
    """Words and numbers, without the hyphens and dots that people add or leave out at will."""
    return [Token(match[0].replace(".", ""), *match.span()) for match in _NAME_TOKEN.finditer(folded)]


def _key(name: str) -> tuple[str, ...]:
    return tuple(token.text for token in _tokens(fold(name)))


def _are_hours(hours: Sequence[str]) -> bool:
    try:
        period = Period.from_hours(hours)
    except (TypeError, ValueError):
        return False
    return period.opens < period.closes
