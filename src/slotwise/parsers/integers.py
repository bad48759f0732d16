"""Finds counts, in digits or words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from slotwise.declarations.errors import DeclarationError
from slotwise.declarations.parser import Candidate, Parser
from slotwise.declarations.utterance import Utterance
from slotwise.languages import words
from slotwise.parsers.grammar import Grammar, Match, Word
from slotwise.parsers.lexicon import scan

# What cannot describe a unit, as "double" does in "2 double rooms".
_NOT_ADJECTIVES = frozenset({"<stop>", "<number>", "<digits>", "<end>", "<month>", "<days>", "<minutes>"})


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

    def find(self, utterance: Utterance) -> Iterator[Candidate]:
        sentence, units = scan(utterance), _unit_forms(self.units, utterance.locale)
        for match, number in utterance.once(_find_numbers):
            end = _end_of_unit(sentence, match, units)
            if end is not None:
                yield self._candidate(utterance, number, match.start, end, weak=False)
            elif match.rule == "exact" and not _is_part_of_something(sentence, match):
                yield self._candidate(utterance, number, match.start, match.end, weak=True)

    def expects(self, locale: str) -> str:
        wording = words(locale, "numbers")["expects"]
        bounds = (("minimum", self.minimum), ("maximum", self.maximum))
        given = {name: bound for name, bound in bounds if bound is not None}
        return str(wording["_".join(given) or "any"]).format(**given)

    def _candidate(self, utterance: Utterance, number: int, start: int, end: int, *, weak: bool) -> Candidate:
        too_low = self.minimum is not None and number < self.minimum
        if too_low or (self.maximum is not None and number > self.maximum):
            return Candidate(utterance.text[start:end], start, end, weak=weak, problem="out_of_range")
        return Candidate(number, start, end, weak=weak)


def _find_numbers(utterance: Utterance) -> Sequence[tuple[Match, int]]:
    return _grammar(utterance.locale).read(scan(utterance), _value)


def _value(match: Match) -> int:
    number: int = match.fields.get("number", 1) * match.fields.get("times", 1)
    return number // 2 if "half_of" in match.fields else number


def _end_of_unit(sentence: Sequence[Word], match: Match, units: frozenset[tuple[str, ...]]) -> int | None:
    index = match.last + 1 + (sentence[match.last + 1].text == "-")
    starts = [index]
    # "A nice day" counts nothing.
    if match.rule != "article" and _NOT_ADJECTIVES.isdisjoint(sentence[index].tags):
        starts.append(index + 1)
    for start in starts:
        for length in (3, 2, 1):
            following = sentence[start : start + length]
            if tuple(word.text for word in following) in units:
                return following[-1].end
    return None


def _is_part_of_something(sentence: Sequence[Word], match: Match) -> bool:
    """The 3 of "3fa2" or of "3 March"."""
    before, after = sentence[match.first - 1], sentence[match.last + 1]
    return (after.start == match.end and after.text.isalpha()) or (
        "<month>" in before.tags and "<cardinal_day>" in sentence[match.first].tags
    )


@cache
def _unit_forms(units: tuple[str, ...], locale: str) -> frozenset[tuple[str, ...]]:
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
