"""Whether what is said beside a yes leaves anything to be answered."""

from itertools import pairwise

from slotwise.declarations.form import CONFIRMATION
from slotwise.reading.clauses import LEAD_IN, Clause
from slotwise.reading.decisions import TOO_CASUAL
from slotwise.reading.mentions import Stance
from slotwise.reading.result import Focus
from slotwise.reading.stance import LIMIT
from slotwise.reading.terms import any_of

_RESERVATIONS = any_of("contrast condition fallback unsure or later retraction")
_DOUBTS = any_of("doubt hedge")
_DEMANDS = any_of("concern different bad excluder enquiry keep shift wait")
_OTHER_TIMES = any_of("other_time salutation habit")


def is_harmless(clause: Clause, says_yes: bool, focus: Focus) -> bool:
    """Whether a clause beside an agreement leaves nothing to be answered."""
    if focus.naming and "slot_word" in clause:
        return False  # Asked what to change, "the date is fine" only rules one thing out.
    judged = [mention for mention in clause.mentions if mention.stance is not Stance.MENTIONED]
    if focus.open not in (CONFIRMATION, None):
        # Yes to a suggestion only fills a slot, which is read back before anything is done.
        if judged and all(mention.find.slot.name != focus.open for mention in judged):
            return True
        doubts_it = "question_mark" in clause.ending and clause.has(any_of("yes good"))
        doubts_it |= clause.asks and any(mention.find.slot.name == focus.open for mention in clause.mentions)
        doubts_it |= clause.has(any_of("next_week different")) and not clause.has(any_of("negator subject"))
        return not (clause.has(_RESERVATIONS) or doubts_it) and (says_yes or "unknown" not in clause)
    if clause.has(_RESERVATIONS | _DOUBTS) or any(
        mention.why in (LIMIT, TOO_CASUAL) for mention in clause.mentions
    ):
        return False
    if clause.has(any_of("thanks_for hope")):
        return not clause.asks
    if clause.has(any_of("story duty")) and not says_yes and "good" not in clause:
        return False  # "great, more time wasted"
    names_a_time = any(term.among(_OTHER_TIMES) and not term.mention for term in clause.terms)
    if names_a_time and not clause.has(any_of("subject wish")):
        return False  # "yes, next week" asks for a time that no parser found
    if clause.asks and not only_urges(clause):
        return False
    return (says_yes and _is_own_plan(clause)) or _demands_nothing(clause, says_yes, bool(judged))


def _demands_nothing(clause: Clause, says_yes: bool, judged: bool) -> bool:
    """`judged` is whether the clause asks for or refuses a value."""
    adds_a_request = "another" in clause and not clause.has(any_of("good courtesy present"))
    if says_yes and "it" in clause and all(term.among(any_of("change it courtesy")) for term in clause.terms):
        return True  # "yes, change it" names nothing else to change
    if adds_a_request or clause.has(_DEMANDS) or ("change" in clause and not (judged or only_urges(clause))):
        return False
    if "negator" in clause or ("away" in clause and ("subject" in clause or "unknown" not in clause)):
        return (judged and "unknown" not in clause) or clause.has(any_of("story other_time"))
    return "unknown" not in clause or only_urges(clause) or _is_remark(clause, says_yes)


def _is_own_plan(clause: Clause) -> bool:
    """Whether the customer says what they will do about something of theirs: "I'll cancel my haircut"."""
    terms = clause.terms
    is_theirs = any(
        "mine" in first and second.among(any_of("unknown away")) for first, second in pairwise(terms)
    )
    is_plan = (
        is_theirs and clause.has(any_of("cancel move")) and "subject" in terms[0] and "auxiliary" in terms[1]
    )
    return is_plan and not clause.has(any_of("request negator concern different slot_word value modal"))


def only_urges(clause: Clause) -> bool:
    """Whether it asks for the very thing on offer: "can you book that", "make the transfer"."""
    if not clause.has(any_of("carry_out carry_out_the move")) or clause.has(any_of("wh to")):
        return False
    if "question_mark" in clause.ending and "modal" not in clause:
        return False
    strange = [index for index, term in enumerate(clause.terms) if "unknown" in term]
    return len(strange) <= 1 and all("carry_out_the" in clause.terms[index - 1] for index in strange)


def _is_remark(clause: Clause, says_yes: bool) -> bool:
    """Whether a clause with strange words is a statement, and not an order: "my son will be in"."""
    if "wish" in clause:
        return "request" not in clause
    if not says_yes and not clause.has(any_of("present good")):
        return False  # "fine, I'll shop elsewhere"
    lead_in = LEAD_IN - {"reason"} | any_of("yes good")
    opener = next((term for term in clause.terms if not term.among(lead_in)), None)
    if opener is None or "reason" in opener:
        return True
    is_report = "auxiliary" in clause and ("good" in clause.terms[-1] or "story" in clause)
    if is_report and "request" not in clause:
        return True
    if "request" in clause or ("modal" in clause and "story" not in clause):
        return "good" in clause and opener.among(any_of("subject pronoun owner good article"))
    return opener.among(any_of("subject pronoun owner good story")) or (
        "article" in opener and "auxiliary" in clause
    )
