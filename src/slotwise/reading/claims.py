"""Give each mention to one slot, or leave it tied between several."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from slotwise.declarations.form import CONFIRMATION
from slotwise.reading.clauses import Clause
from slotwise.reading.mentions import Find, Mention, Stance
from slotwise.reading.result import Focus, Note
from slotwise.reading.terms import UNKNOWN, Term, any_of, classes_of

# What may stand between a cue and the weak value that it vouches for: "the date is 14".
_BESIDE_CUE = any_of("glue symbol auxiliary to filler negator repair request")
# What may share a clause with a weak value. A word such as "first" has more other uses than digits have.
_AROUND_WORDS = any_of("value glue symbol courtesy good or and to change repair only")
_AROUND_DIGITS = _AROUND_WORDS | any_of(
    "request filler subject pronoun auxiliary negator doubt prefer result"
)
_CUE_REACH = 14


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
            if term.mention.weak and clause is not clauses[-1] and _is_adverb(term, clause):
                supported = []
            if supported:
                term.mention.finds = supported
                continue
            notes += [
                Note(f.slot.name, term.text, f.values[0], "dropped: too weak") for f in term.mention.finds
            ]
            term.mention, term.classes = None, UNKNOWN
        clause.refresh()
    return notes


def _is_adverb(term: Term, clause: Clause) -> bool:
    """Whether a lone word runs straight on into a statement: "first I need to check"."""
    return len(clause.terms) == 1 and not clause.ending and "adverb" in term


def _supported(
    mention: Mention, clause: Clause, index: int, focus: Focus, corrects: bool, firm: set[str]
) -> list[Find]:
    sure = [find for find in mention.finds if not find.candidate.weak]
    if len(sure) == len(mention.finds):
        return sure
    before, after = clause.terms[max(index - 4, 0) : index], clause.terms[index + 1 : index + 2]
    if not sure and any(term.among(any_of("unknown booking")) and not term.cues for term in after):
        return []  # In "2 dogs" the number counts something else.
    cued = _cues_beside(reversed(before)) or frozenset[str]().union(*(term.cues for term in after))
    if by_cue := [find for find in mention.finds if find.slot.name in cued]:
        return by_cue
    asked = [find for find in mention.finds if find.slot.name == focus.open and find.candidate.weak]
    if sure:
        return sure + asked
    plain = _is_plain(clause, index)
    if asked and (plain or not (mention.everyday or focus.open in firm)):
        return asked
    valid = [find for find in mention.finds if not find.candidate.problem and find.slot.name not in firm]
    # Slots of one kind tie, and the form asks which is meant.
    if not (corrects and plain and len({find.slot.parser.kind for find in valid}) == 1):
        return []
    if len(valid) > 1:
        return valid if focus.open == CONFIRMATION else []
    replaces_a_code = valid[0].slot.parser.kind == "code" and valid[0].slot.name in focus.values
    return valid if focus.open == CONFIRMATION or replaces_a_code else []


def _is_plain(clause: Clause, index: int) -> bool:
    """Whether a weak value is all that its clause is about, unlike those of "call first" and "friday 4 me"."""
    term = clause.terms[index]
    allowed = _AROUND_DIGITS if term.text[0].isdigit() else _AROUND_WORDS
    others = (
        [other for other in clause.terms if other is not term] if len(clause.terms) <= _CUE_REACH else None
    )
    if others is None or not all(other.among(allowed) for other in others):
        return False
    has_rival = any(other.mention and term.mention and other.mention.rivals(term.mention) for other in others)
    return not has_rival or clause.has(any_of("or and to negator"))


def _cues_beside(terms: Iterator[Term]) -> frozenset[str]:
    for term in terms:
        if term.cues or not term.among(_BESIDE_CUE):
            return term.cues
    return frozenset()


def claim_slots(clauses: Sequence[Clause], focus: Focus) -> None:
    """Narrow each mention's finds. Those left with several are ties."""
    mentions = [mention for clause in clauses for mention in clause.mentions]
    if all(len(mention.finds) == 1 for mention in mentions):
        return
    _attach_cues(clauses)
    for clause in clauses:
        _claim_range(clause, focus)
    for mention in mentions:
        _claim_by_words(mention, focus)
    for earlier, later in pairwise(mentions):
        _follow(earlier, later)
    taken = {m.find.slot.name for m in mentions if len(m.finds) == 1 and m.stance > Stance.MENTIONED}
    for previous, mention in zip([None, *mentions], mentions, strict=False):
        if previous:
            _follow(previous, mention)
        _claim_by_state(mention, focus, taken)
        if len(mention.finds) == 1 and mention.stance > Stance.MENTIONED:
            taken.add(mention.find.slot.name)


def _claim_by_words(mention: Mention, focus: Focus) -> None:
    _narrow(mention, lambda find: find.slot.name in mention.cued)
    _narrow(mention, lambda find: not find.candidate.problem)
    if mention.stance is Stance.REFUSED:
        _narrow(mention, lambda find: find.is_held(focus))


def _claim_by_state(mention: Mention, focus: Focus, taken: set[str]) -> None:
    _narrow(mention, lambda find: find.slot.name not in focus.deaf)
    _narrow(mention, lambda find: find.slot.name not in taken)
    _narrow(mention, lambda find: find.slot.name == focus.open)
    _narrow(mention, lambda find: find.is_held(focus))
    _narrow(mention, lambda find: find.slot.name not in focus.values)


def _narrow(mention: Mention, fits: Callable[[Find], bool]) -> None:
    if len(mention.finds) > 1:
        mention.finds = [find for find in mention.finds if fits(find)] or mention.finds


def _attach_cues(clauses: Sequence[Clause]) -> None:
    """A cue is sought before the value, then after it, then in the clauses that lead up to its own."""
    earlier: list[Term] = []
    for clause in clauses:
        for index, term in enumerate(clause.terms):
            if term.mention and len(term.mention.finds) > 1:
                before = clause.terms[max(index - _CUE_REACH, 0) : index][::-1]
                if "change" in clause:
                    # In "change it from X to Y" these words are about the change.
                    before = [word for word in before if not word.among(any_of("from to"))]
                after = clause.terms[index + 1 : index + _CUE_REACH]
                term.mention.cued = (
                    _nearest_cue(term.mention, before)
                    or _nearest_cue(term.mention, _own_words(term.mention, after))
                    or _nearest_cue(term.mention, [*before, *earlier])
                )
        earlier = [] if clause.mentions else [*clause.terms[::-1], *earlier][:_CUE_REACH]


def _own_words(mention: Mention, after: Sequence[Term]) -> Sequence[Term]:
    """The words after a value, unless they lead up to another value that their cue belongs to."""
    return [] if any(term.mention and term.mention.rivals(mention) for term in after) else after


def _nearest_cue(mention: Mention, terms: Sequence[Term]) -> frozenset[str]:
    """The first cue that tells the mention's slots apart, with no other value of theirs in the way."""
    slots = {find.slot.name for find in mention.finds}
    for term in terms:
        if term.mention and term.mention.rivals(mention):
            break
        if term.cues & slots and not slots <= term.cues:
            return term.cues
    return frozenset()


def _claim_range(clause: Clause, focus: Focus) -> None:
    """Two days or times for two slots go in order: "from the 3rd to the 7th"."""
    ends = [(i, t.mention) for i, t in enumerate(clause.terms) if t.mention and len(t.mention.finds) == 2]
    for (start, first), (end, second) in pairwise(ends):
        between = classes_of(clause.terms[start + 1 : end])
        if (
            first.kind not in ("date", "time")
            or not first.rivals(second)
            or second.stance <= Stance.MENTIONED
        ):
            continue
        is_range = "to" in between or ("and" in between and not second.cued)
        starts_at_the_end = first.cued and first.finds[0].slot.name not in first.cued
        changes_one = "change" in clause and (
            any(term.names for term in clause.terms[:start]) or any(f.is_held(focus) for f in first.finds)
        )
        if is_range and not starts_at_the_end and not changes_one:
            first.finds, second.finds = first.finds[:1], second.finds[-1:]
            first.judge(second.stance, "the start of a range")


def _follow(earlier: Mention, later: Mention) -> None:
    """A value goes to the slot of the one that it replaces, or that it is an alternative to."""
    swapped = (earlier.stance is Stance.REFUSED) != (later.stance is Stance.REFUSED)
    if swapped or later.repairs or later.run is earlier.run:
        _narrow(later, lambda find: len(earlier.finds) == 1 and find.slot is earlier.find.slot)
        _narrow(earlier, lambda find: len(later.finds) == 1 and find.slot is later.find.slot)
