"""What a number could be: a count, a day, an hour, a year. The grammars choose by its neighbours."""

import re
from typing import Any, NamedTuple

_CLOCK = re.compile(r"([01]?[0-9]|2[0-4])([:.])([0-5][0-9])(?::[0-5][0-9])?")
_PACKED_CLOCK = re.compile(r"([01]?[0-9]|2[0-3])([0-5][0-9])")
_THOUSANDS = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}){1,2}")
_DATE = re.compile(
    r"[0-9]{1,2}/[0-9]{1,2}"
    r"|[0-9]{1,2}([-/.])[0-9]{1,2}\1(?:19|20)?[0-9]{2}"
    r"|(?:19|20)[0-9]{2}([-/.])[0-9]{1,2}\2[0-9]{1,2}"
)
_DOTTED_PAIR = re.compile(r"[0-9]{1,2}\.[0-9]{1,2}")
_LONGEST_COUNT = 9

Tags = dict[str, Any]


class Clock(NamedTuple):
    hour: int
    minute: int = 0
    # The hour is on the 24-hour clock, as in "07:30", so no half of the day has to be chosen.
    settled: bool = False


def cardinal_tags(number: int) -> Tags:
    tags: Tags = {"<number>": number}
    if 1 <= number <= 31:
        tags["<day>"] = tags["<cardinal_day>"] = number
    if 1 <= number <= 24:
        tags["<hour>"] = Clock(number)
    # A lower number is more likely an hour of its own: "for 2 11am".
    if 13 <= number <= 59:
        tags["<minute>"] = number
    return tags


def spelt_tags(number: int) -> Tags:
    tags = {**cardinal_tags(number), "<spelt>": number}
    if 5 <= number <= 59 and number % 5 == 0:
        tags["<spelt_minute>"] = number
    if number == 10:
        tags["<minute>"] = number
    if 1900 <= number < 2100:
        tags["<year>"] = number
    return tags


def ordinal_tags(number: int, *, numeral: bool) -> Tags:
    if not 1 <= number <= 39:
        return {}
    tags: Tags = {"<nth>": number, "<day>": number}
    if numeral:
        tags["<numeral_nth>"] = number
    # "The second" often picks from a list; "the twelfth" hardly ever does.
    if number > 3:
        tags["<late_nth>"] = number
    return tags


def figure_tags(text: str) -> Tags:
    """The tags of a run of digits, which may have separators inside it."""
    if text.isdigit():
        return _plain_tags(text)
    if _THOUSANDS.fullmatch(text):
        return cardinal_tags(int(text.replace(",", "")))
    tags: Tags = {}
    if clock := _CLOCK.fullmatch(text):
        tags["<clock>"] = Clock(int(clock[1]), int(clock[3]), settled=text.startswith("0"))
        if clock[2] == ":":
            tags["<sure_clock>"] = tags["<clock>"]
        elif clock[3] in ("00", "15", "30", "45"):
            tags["<round_clock>"] = tags["<clock>"]
    if _DATE.fullmatch(text):
        tags["<numeric>"] = tuple(map(int, re.split(r"[-/.]", text)))
    elif _DOTTED_PAIR.fullmatch(text):
        tags["<loose_numeric>"] = tuple(map(int, text.split(".")))
    return tags


def _plain_tags(digits: str) -> Tags:
    tags: Tags = {"<digits>": digits}
    if len(digits) > _LONGEST_COUNT:
        return tags
    number, padded = int(digits), len(digits) > 1 and digits.startswith("0")
    if len(digits) <= 2 or not padded:
        tags |= cardinal_tags(number)
    if len(digits) == 2:
        tags["<short_year>"] = number
    if len(digits) == 2 and padded:
        tags |= {"<minute>": number, "<hour>": Clock(number, settled=True)}
    if len(digits) == 4 and 1900 <= number < 2100:
        tags["<year>"] = number
    if packed := _PACKED_CLOCK.fullmatch(digits):
        tags["<packed>"] = Clock(int(packed[1]), int(packed[2]), settled=padded)
    return tags
