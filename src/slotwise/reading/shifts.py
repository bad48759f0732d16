"""Days that are counted from the one under discussion: "the day after", "a week later"."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from slotwise.declarations.form import Form
from slotwise.declarations.parser import Candidate
from slotwise.declarations.slot import Slot
from slotwise.message import Stored
from slotwise.reading.clauses import LEAD_IN, Clause
from slotwise.reading.decisions import distinct
from slotwise.reading.lexicon import lexicon_for
from slotwise.reading.mentions import Find, Mention
from slotwise.reading.result import Focus
from slotwise.reading.terms import VALUE, Term, any_of

# All that its clause may hold. With anything else it may count from elsewhere: "the day before my holiday".
_AROUND = (
    LEAD_IN
    | any_of(
        "value request change prefer good possible present subject pronoun auxiliary glue to filler doubt booking"
    )
    | {"carry_out_the"}
)


def count_shifts(form: Form, clauses: Sequence[Clause], focus: Focus) -> None:
    """Make a value of each shift. If it could count from several days, the value has alternatives."""
    slots = [slot for slot in form.slots if slot.parser.kind == "date" and not slot.many]
    just_said: Mention | None = None
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        if dates := [mention for mention in clause.mentions if mention.kind == "date"]:
            just_said = dates[-1]
        elif "shift" in clause and (term := _free_standing(clause, following, slots)):
            meant = _slots_meant(slots, clause, focus)
            # Each slot would move to a day of its own, so this is no tie that the form could ask about.
            if len(meant) != 1:
                continue
            offsets = lexicon_for(form.locale).shifts[term.text]
            starts = _starting_days(meant[0], just_said, focus)
            if not (starts or just_said or focus.offered) and slots[1:] == meant and min(offsets) > 0:
                # The second of two dates counts from the first until it has a value of its own.
                starts = [focus.values[slots[0].name]] if slots[0].name in focus.values else []
            if days := distinct(_shifted(meant[0], starts, offsets)):
                find = Find(meant[0], Candidate(days[0], term.start, term.end), days)
                term.mention = Mention(term.start, term.end, [find])
                term.classes = VALUE | {"shift"}
                clause.refresh()


def move_to_next_week(clauses: Sequence[Clause], today: date) -> None:
    """A bare weekday is next week's when another clause asks for that week: "next week please, say thursday"."""
    against = any_of("negator away bad excluder story fallback or bound")
    if not any("next_week" in clause and _asks_for_the_week(clause, against) for clause in clauses):
        return
    for term in (term for clause in clauses if not clause.has(against) for term in clause.terms):
        if term.mention and "weekday" in term and term.mention.kind == "date":
            term.mention.finds = [_in_next_week(find, today) for find in term.mention.finds]


def _asks_for_the_week(clause: Clause, against: frozenset[str]) -> bool:
    """Among strange words it may be a reason: "thursday please, we move house next week"."""
    return not (clause.has(against | any_of("unknown reason having subject")) or clause.mentions)


def _in_next_week(find: Find, today: date) -> Find:
    day = find.candidate.value
    if not isinstance(day, date):
        return find
    return find._replace(
        values=(find.slot.parser.dump(today + timedelta(7 - today.weekday() + day.weekday())),)
    )


def _free_standing(clause: Clause, following: Clause | None, slots: Sequence[Slot]) -> Term | None:
    """The clause's shift, unless it is about something else: "text me the day before"."""
    index, shift = next((index, term) for index, term in enumerate(clause.terms) if "shift" in term)
    names = {slot.name for slot in slots}
    if not all(term is shift or term.among(_AROUND) or term.cues & names for term in clause.terms):
        return None
    after = clause.terms[index + 1 :] or (following.terms if following and not clause.ending else [])
    has_own_start = after and after[0].among(any_of("determiner owner subject pronoun booking"))
    return None if has_own_start or clause.has(any_of("another lacking")) else shift


def _starting_days(slot: Slot, just_said: Mention | None, focus: Focus) -> list[Stored]:
    said = [find for find in just_said.finds if find.slot is slot] if just_said else []
    if any(find.candidate.past or find.candidate.problem for find in said):
        return []
    offered = focus.offered if focus.open == slot.name else ()
    if len(offered) > 1 and not said:
        return []
    on_the_table = offered[0] if len(offered) == 1 else focus.values.get(slot.name)
    others = said[0].values if said else (focus.turned_down.get(slot.name),)
    return [day for day in (*others, on_the_table) if day is not None]


def _shifted(slot: Slot, days: Sequence[Stored], offsets: Sequence[int]) -> Iterator[Stored]:
    for stored in days:
        # What was turned down may be no date at all: "31 November".
        with suppress(ValueError, OverflowError):
            day = slot.parser.load(stored)
            if isinstance(day, date):
                yield from (slot.parser.dump(day + timedelta(offset)) for offset in offsets)


def _slots_meant(slots: Sequence[Slot], clause: Clause, focus: Focus) -> Sequence[Slot]:
    cued = [slot for slot in slots if any(term.cues == {slot.name} for term in clause.terms)]
    return cued or [slot for slot in slots if slot.name == focus.open] or slots
