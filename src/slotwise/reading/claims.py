"""Step 5: give each mention to one slot, or leave it tied between several."""

from collections.abc import Callable, Iterator, Sequence

from slotwise.declarations.form import CONFIRMATION
from slotwise.reading.clauses import Clause
from slotwise.reading.mentions import Find, Mention, Stance
from slotwise.reading.result import Focus, Note
from slotwise.reading.terms import UNKNOWN, Term, any_of

# What may stand between a cue and the weak value that it vouches for: "the date is 14".
_BESIDE_CUE = any_of("glue symbol auxiliary to filler negator repair request")
_CUE_REACH = 8


def drop_unsupported(clauses: Sequence[Clause], focus: Focus, corrects: bool) -> list[Note]:
    """Turn weak candidates back into words, unless the question or a cue speaks for them."""
    notes = []
    firm = {
        find.slot.name
        for clause in clauses
        for mention in clause.mentions
        for find in mention.finds
        if not find.candidate.weak and not find.candidate.problem
    }
    for clause in clauses:
        for index, term in enumerate(clause.terms):
            if not term.mention:
                continue
            supported = _supported(term.mention, clause, index, focus, corrects, firm)
            if supported:
                term.mention.finds = supported
                continue
            notes += [
                Note(f.slot.name, term.text, f.values[0], "dropped: too weak") for f in term.mention.finds
            ]
            term.mention, term.classes = None, UNKNOWN
        clause.refresh()
    return notes


def _supported(
    mention: Mention, clause: Clause, index: int, focus: Focus, corrects: bool, firm: set[str]
) -> list[Find]:
    if not any(find.candidate.weak for find in mention.finds):
        return mention.finds
    before, after = clause.terms[max(index - 4, 0) : index], clause.terms[index + 1 : index + 3]
    # In "2 dogs" the number counts something else.
    counts_something = bool(after) and after[0].among(any_of("unknown booking")) and not after[0].cues
    cued = _cues_beside(reversed(before)) | (after[0].cues if after else frozenset())
    if by_cue := [find for find in mention.finds if find.slot.name in cued and not counts_something]:
        return by_cue
    sure = [find for find in mention.finds if not find.candidate.weak]
    asked = [find for find in mention.finds if find.slot.name == focus.open]
    if sure:
        return [*sure, *asked] if asked and asked[0] not in sure else sure
    if counts_something:
        return []
    plain = "unknown" not in clause
    if asked and (plain or not mention.everyday or clause.has(any_of("request change"))):
        if plain or focus.open not in firm:
            return asked
    valid = [find for find in mention.finds if not find.candidate.problem and find.slot.name not in firm]
    worded_as_change = corrects or "change" in clause
    return valid if focus.open == CONFIRMATION and worded_as_change and plain and len(valid) == 1 else []


def _cues_beside(terms: Iterator[Term]) -> frozenset[str]:
    for term in terms:
        if term.cues or not term.among(_BESIDE_CUE):
            return term.cues
    return frozenset()


def claim_slots(clauses: Sequence[Clause], focus: Focus) -> None:
    """Narrow each mention's finds. Those left with several are ties."""
    _attach_cues(clauses)
    mentions = [mention for clause in clauses for mention in clause.mentions]
    for mention in mentions:
        _narrow(mention, lambda find: find.slot.name in mention.cued)  # noqa: B023 - used at once
        _narrow(mention, lambda find: not find.candidate.problem)
    for clause in clauses:
        _claim_range(clause, focus)
    for mention in mentions:
        if mention.stance is Stance.REFUSED:
            _narrow(mention, lambda find: _is_held(find, focus))
    for earlier, later in zip(mentions, mentions[1:], strict=False):
        _follow(earlier, later)
    taken = {m.find.slot.name for m in mentions if len(m.finds) == 1 and m.stance > Stance.MENTIONED}
    previous = None
    for mention in mentions:
        if previous:
            _follow(previous, mention)
        _claim_by_state(mention, focus, taken)
        if len(mention.finds) == 1 and mention.stance > Stance.MENTIONED:
            taken.add(mention.find.slot.name)
        previous = mention


def _claim_by_state(mention: Mention, focus: Focus, taken: set[str]) -> None:
    _narrow(mention, lambda find: find.slot.name not in focus.deaf)
    _narrow(mention, lambda find: find.slot.name not in taken)
    _narrow(mention, lambda find: find.slot.name == focus.open)
    _narrow(mention, lambda find: _is_held(find, focus))
    _narrow(mention, lambda find: focus.values.get(find.slot.name) is None)


def _narrow(mention: Mention, fits: Callable[[Find], bool]) -> None:
    if len(mention.finds) > 1:
        mention.finds = [find for find in mention.finds if fits(find)] or mention.finds


def _is_held(find: Find, focus: Focus) -> bool:
    return bool(focus.values.get(find.slot.name) == find.values[0])


def _attach_cues(clauses: Sequence[Clause]) -> None:
    earlier: list[Term] = []
    for clause in clauses:
        for index, term in enumerate(clause.terms):
            if term.mention and len(term.mention.finds) > 1:
                before = clause.terms[max(index - _CUE_REACH * 2, 0) : index][::-1]
                after = clause.terms[index + 1 : index + _CUE_REACH]
                term.mention.cued = (
                    _nearest_cue(term.mention, before)
                    or _nearest_cue(term.mention, after, trailing=True)
                    or _nearest_cue(term.mention, earlier)
                )
        earlier = [] if clause.mentions else [*clause.terms[::-1], *earlier][: _CUE_REACH * 2]


def _nearest_cue(mention: Mention, terms: Sequence[Term], trailing: bool = False) -> frozenset[str]:
    """The first cue that tells the mention's slots apart, unless it belongs to another value."""
    slots, found = {find.slot.name for find in mention.finds}, frozenset[str]()
    for term in terms:
        if term.mention and term.mention.rivals(mention):
            return frozenset()
        if not found and term.cues & slots and not slots <= term.cues:
            found = term.cues
            if not trailing:
                break
    return found


def _claim_range(clause: Clause, focus: Focus) -> None:
    """Two values for two slots go in order: "from the 3rd to the 7th"."""
    places = [
        index for index, term in enumerate(clause.terms) if term.mention and term.mention.kind == "date"
    ]
    if len(places) != 2:
        return
    first, second = (m for m in clause.mentions if m.kind == "date")
    between = clause.terms[places[0] + 1 : places[1]]
    if not any(term.among(any_of("to and")) for term in between):
        return
    if len(first.finds) != 2 and len(second.finds) != 2:
        return
    changes_one = "change" in clause and (first.cued or any(_is_held(find, focus) for find in first.finds))
    if changes_one or second.stance <= Stance.MENTIONED:
        return
    pair = [find.slot for find in max(first.finds, second.finds, key=len)]
    if first.finds[0].slot is pair[0] and second.finds[-1].slot is pair[1]:
        first.finds, second.finds = first.finds[:1], second.finds[-1:]
        first.judge(second.stance, "the start of a range")


def _follow(earlier: Mention, later: Mention) -> None:
    """A value goes to the slot of the one that it replaces, or that it is an alternative to."""
    swapped = (earlier.stance is Stance.REFUSED) != (later.stance is Stance.REFUSED)
    if swapped or later.repairs or later.run is earlier.run:
        for settled, unsettled in ((earlier, later), (later, earlier)):
            if len(settled.finds) == 1:
                _narrow(unsettled, lambda find: find.slot is settled.find.slot)  # noqa: B023 - used at once
