"""Picking from the values on offer: by number, by place, or by some of a value's words."""

from collections.abc import Sequence

from slotwise.declarations.form import Form
from slotwise.declarations.parser import Candidate
from slotwise.message import Stored
from slotwise.reading.clauses import Clause
from slotwise.reading.lexicon import Lexicon, lexicon_for
from slotwise.reading.mentions import Find, Mention
from slotwise.reading.result import Focus
from slotwise.reading.terms import VALUE, Term, any_of

# What may surround a bare number or place that is still the whole answer.
_PADDING = any_of(
    "glue courtesy filler symbol stop pause question_mark place_noun good yes request subject auxiliary"
) | {"repair"}
_SHORTEST_PREFIX = 3


def pick_by_place(form: Form, terms: Sequence[Term], focus: Focus) -> None:
    """Make a value of each term that points into the list: "2", "the second one"."""
    if focus.open is None or focus.open not in form or len(focus.offered) < 2:
        return
    slot, places = form[focus.open], lexicon_for(form.locale).places
    if slot.parser.kind == "yes_no":
        return
    pointing = [term for term in terms if "place" in term]
    if not pointing:
        content = [term for term in terms if term.mention or not term.among(_PADDING) or term.text in places]
        while len(content) > 1 and "place_noun" in content[-1]:
            content.pop()
        pointing = content if len(content) == 1 and _is_bare_place(content[0], places, form) else []
    for term in pointing:
        if term.mention and any(find.values[0] in focus.offered for find in term.mention.finds):
            continue
        index = _index(term, places, len(focus.offered))
        if index is not None:
            value = focus.offered[index]
            find = Find(slot, Candidate(value, term.start, term.end), (value,))
            term.mention, term.classes = Mention(term.start, term.end, [find]), VALUE


def _place_in(term: Term, places: dict[str, str]) -> str | None:
    return next((places[word] for word in term.text.split() if word in places), None)


def _is_bare_place(term: Term, places: dict[str, str], form: Form) -> bool:
    others = [word for word in term.text.split() if word not in places]
    return len(term.text.split()) - len(others) == 1 and not _telling(lexicon_for(form.locale), others)


def _index(term: Term, places: dict[str, str], count: int) -> int | None:
    place = _place_in(term, places)
    if place == "last":
        return count - 1
    if place == "middle":
        return count // 2 if count % 2 else None
    return int(place) - 1 if place and int(place) <= count else None


def pick_by_words(form: Form, clauses: Sequence[Clause], focus: Focus) -> None:
    """Read "wednesday" as the Wednesday on offer, even when an earlier one comes first."""
    if focus.open is None or focus.open not in form or not focus.offered:
        return
    slot, lexicon = form[focus.open], lexicon_for(form.locale)
    for term in (term for clause in clauses for term in clause.terms):
        find = next((f for f in term.mention.finds if f.slot is slot), None) if term.mention else None
        if not term.mention or not find or find.values[0] in focus.offered:
            continue
        if slot.parser.kind == "date" and not find.candidate.problem:
            typed = _telling(lexicon, term.text.split())
            fitting = [
                v for v in focus.offered if _fits(typed, lexicon.split(slot.parser.show(v, form.locale)))
            ]
            if typed and len(fitting) == 1:
                term.mention.finds = [_with_value(find, fitting[0])]


def _with_value(find: Find, value: Stored) -> Find:
    return find._replace(values=(value,))


def _telling(lexicon: Lexicon, words: Sequence[str]) -> list[str]:
    """The words that could tell one offered value from another."""
    tree = lexicon.phrases.following
    return [word for word in words if word not in tree or "article" not in tree[word].classes]


def _fits(typed: Sequence[str], shown: Sequence[str]) -> bool:
    starts = {word[:_SHORTEST_PREFIX] for word in shown}
    return all(word[:_SHORTEST_PREFIX] in starts for word in typed)
