"""Whether the words around a value approve of it or refuse it."""

from collections.abc import Sequence

from slotwise.reading.clauses import Clause
from slotwise.reading.runs import ASKING, NEGATIVE, POSITIVE, Run
from slotwise.reading.terms import Term, any_of, classes_of

REPAIRS = any_of("repair no wait wait_alone cancel cancel_alone")


def fears_a_no(run: Run, following: Clause | None) -> bool:
    """Whether a request is put in the negative: "is friday too late?", "you couldn't do friday, could you?"."""
    clause = run.clause
    if "rhetorical" in run.leading:
        return True
    if clause.inverted:
        return clause.body[1] is run.terms[0] and "bad" in run.trailing
    if following is None or not following.inverted or "question_mark" not in following.ending:
        return False
    is_tag = len(following.terms) == 2 and "pronoun" in following.terms[1]
    return is_tag and "negator" in clause and not clause.has(NEGATIVE | any_of("subject it present habit"))


def polarity_of(run: Run, following: Clause | None) -> int:
    """1 for approval, -1 for refusal, 0 for neither."""
    before = _governing(run.before)
    if _is_excluded(run, before):
        return 1 if "negator" in run.leading else -1
    is_subject = not run.leading & any_of("subject having owner")
    if run.held and is_subject and len(run.after) == 1 and "called_off" in run.trailing:
        return -1  # "thursday's off", unlike "I'm off thursday"
    asked, polarity = bool(run.leading & ASKING), polarity_in(before)
    if polarity < 0:
        # "Can't you do friday?" is a request.
        return 1 if asked and run.clause.inverted and "negator" in run.leading else -1
    if run.after and (not asked or "auxiliary" in run.after[0]):
        denies = "negator" in run.after[0] and len(run.after) > 1
        denies_something_else = denies and not run.trailing & (POSITIVE | NEGATIVE)
        return 0 if denies_something_else else polarity_in(run.after)
    is_bare = not run.after and not run.leading & (ASKING | POSITIVE | REPAIRS)
    return -1 if is_bare and following and _turns_down(run.clause, following) else polarity


def _is_excluded(run: Run, before: Sequence[Term]) -> bool:
    if "no" in run.leading and "habit" in run.terms[0]:
        return True  # "no mornings"
    if run.mentions[0].find.slot.many and any("removal" in term for term in run.after[:1]):
        return True  # "take the lamp off"
    for term in reversed(before):
        if "excluder" in term:
            return True
        if "booking" in term and "cancel" in run.leading:
            return False  # "cancel my delivery on friday"
    return False


def _governing(before: Sequence[Term]) -> Sequence[Term]:
    """The words that bear on a value. A request that follows a complaint starts afresh: "not in need friday"."""
    for index in range(len(before) - 1, 0, -1):
        if before[index].among(ASKING):
            if before[index - 1].among(any_of("only plea")) and classes_of(before[: index - 1]) & ASKING:
                return before[index:]  # "I don't need a person just make it friday"
            afresh = classes_of(before[:index]) & (NEGATIVE | any_of("present good story"))
            return (
                before[index:] if afresh and not before[index - 1].among(any_of("negator binder")) else before
            )
    return before


def polarity_in(terms: Sequence[Term]) -> int:
    classes = classes_of(terms)
    if classes & NEGATIVE:
        return 1 if _negates_last(terms, NEGATIVE) else -1
    if "negator" in classes:
        return -1
    return 1 if classes & POSITIVE else 0


def _negates_last(terms: Sequence[Term], classes: frozenset[str]) -> bool:
    """Whether a negator turns the last word of these classes round: "not working", "isn't a problem"."""
    last = max(index for index, term in enumerate(terms) if term.among(classes))
    for term in reversed(terms[:last]):
        if "negator" in term:
            return True
        if term.among(ASKING | POSITIVE | {"unknown"}):
            return False
    return False


def _turns_down(clause: Clause, following: Clause) -> bool:
    """Whether a bare value is answered by the next clause: "thursday I'm away", "thursday? no"."""
    if following.mentions or (clause.ending and "question_mark" not in clause.ending):
        return False
    if following.terms[0].among(any_of("reason condition result fallback contrast and")):
        return "contrast" in following.terms[0] and "bad" in following and "unknown" not in following
    if following.has(any_of("bound other_time slot_word change lacking")):
        return False
    if "no" in following:
        return bool(clause.ending or following.ending)
    return polarity_in(following.terms) < 0 and not following.has(any_of("unknown story"))
