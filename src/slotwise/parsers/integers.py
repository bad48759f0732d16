"""Finds counts, in digits or words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from slotwise.declarations.errors import DeclarationError
from slotwise.declarations.parser import Candidate, Parser
from slotwise.declarations.utterance import Utterance
from slotwise.languages import words
from slotwise.parsers.grammar import Grammar, Match, Word
from slotwise.parsers.lexicon import scan
from slotwise.parsers.parties import find_parties
from slotwise.parsers.times import offsets_of_times

# What cannot describe a unit, as "double" does in "2 double rooms".
_NOT_ADJECTIVES = frozenset({"<stop>", "<number>", "<digits>", "<end>", "<month>", "<days>", "<minutes>"})

_Units = frozenset[tuple[str, ...]]


class Integer(Parser):
    """A whole number. It is sure of itself only before one of its `units`, as in "2 rooms"."""

    kind = "integer"

    def __init__(self, minimum: int | None = None, maximum: int | None = None, *, units: Iterable[str] = ()):
        if minimum is not None and maximum is not None and minimum > maximum:
            raise DeclarationError(
                f"Integer's minimum, {minimum}, is above its maximum, {maximum}. Swap them."
            )
        if isinstance(units, str):
            raise DeclarationError(f"Integer's units are a list of words. Write units=[{units!r}].")
        self.minimum = minimum
        self.maximum = maximum
        self.units = tuple(units)
        if not all(isinstance(unit, str) and unit.strip() for unit in self.units):
            raise DeclarationError(
                "Each of Integer's units must be a word, such as 'rooms'. Remove the others."
            )

    def find(self, utterance: Utterance) -> Sequence[Candidate]:
        units = _unit_forms(self.units, utterance.locale)
        parties = utterance.once(find_parties) if _counts_people(units, utterance.locale) else ()
        listed = {offset for party in parties for offset in range(party.start, party.end)}
        counts = [count for count in _find_counts(utterance, units) if count.start not in listed]
        found = sorted([*parties, *counts], key=lambda candidate: candidate.start)
        return [self._in_range(candidate, utterance) for candidate in found]

    def expects(self, locale: str) -> str:
        wording = words(locale, "numbers")["expects"]
        bounds = (("minimum", self.minimum), ("maximum", self.maximum))
        given = {name: bound for name, bound in bounds if bound is not None}
        return str(wording["_".join(given) or "any"]).format(**given)

    def _in_range(self, found: Candidate, utterance: Utterance) -> Candidate:
        too_low = self.minimum is not None and found.value < self.minimum
        if too_low or (self.maximum is not None and found.value > self.maximum):
            return replace(found, value=utterance.text[found.start : found.end], problem="out_of_range")
        return found


def _find_counts(utterance: Utterance, units: _Units) -> Iterator[Candidate]:
    sentence = scan(utterance)
    for match, number in utterance.once(_find_numbers):
        if end := _end_of_unit(sentence, match, units):
            yield Candidate(number, match.start, end)
        elif match.rule == "exact" and not _is_part_of_something(utterance, match):
            yield Candidate(number, match.start, match.end, weak=True)


def _find_numbers(utterance: Utterance) -> Sequence[tuple[Match, int]]:
    return _grammar(utterance.locale).read(scan(utterance), _value)


def _value(match: Match) -> int:
    number: int = match.fields.get("number", 1) * match.fields.get("times", 1)
    return number // 2 if "half_of" in match.fields else number


def _end_of_unit(sentence: Sequence[Word], match: Match, units: _Units) -> int | None:
    index = match.last + 1 + (sentence[match.last + 1].text == "-")
    starts = [index]
    # "A nice day" counts nothing.
    if match.rule != "article" and _NOT_ADJECTIVES.isdisjoint(sentence[index].tags):
        starts.append(index + 1)
    # "One four star room".
    if match.rule != "article" and any("<measure>" in word.tags for word in sentence[index + 1 : index + 2]):
        starts.append(index + 2)
    for start in starts:
        for length in (3, 2, 1):
            following = sentence[start : start + length]
            if tuple(word.text for word in following) in units:
                return following[-1].end
    return None


def _is_part_of_something(utterance: Utterance, match: Match) -> bool:
    """The 3 of "3fa2", of "March 3" or of "at 3"."""
    before, word = scan(utterance)[match.first - 1 : match.first + 1]
    return (
        utterance.folded[match.end : match.end + 1].isalpha()
        or ("<month>" in before.tags and "<cardinal_day>" in word.tags)
        or match.start in utterance.once(offsets_of_times)
    )


@cache
def _counts_people(units: _Units, locale: str) -> bool:
    return any((word,) in units for word in words(locale, "numbers")["classes"]["people"].split())


@cache
def _unit_forms(units: tuple[str, ...], locale: str) -> _Units:
    """Each unit in the singular and the plural."""
    forms = {unit.lower() for unit in units}
    for unit in tuple(forms):
        for singular, plural in words(locale, "numbers")["plural_endings"]:
            for old, new in ((singular, plural), (plural, singular)):
                if unit.endswith(old):
                    forms.add(unit.removesuffix(old) + new)
    return frozenset(tuple(form.replace("-", " - ").split()) for form in forms if form)


@cache
def _grammar(locale: str) -> Grammar:
    return Grammar(words(locale, "numbers")["counts"])
