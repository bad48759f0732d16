"""Counts the second of a form's two dates from the first: "same day", "for three nights"."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from slotwise.declarations.form import Form
from slotwise.declarations.parser import Candidate
from slotwise.declarations.slot import Slot
from slotwise.declarations.utterance import Utterance
from slotwise.languages import pattern, words
from slotwise.message import Stored
from slotwise.parsers import Integer
from slotwise.reading.mentions import Find, Mention
from slotwise.reading.result import Focus


def with_stays(form: Form, utterance: Utterance, mentions: list[Mention], focus: Focus) -> list[Mention]:
    """The mentions, and one for the end of a stay. Once the end is known, a length could be an extension."""
    slots = [slot for slot in form.slots if slot.parser.kind == "date" and not slot.many]
    if len(slots) != 2 or slots[1].name in focus.values:
        return mentions
    first, last = slots
    for days, start, end in _lengths(utterance, asked=focus.open == last.name):
        others = [mention for mention in mentions if mention.end <= start or mention.start >= end]
        began = _first_day(utterance, mentions, focus, first, last)
        if began is None or any(not m.weak for m in mentions if m not in others):
            continue
        # A near miss is no date to count from.
        with suppress(ValueError, OverflowError):
            day = date.fromisoformat(began) + timedelta(days)
            stay = Mention(start, end, [Find(last, Candidate(day, start, end), (last.parser.dump(day),))])
            mentions = sorted([*others, stay], key=lambda mention: mention.start)
    return mentions


def _first_day(
    utterance: Utterance, mentions: Sequence[Mention], focus: Focus, first: Slot, last: Slot
) -> Stored:
    said = [mention for mention in mentions if mention.find.slot is first and not mention.weak]
    if not said:
        return focus.values.get(first.name)
    if len(said) > 1 or len(said[0].find.values) > 1 or first.name in focus.values:
        return None
    before = " ".join(utterance.folded[: said[0].start].split()[-3:])
    is_the_end = pattern(utterance.locale, "offsets", "ends_a_stay").search(before) or any(
        cue.lower() in before for cue in last.cues
    )
    return None if is_the_end or focus.open == last.name else said[0].find.values[0]


def _lengths(utterance: Utterance, asked: bool) -> Iterator[tuple[int, int, int]]:
    """Each length in days, with its span."""
    for days, name in enumerate(("same_day", "next_day") if asked else ()):
        if match := pattern(utterance.locale, "offsets", name).match(utterance.folded):
            yield days, *match.span(1)
    for found in Integer(1, units=words(utterance.locale, "offsets")["nights"]).find(utterance):
        if not (found.weak or found.problem):
            yield found.value, found.start, found.end
