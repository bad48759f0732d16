"""Finds codes of a fixed pattern, such as order and tracking numbers."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from slotwise.declarations.errors import DeclarationError
from slotwise.declarations.parser import Candidate, Parser
from slotwise.declarations.utterance import Utterance
from slotwise.languages import words
from slotwise.message import Stored
from slotwise.parsers.dates import find_dates
from slotwise.parsers.phones import spans_of_phones
from slotwise.parsers.spelling import Piece, find_runs

_WILDCARDS = {"#": "[0-9]", "@": "[a-z]", "*": "[a-z0-9]"}
# Any number this short could be a year, a price or a house.
_COMMON_LENGTH = 4
# How many characters a near miss may have too many or too few.
_SLACK = 2
# What ties digits into a price, a time, a decimal or an address.
_TIED_BEFORE = re.compile(r"(?:[£$€+@]|[0-9][:/])\Z")
_TIED_AFTER = re.compile(r"[%@]|[:/][0-9]")


class Code(Parser):
    """A code like `pattern`, in which "#" is a digit, "@" a letter, "*" either, and the rest is literal.

    With `optional_prefix`, the literal start may be left out: "48312" for "WG-48312".
    """

    kind = "code"

    def __init__(self, pattern: str, *, optional_prefix: bool = False) -> None:
        if not isinstance(pattern, str) or not any(mark in pattern for mark in _WILDCARDS):
            raise DeclarationError(
                f"The Code pattern {pattern!r} has nothing to fill in. "
                "Use # for a digit, @ for a letter and * for either, as in 'WG-#####'."
            )
        self.pattern = pattern
        self._marks = [mark.lower() for mark in pattern if _is_character(mark)]
        self._prefix = re.split(r"[#@*]", "".join(self._marks))[0]
        if optional_prefix and not self._prefix:
            raise DeclarationError(f"{pattern!r} has no literal prefix to leave out. Remove optional_prefix.")
        self._omissions = ("", self._prefix) if optional_prefix else ("",)
        self._checks = [re.compile(_WILDCARDS.get(mark, re.escape(mark))) for mark in self._marks]

    def find(self, utterance: Utterance) -> Iterator[Candidate]:
        for run in utterance.once(find_runs):
            index = 0
            while index < len(run):
                stretches = list(self._stretches(utterance, run, index))
                found = self._whole(utterance, stretches) or self._near_miss(utterance, stretches)
                if found:
                    yield found
                index += sum(piece.end <= found.end for piece in stretches[-1]) if found else 1

    def speak(self, stored: Stored, locale: str) -> str:
        return " ".join(character for character in stored if character.isalnum())

    def expects(self, locale: str) -> str:
        spelling = words(locale, "spelling")
        parts = []
        for mark, group in groupby(self.pattern, lambda mark: mark if mark in _WILDCARDS else ""):
            text = "".join(group)
            if mark:
                parts.append(f"{len(text)} {spelling['characters'][mark][len(text) > 1]}")
            elif any(character.isalnum() for character in text):
                parts.append(text.strip())
        *others, last = parts
        return f"{', '.join(others)} {spelling['and']} {last}" if others else last

    def _stretches(self, utterance: Utterance, run: Sequence[Piece], first: int) -> Iterator[Sequence[Piece]]:
        """Each row of pieces from `first` that is short enough and is not cut out of something longer."""
        if first and _belong_together(utterance, run[first - 1], run[first]):
            return
        length = 0
        for last in range(first, len(run)):
            length += len(run[last].characters)
            if length > len(self._marks) + _SLACK or self._is_ordinary(utterance, run, last):
                return
            if last + 1 == len(run) or not _belong_together(utterance, run[last], run[last + 1]):
                yield run[first : last + 1]

    def _is_ordinary(self, utterance: Utterance, run: Sequence[Piece], index: int) -> bool:
        """An everyday word, like "the" in "the 12345", unless it is typed as part of the code."""
        piece = run[index]
        if len(piece.characters) == 1 or piece.characters == self._prefix:
            return False
        touching = [other for other in run[max(index - 1, 0) : index + 2] if _touch(piece, other)]
        return piece.characters in _ordinary_words(utterance.locale) and not touching

    def _whole(self, utterance: Utterance, stretches: Sequence[Sequence[Piece]]) -> Candidate | None:
        for pieces in stretches:
            for omitted in self._omissions:
                characters = self._fit(omitted, pieces)
                if characters and not _is_something_else(utterance, pieces):
                    said = characters[len(omitted) :]
                    weak = _could_be_anything(said) and not said.startswith(self._prefix or " ")
                    return Candidate(self._format(characters), pieces[0].start, pieces[-1].end, weak=weak)
        return None

    def _fit(self, characters: str, pieces: Sequence[Piece]) -> str | None:
        for piece in pieces:
            checks = self._checks[len(characters) :]
            for reading in (piece.characters, piece.or_letter):
                if 0 < len(reading) <= len(checks) and all(map(re.Pattern.match, checks, reading)):
                    characters += reading
                    break
            else:
                return None
        return characters if len(characters) == len(self._checks) else None

    def _near_miss(self, utterance: Utterance, stretches: Sequence[Sequence[Piece]]) -> Candidate | None:
        for pieces in stretches:
            said = "".join(piece.characters for piece in pieces)
            prefixed = bool(self._prefix) and re.match(rf"{re.escape(self._prefix)}.*[0-9]", said) is not None
            if (prefixed or self._resembles(said, pieces)) and not _is_something_else(utterance, pieces):
                start, end = pieces[0].start, pieces[-1].end
                quote = said.upper() if any(piece.spoken for piece in pieces) else utterance.text[start:end]
                return Candidate(quote, start, end, weak=not prefixed, problem="bad_format")
        return None

    def _resembles(self, said: str, pieces: Sequence[Piece]) -> bool:
        """It is digits, or letters and digits that are written as one thing, and about long enough."""
        digits = sum(character.isdigit() for character in said)
        if digits == len(said):
            return digits >= 3 and digits >= self._marks.count("#") - _SLACK
        is_one_thing = all(
            one.end + 1 >= other.start and (len(one.characters) <= 3 or one.characters.isdigit())
            for one, other in zip(pieces, pieces[1:], strict=False)
        )
        starts_alike = said[0].isdigit() == (self._marks[0] == "#")
        return is_one_thing and starts_alike and digits >= 2 and len(said) >= len(self._marks) - _SLACK

    def _format(self, characters: str) -> str:
        filling = iter(characters.upper())
        pairs = ((mark, next(filling) if _is_character(mark) else mark) for mark in self.pattern)
        return "".join(character if mark in _WILDCARDS else mark for mark, character in pairs)


def _is_character(mark: str) -> bool:
    return mark.isalnum() or mark in _WILDCARDS


def _touch(one: Piece, other: Piece) -> bool:
    return one.end == other.start or other.end == one.start


def _belong_together(utterance: Utterance, one: Piece, other: Piece) -> bool:
    """Whether a code that ended or began between these two would be part of something longer."""
    gap = utterance.folded[one.end : other.start]
    if not gap:
        # "Order48312" is a word and a code.
        return one.characters not in _ordinary_words(utterance.locale) or len(one.characters) <= 3
    if not (one.characters.isdigit() and other.characters.isdigit()):
        # "AB-48312" is someone else's code.
        is_prefix = len(one.characters) <= 3 and one.characters not in _ordinary_words(utterance.locale)
        return gap == "-" and is_prefix and one.characters.isalpha() and other.characters.isdigit()
    if one.spoken and other.spoken:
        return True
    # Digits typed in small groups are one number, but "48312 9 October" is two things.
    small = max(len(one.characters), len(other.characters)) <= _COMMON_LENGTH
    return gap in ("-", ".") or (gap == " " and small and other.start not in utterance.once(_taken))


def _is_something_else(utterance: Utterance, pieces: Sequence[Piece]) -> bool:
    start, end, text = pieces[0].start, pieces[-1].end, utterance.folded
    if _TIED_BEFORE.search(text[max(start - 2, 0) : start]) or _TIED_AFTER.match(text, end):
        return True
    if re.fullmatch(r"[0-9]+[.,][0-9]{2,3}", text[start:end]):
        return True
    taken = utterance.once(_taken)
    return any(piece.start in taken for piece in pieces)


def _could_be_anything(said: str) -> bool:
    """A short number, or a word with no digit in it."""
    return len(said) <= _COMMON_LENGTH if said.isdigit() else said.isalpha()


def _taken(utterance: Utterance) -> frozenset[int]:
    """The offsets that belong to a sure date or a phone number."""
    spans = [(day.start, day.end) for day in utterance.once(find_dates) if not day.weak]
    spans += utterance.once(spans_of_phones)
    return frozenset(offset for start, end in spans for offset in range(start, end))


@cache
def _ordinary_words(locale: str) -> frozenset[str]:
    return frozenset(words(locale, "spelling")["ordinary"].split())
