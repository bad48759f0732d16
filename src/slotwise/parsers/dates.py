"""Finds dates: first the simple ones, then phrases built on them, such as "a week on Friday"."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache, partial

from babel import Locale
from babel.dates import format_date, get_date_format

from slotwise.declarations.parser import Candidate, Parser
from slotwise.declarations.utterance import Utterance
from slotwise.languages import words
from slotwise.message import Stored
from slotwise.parsers.calendar import Calendar
from slotwise.parsers.date_rules import RULES, Day
from slotwise.parsers.grammar import Fields, Grammar, Match, Word, collapse
from slotwise.parsers.lexicon import scan

# Phrases nest this deep: "a week after | friday | the 9th".
_PHRASE_DEPTH = 2


@dataclass(frozen=True)
class Date(Parser):
    """A calendar day, resolved from the message's time in the form's time zone."""

    kind = "date"

    def find(self, utterance: Utterance) -> Sequence[Candidate]:
        return utterance.once(find_dates)

    def dump(self, value: date) -> Stored:
        return value.isoformat()

    def load(self, stored: Stored) -> date:
        return date.fromisoformat(stored)

    def show(self, stored: Stored, locale: str) -> str:
        return _worded(stored, locale)


@lru_cache(maxsize=256)
def _worded(stored: str, locale: str) -> str:
    """Cached because Babel is slow, and every conversation talks about the same few days."""
    return format_date(date.fromisoformat(stored), _display_pattern(locale), locale)


def find_dates(utterance: Utterance) -> Sequence[Candidate]:
    simple, phrases = _grammars(utterance.locale)
    calendar = Calendar(utterance.now.date(), _day_comes_first(utterance.locale))
    interpret = partial(_interpret, calendar, utterance.locale)
    sentence = scan(utterance)
    found = simple.read(sentence, interpret)
    if not found:
        return ()
    for _ in range(_PHRASE_DEPTH):
        sentence = _with_dates(sentence, found)
        if not (found := phrases.read(sentence, interpret)):
            break
    return tuple(
        _candidate(utterance, word) for word in _with_dates(sentence, found) if "<date>" in word.tags
    )


def _interpret(calendar: Calendar, locale: str, match: Match) -> Day | None:
    if match.rule not in RULES:
        return Day(calendar.holiday(words(locale, "calendar")["holidays"][int(match.rule)]["on"]))
    try:
        return RULES[match.rule](calendar, match.fields)
    except (OverflowError, ValueError):
        # "In 99999 years" runs off the calendar.
        return None


def _with_dates(sentence: Sequence[Word], found: Sequence[tuple[Match, Day]]) -> list[Word]:
    return collapse(sentence, ((match, _tags(day)) for match, day in found))


def _tags(day: Day) -> Fields:
    return {"<date>": day, day.shape: day}


def _candidate(utterance: Utterance, word: Word) -> Candidate:
    day: Day = word.tags["<date>"]
    if day.on is None:
        return Candidate(utterance.text[word.start : word.end], word.start, word.end, problem="no_such_date")
    return Candidate(
        day.on, word.start, word.end, weak=day.weak, alternatives=day.alternatives, past=day.past
    )


@cache
def _grammars(locale: str) -> tuple[Grammar, Grammar]:
    calendar = words(locale, "calendar")
    holidays = {str(index): entry["say"] for index, entry in enumerate(calendar["holidays"])}
    return Grammar(holidays | calendar["dates"]), Grammar(calendar["date_phrases"])


@cache
def _day_comes_first(locale: str) -> bool:
    pattern = get_date_format("short", locale).pattern
    return pattern.index("d") < pattern.index("M")


@cache
def _display_pattern(locale: str) -> str:
    """The weekday, then the locale's own day and month. A comma parts two words: "Friday, October 9"."""
    day_and_month = str(Locale.parse(locale).datetime_skeletons["MMMMd"].pattern)
    return f"EEEE{',' if day_and_month.startswith('M') else ''} {day_and_month}"
