"""Finds clock times."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import time, timedelta, timezone
from functools import cache, partial
from typing import NamedTuple

from babel.dates import format_time

from slotwise.declarations.parser import Candidate, Parser
from slotwise.declarations.utterance import Utterance
from slotwise.languages import words
from slotwise.message import Stored
from slotwise.parsers.figures import Clock
from slotwise.parsers.grammar import Fields, Grammar, Match, Word
from slotwise.parsers.lexicon import scan

DAY = 24 * 60
NOON = 12 * 60
# With nothing to say which half of the day is meant, "7" is in the evening and "8" in the morning.
_FIRST_MORNING_HOUR = 8
_LAST_SMALL_HOUR = 4


class Moment(NamedTuple):
    # Since midnight.
    minutes: int
    # The half of the day was said, not chosen.
    settled: bool
    weak: bool = False


@dataclass(frozen=True)
class Time(Parser):
    """A time of day. With no am, pm or part of the day in the message, it falls from 8:00 to 19:59."""

    kind = "time"

    def find(self, utterance: Utterance) -> Sequence[Candidate]:
        return [
            Candidate(time(*divmod(moment.minutes, 60)), match.start, match.end, weak=moment.weak)
            for match, moment in utterance.once(find_moments)
        ]

    def dump(self, value: time) -> Stored:
        return value.isoformat("minutes")

    def load(self, stored: Stored) -> time:
        return time.fromisoformat(stored)

    def show(self, stored: Stored, locale: str) -> str:
        # The locale data has a narrow no-break space before "PM", which costs an SMS its cheap alphabet.
        return format_time(self.load(stored), "short", locale=locale).replace("\u202f", " ")


def find_moments(utterance: Utterance) -> Sequence[tuple[Match, Moment]]:
    sentence = _without_greetings(scan(utterance))
    parts = {word.tags.get("<part_of_day>") for word in sentence}
    # Only the evening carries across a message: "morning" and "afternoon" agree with the default anyway.
    setting = "evening" if "evening" in parts and "am" not in parts else None
    return _grammar(utterance.locale).read(sentence, partial(_interpret, utterance, setting))


def offsets_of_times(utterance: Utterance) -> frozenset[int]:
    """The characters that belong to a sure time."""
    sure = (match for match, moment in utterance.once(find_moments) if not moment.weak)
    return frozenset(offset for match in sure for offset in range(match.start, match.end))


def on_the_clock(clock: Clock, half: str | None = None) -> Moment:
    """The moment that a clock reading means, given "am", "pm" or the part of the day if one was said."""
    hour = clock.hour
    settled = clock.settled or half is not None or not 1 <= hour <= 12
    if hour > 12 or hour == 0 or (clock.settled and half is None):
        hour %= 24
    elif half is None:
        hour = hour + 12 if hour < _FIRST_MORNING_HOUR else hour
    elif (
        half == "am"
        or (half == "evening" and hour == 12)
        or (half == "night" and hour % 12 <= _LAST_SMALL_HOUR)
    ):
        hour %= 12
    else:
        hour = hour % 12 + 12
    return Moment(hour * 60 + clock.minute, settled)


def _interpret(utterance: Utterance, setting: str | None, match: Match) -> Moment | None:
    said = match.fields
    if match.rule == "from_now":
        return _from_now(utterance, said)
    clock = said.get("time", said.get("hour"))
    if isinstance(clock, int):
        clock = Clock(clock, settled=True)
    clock = clock._replace(minute=said.get("minute", said.get("half", clock.minute)))
    half = said.get("meridiem", said.get("part_of_day"))
    if half == "evening" and clock.hour < _LAST_SMALL_HOUR and not clock.settled:
        # "For 2 in the evening" counts people.
        return None
    if half is None and not clock.settled and _LAST_SMALL_HOUR <= clock.hour < 12:
        half = setting
    if said.get("offset", 0) >= 60:
        return None
    # "Quarter to 12 in the morning" is just before noon.
    before_noon = half == "am" and clock.hour == 12 and said.get("side") == -1
    moment = on_the_clock(clock, "pm" if before_noon else half)
    minutes = (moment.minutes + said.get("offset", 0) * said.get("side", 0)) % DAY
    return Moment(minutes, moment.settled, weak=match.rule == "weak_clock")


def _from_now(utterance: Utterance, said: Fields) -> Moment | None:
    minutes = said.get("half") or said.get("number", 1) * said["minutes"]
    if minutes >= DAY:
        return None
    # Counted in UTC, so that an hour is an hour on the night that the clocks change.
    then = (utterance.now.astimezone(timezone.utc) + timedelta(minutes=minutes)).astimezone(
        utterance.now.tzinfo
    )
    return Moment(then.hour * 60 + then.minute, settled=True)


def _without_greetings(sentence: Sequence[Word]) -> list[Word]:
    """The "evening" of "good evening" says nothing about the time wanted."""
    return [
        word._replace(tags={})
        if "<part_of_day>" in word.tags and "<greeting>" in sentence[index - 1].tags
        else word
        for index, word in enumerate(sentence)
    ]


@cache
def _grammar(locale: str) -> Grammar:
    return Grammar(words(locale, "calendar")["times"])
