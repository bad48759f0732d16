"""Days and times that are only mentioned: in a greeting, a question or a story."""

from collections.abc import Sequence

from slotwise.reading.clauses import Clause
from slotwise.reading.polarity import fears_a_no
from slotwise.reading.result import Focus
from slotwise.reading.runs import ASKING, NEGATIVE, POSITIVE, Run
from slotwise.reading.terms import Term, any_of


def is_salutation(run: Run, following: Clause | None, focus: Focus) -> bool:
    """Whether it is the "Morning," that opens a conversation."""
    if "salutation" not in run.terms[0] or len(run.terms) > 1 or focus.open is not None:
        return False
    if not all("courtesy" in term for term in run.before) or run.trailing & (POSITIVE | {"auxiliary"}):
        return False
    return not focus.values or (following is not None and not run.after and "negator" not in following)


def why_only_mentioned(run: Run) -> str:
    clause = run.clause
    thanks_for_it = "thanks_for" in run.leading and "plea" not in run.trailing
    if any("wish" in term for term in run.before[-1:]) or thanks_for_it:
        return "a courtesy"
    guesses = not run.after and all(term.among(any_of("unsure hedge subject")) for term in run.before)
    if "unsure" in run.leading and not run.leading & ASKING and not guesses:
        return "in doubt"
    if (clause.asks and "enquiry" in clause) or (clause.inverted and not _is_request(run)):
        return "inside a question"
    return "part of a story" if _is_current_booking(run) or _is_story(run) else ""


def _is_request(run: Run) -> bool:
    """Whether a question asks for the value ("can you do friday?"), not about it ("will it come friday?")."""
    opener, subject = run.clause.body[:2]
    if "wh" in opener:
        return "change" in run.leading or ("negator" in run.leading and "request" in run.leading)
    if "modal" in opener or run.clause.has(POSITIVE | {"change"}) or fears_a_no(run, None):
        return True
    if "habit" in run.terms[0] or "it" in subject:
        return False
    return "there" in subject or run.clause.has(any_of("request having slot_word booking"))


def _is_current_booking(run: Run) -> bool:
    """Whether it says which booking to change: "move my thursday delivery", "move my delivery on thursday"."""
    if "change" not in run.leading or run.leading & any_of("repair") or run.beside & any_of("to swap_for"):
        return False
    words = [term for term in run.before if "on" not in term]
    follows_booking = len(words) > 2 and "booking" in words[-1] and words[-2].among(any_of("owner glue"))
    return follows_booking or any("booking" in term for term in run.after[:2])


def _is_story(run: Run) -> bool:
    """Whether it tells what happened, or what is planned already: "I waited in all morning"."""
    if any(find.slot.name in run.clause.cues for find in run.mentions[0].finds):
        return False
    if run.after and "occasion" in run.after[0]:
        return True  # "for saturday's party"
    around = run.leading | run.trailing
    has_something_on = "having" in around and around & any_of("unknown booking")
    if has_something_on and not around & (ASKING | POSITIVE | NEGATIVE):
        return True
    if "story" not in run.leading:
        return "story" in run.trailing and not around & (ASKING | POSITIVE | NEGATIVE)
    if run.trailing & any_of("prefer present"):
        return False
    # The nearer word decides, but "supposed to come" is still a story.
    for index, term in reversed(list(enumerate(run.before))):
        if "story" in term:
            return True
        if "change" in term or ("request" in term and not _completes_story(run.before[:index])):
            return False
    return False


def _completes_story(before: Sequence[Term]) -> bool:
    return any("story" in term for term in before[-2:])
