"""Turns typed or spoken characters into runs of letters and digits, for codes and phone numbers."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from slotwise.declarations.utterance import Token, Utterance
from slotwise.languages import words

_SEPARATORS = frozenset("-_./,#:")


class Piece(NamedTuple):
    """One or more characters, as one word or phrase gave them."""

    characters: str
    start: int
    end: int
    # Said as a word, like "bravo" or "double seven", and not typed as itself.
    spoken: bool = False
    # "Oh" is a zero or a letter, as the pattern needs.
    or_letter: str = ""


def find_runs(utterance: Utterance) -> Sequence[Sequence[Piece]]:
    """Rows of pieces with at most one separator between neighbours. Every word is a piece of some run."""
    speller, tokens = _speller(utterance.locale), utterance.tokens
    runs: list[list[Piece]] = [[]]
    index = separators = 0
    while index < len(tokens):
        text = tokens[index].text
        if text in speller.fillers or not text[0].isalnum():
            separators += text not in speller.fillers
            if separators > 1 or not (text in _SEPARATORS or text in speller.fillers):
                runs.append([])
            index += 1
            continue
        piece, length = speller.piece(tokens, index)
        runs[-1].append(piece)
        index, separators = index + length, 0
    return [run for run in runs if run]


class _Speller:
    def __init__(self, locale: str) -> None:
        spelling = words(locale, "spelling")
        self.fillers = frozenset(spelling["fillers"].split())
        self._letters = {
            name: letter for letter, names in spelling["letters"].items() for name in names.split()
        }
        self._phrases = {tuple(phrase.split()): letter for phrase, letter in spelling["phrases"].items()}
        self._numbers = words(locale, "numbers")["cardinals"] | dict.fromkeys(spelling["zeros"].split(), 0)
        self._sound_alikes: dict[str, int] = spelling["sound_alikes"]
        self._repeats: dict[str, int] = spelling["repeats"]
        self._examples = [phrase.split() for phrase in spelling["examples"]]
        first_words = (first for first, _ in self._phrases)
        self._spelling_words = {
            *self._letters,
            *self._numbers,
            *self._sound_alikes,
            *self._repeats,
            *first_words,
        }

    def piece(self, tokens: Sequence[Token], index: int) -> tuple[Piece, int]:
        """The piece that starts at this token, and how many tokens it takes."""
        if len(tokens[index].text) > 1 and tokens[index].text not in self._spelling_words:
            return Piece(*tokens[index]), 1
        ahead = [token.text for token in tokens[index : index + 4]] + [""] * 3
        before = tokens[index - 1].text if index else ""
        spelt = self._repeated(ahead) or self._letter(ahead) or self._number(before, ahead)
        if spelt is None:
            return Piece(*tokens[index]), 1
        characters, length = spelt
        last = tokens[index + length - 1]
        letter = self._letters.get(last.text, last.text) if set(characters) == {"0"} else ""
        or_letter = letter * len(characters) if len(letter) == 1 and letter.isalpha() else ""
        return Piece(characters, tokens[index].start, last.end, True, or_letter), length

    def _repeated(self, ahead: list[str]) -> tuple[str, int] | None:
        if letter := self._phrases.get((ahead[0], ahead[1])):
            return letter, 2
        if ahead[0] not in self._repeats:
            return None
        character = str(self._numbers.get(ahead[1], self._letters.get(ahead[1], ahead[1])))
        return (
            (character * self._repeats[ahead[0]], 2) if len(character) == 1 and character.isalnum() else None
        )

    def _letter(self, ahead: list[str]) -> tuple[str, int] | None:
        letter = self._letters.get(ahead[0], ahead[0])
        if len(letter) != 1 or not letter.isalpha():
            return None
        for link in self._examples:
            example = ahead[1 + len(link)]
            if (
                ahead[1 : 1 + len(link)] == link
                and example.startswith(letter)
                and example not in self._numbers
            ):
                return letter, 2 + len(link)
        return (letter, 1) if ahead[0] in self._letters and ahead[0] not in self._numbers else None

    def _number(self, before: str, ahead: list[str]) -> tuple[str, int] | None:
        if ahead[0] in self._sound_alikes and before in self._numbers and ahead[1] in self._numbers:
            return str(self._sound_alikes[ahead[0]]), 1
        number = self._numbers.get(ahead[0])
        if number is None:
            return None
        hyphen = ahead[1] == "-"
        following = self._numbers.get(ahead[1 + hyphen], 0)
        if 20 <= number < 100 and 0 < following < 10:
            return str(number + following), 2 + hyphen
        if 0 < number < 100 <= following:
            return str(number * following), 2 + hyphen
        return str(number), 1


@cache
def _speller(locale: str) -> _Speller:
    return _Speller(locale)
