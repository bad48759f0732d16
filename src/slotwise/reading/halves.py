"""Settles a time that was given without am or pm, from what the form already knows."""

from collections.abc import Sequence
from datetime import time

from slotwise.declarations.form import Form
from slotwise.declarations.utterance import Utterance
from slotwise.message import Stored
from slotwise.parsers.times import DAY, NOON, find_moments
from slotwise.reading.mentions import Find, Mention
from slotwise.reading.result import Focus

_NEARBY_MINUTES = 180


def settle_halves(form: Form, utterance: Utterance, mentions: Sequence[Mention], focus: Focus) -> None:
    """After 19:30, "make it 8" is 20:00. So is "at 8" for today, once 08:00 has gone."""
    if not any(slot.parser.kind == "time" for slot in form.slots):
        return
    unsettled = {match.start for match, moment in utterance.once(find_moments) if not moment.settled}
    earliest = _minutes(utterance.now.time()) if _is_for_today(form, utterance, mentions, focus) else 0
    just_said: dict[str, Stored] = {}
    for mention in mentions:
        for index, find in enumerate(mention.finds):
            if not isinstance(find.candidate.value, time):
                continue
            name = find.slot.name
            if mention.start in unsettled:
                offered = focus.offered if focus.open == name else ()
                known = [just_said.get(name), focus.values.get(name), *offered]
                mention.finds[index] = _settled(find, known, earliest)
            just_said[name] = mention.finds[index].values[0]


def _settled(find: Find, known: Sequence[Stored], earliest: int) -> Find:
    parser = find.slot.parser
    usual = _minutes(find.candidate.value)
    other = (usual + NOON) % DAY
    times = [_minutes(parser.load(stored)) for stored in known if isinstance(stored, str)]
    usual_is_near, other_is_near = (
        any(abs(minutes - each) <= _NEARBY_MINUTES for each in times) for minutes in (usual, other)
    )
    if usual_is_near or other < earliest or not (other_is_near or usual < earliest):
        return find
    return find._replace(values=(parser.dump(time(*divmod(other, 60))),))


def _is_for_today(form: Form, utterance: Utterance, mentions: Sequence[Mention], focus: Focus) -> bool:
    said = [m.find.values[0] for m in mentions if m.kind == "date" and not m.weak]
    held = [focus.values.get(slot.name) for slot in form.slots if slot.parser.kind == "date"]
    days = said or held
    return bool(days) and all(day == utterance.now.date().isoformat() for day in days)


def _minutes(moment: time) -> int:
    return moment.hour * 60 + moment.minute
