"""How a message is worded: as a correction, as a further request, or as mere courtesy."""

from collections.abc import Sequence

from slotwise.reading.clauses import Clause
from slotwise.reading.terms import any_of


def is_correction(clauses: Sequence[Clause]) -> bool:
    return any(
        clause.has(any_of("repair change no bad prefer excluder wait wait_alone contrast shift"))
        or (clause.has(any_of("negator away")) and bool(clause.mentions))
        for clause in clauses
    )


def is_further_request(clauses: Sequence[Clause]) -> bool:
    return any("another" in clause and not _is_about_a_detail(clause) for clause in clauses)


def _is_about_a_detail(clause: Clause) -> bool:
    """ "Another day" is a change to this booking, and "you too" is no request at all."""
    names_a_detail = any(term.names and "booking" not in term for term in clause.terms)
    return names_a_detail or clause.has(any_of("thanks thanks_for wish away present"))


def is_courtesy(clauses: Sequence[Clause]) -> bool:
    polite = any(clause.has(any_of("courtesy greeting wish salutation")) for clause in clauses)
    return polite and not any(_says_more(clause) for clause in clauses)


def _says_more(clause: Clause) -> bool:
    if clause.has(any_of("thanks_for wish")):
        return False
    strange = sum("unknown" in term for term in clause.terms)
    return (
        clause.asks or clause.has(any_of("request change negator bad no")) or strange > ("thanks" in clause)
    )
