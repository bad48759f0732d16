"""Whether the customer asks for a person."""

from collections.abc import Sequence
from itertools import takewhile

from slotwise.reading.clauses import CONTENT, Clause
from slotwise.reading.terms import any_of, classes_of


def asks_who_this_is(clause: Clause) -> bool:
    """Whether it is "are you a real person?", which asks for nobody."""
    return clause.inverted and "there" not in clause and not clause.has(any_of("request modal change"))


def wants_a_person(clauses: Sequence[Clause]) -> bool:
    about = [
        clause
        for index, clause in enumerate(clauses)
        if clause.has(any_of("staff anyone")) and _is_about_staff(clause) and not _runs_on(clauses, index)
    ]
    if about and any(_asks_to_talk(clause) for clause in clauses):
        return True
    is_all_that_is_said = not any(clause.has(CONTENT | {"yes"}) for clause in clauses)
    return any(_is_wanted(clause) or _only_names_staff(clause, is_all_that_is_said) for clause in about)


def _only_names_staff(clause: Clause, is_all_that_is_said: bool) -> bool:
    """ "Someone" has too many other uses to count in the middle of a message, unless it is asked for."""
    if "staff" in clause:
        is_the_speaker = "subject" in clause and "auxiliary" in clause and "request" not in clause
        return not (clause.has(CONTENT) or is_the_speaker)
    is_bare = all(
        term.among(any_of("anyone courtesy glue request subject symbol modal")) for term in clause.terms
    )
    return is_bare and (is_all_that_is_said or clause.has(any_of("request plea")))


def _is_wanted(clause: Clause) -> bool:
    """Whether staff are asked for, whatever they are to do: "I want an advisor to check this"."""
    before = classes_of(takewhile(lambda term: "staff" not in term, clause.terms))
    return "staff" in clause and "request" in before and not before & (CONTENT | any_of("condition mine"))


def _runs_on(clauses: Sequence[Clause], index: int) -> bool:
    """Whether a bare noun belongs to the words around it: "the agent I spoke to", "I'm out no people here"."""
    clause = clauses[index]
    if clause.has(any_of("request talk plea")):
        return False
    is_described = not clause.ending and any("story" in later for later in clauses[index + 1 : index + 2])
    return is_described or (index > 1 and "no" in clauses[index - 1] and not clauses[index - 1].ending)


def _is_about_staff(clause: Clause) -> bool:
    if asks_who_this_is(clause):
        return False
    return _is_wanted(clause) or not clause.has(any_of("mine present story"))


def _asks_to_talk(clause: Clause) -> bool:
    return "talk" in clause and "story" not in clause and (clause.inverted or "negator" not in clause)
