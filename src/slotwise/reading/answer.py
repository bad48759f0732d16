"""Decide whether the message says yes or no. A yes acts, so anything left open withholds it."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import Literal

from slotwise.declarations.form import CONFIRMATION
from slotwise.reading.clauses import LEAD_IN, Clause
from slotwise.reading.decisions import TOO_CASUAL
from slotwise.reading.mentions import Stance
from slotwise.reading.result import Decision, Focus
from slotwise.reading.stance import LIMIT
from slotwise.reading.terms import any_of, classes_of, tells_a_story

Answer = Literal["yes", "conditional", "no", "unsure"] | None

_RESERVATIONS = any_of("contrast condition fallback unsure or later retraction")
_DOUBTS = any_of("doubt hedge")
_DEMANDS = any_of("concern different bad excluder enquiry keep shift wait")
_OTHER_TIMES = any_of("other_time salutation habit")
_SMALL_TALK = any_of("courtesy greeting wish symbol")


def find_answer(
    clauses: Sequence[Clause], decisions: Mapping[str, Decision], focus: Focus, does_more: bool
) -> Answer:
    """`does_more` is whether the message also makes a move, names a slot or leaves a tie."""
    if word := _lone_word(clauses):
        return word
    clauses = _after_concession(_after_brushing_aside(clauses))
    agreeing = [clause for clause in clauses if _agrees(clause, first=clause is clauses[0])]
    says_yes = any("yes" in clause for clause in agreeing)
    declining = [clause for clause in clauses if _declines(clause)]
    if declining and says_yes:
        return "conditional"
    if declining and ("no" in clauses[0] or not _hesitates(clauses, decisions)):
        return "no"
    if not agreeing:
        return "unsure" if _hesitates(clauses, decisions) else None
    if _changes(decisions, focus):
        # "Friday is fine" approves of Friday, not of what was proposed.
        return "conditional" if says_yes or not all(clause.mentions for clause in agreeing) else None
    if not says_yes and focus.open == CONFIRMATION and all(_names_a_part(clause) for clause in agreeing):
        return "conditional"
    if does_more or declining or not all(_is_harmless(clause, says_yes, focus) for clause in clauses):
        return "conditional"
    return "yes"


def _after_brushing_aside(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """An opening no only waves a worry away when approval and an order follow: "no that's fine, book it"."""
    rest = list(dropwhile(lambda clause: all("no" in term for term in clause.terms), clauses))
    in_rest = frozenset[str]().union(*(clause.classes for clause in rest))
    return rest if {"good", "carry_out"} <= in_rest and "value" not in in_rest else clauses


def _after_concession(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """A grumble before "but yes" is no condition: "not ideal but go ahead"."""
    for index, clause in enumerate(clauses):
        link, *rest = clause.terms
        if index and "contrast" in link and rest and "yes" in rest[0]:
            return [Clause(rest, clause.ending), *clauses[index + 1 :]]
        if clause.asks or clause.has(any_of("value slot_word concern different unsure condition later")):
            break
    return clauses


def puts_off(clauses: Sequence[Clause]) -> bool:
    """Whether a no finds nothing wrong, and only asks for time: "don't book it until I've asked him"."""
    return any("not_yet" in clause and _declines(clause) for clause in clauses) and not any(
        clause.mentions or clause.has(any_of("bad slot_word")) for clause in clauses
    )


def _lone_word(clauses: Sequence[Clause]) -> Answer:
    content = [term for clause in clauses for term in clause.terms if not term.among(_SMALL_TALK)]
    if len(content) != 1 or any(clause.asks for clause in clauses):
        return None
    return "yes" if "yes_alone" in content[0] else "no" if "no_alone" in content[0] else None


def _names_a_part(clause: Clause) -> bool:
    """Whether approval is of one value only: "the day's right"."""
    return sum(bool(term.names) and "booking" not in term for term in clause.terms) == 1


def _hesitates(clauses: Sequence[Clause], decisions: Mapping[str, Decision]) -> bool:
    return any(
        "unsure" in clause or ("doubt" in clause and "unknown" not in clause and not decisions)
        for clause in clauses
    )


def _agrees(clause: Clause, first: bool) -> bool:
    if not clause.has(any_of("yes good")) or clause.has(any_of("negator bad unsure")):
        return False
    if "yes" in clause and _only_speaks_of_yes(clause):
        return False
    if "yes" in clause:
        return "unknown" not in clause or (first and "yes" in clause.terms[0]) or _only_urges(clause)
    # Among strange words, approval may be of anything: "a good place for fish".
    if clause.inverted or clause.has(any_of("wh wish skip skip_alone")):
        return False
    strange = sum("unknown" in term for term in clause.terms)
    is_verdict_on_it = "it" in clause.terms[0] and ("good" in clause.terms[-1] or "suits" in clause)
    return not strange or (strange == 1 and is_verdict_on_it)


def _only_speaks_of_yes(clause: Clause) -> bool:
    """Whether the yes is one that was not given: "I would have said yes", "you need my go-ahead"."""
    before = list(takewhile(lambda term: "yes" not in term, clause.terms))
    is_reported = "story" in classes_of(before) and "article" in before[0]
    return tells_a_story(before) or is_reported or any("mine" in term for term in before[-1:])


def _declines(clause: Clause) -> bool:
    if "no" in clause:
        return "habit" not in clause and ("unknown" not in clause or "no" in clause.terms[0])
    if clause.mentions or clause.asks or clause.has(any_of("unsure hedge condition reason")):
        return False
    if clause.has(any_of("bad away")):
        return not clause.has(any_of("negator unknown story other_time"))
    if "negator" in clause and not clause.has(any_of("unknown lacking having change")):
        return clause.has(any_of("good yes possible request present modal carry_out"))
    return False


def _changes(decisions: Mapping[str, Decision], focus: Focus) -> bool:
    """Whether the message departs from what it is being asked to agree to."""
    proposed = focus.values
    if focus.open is not None and focus.open != CONFIRMATION:
        decisions = {name: decision for name, decision in decisions.items() if name == focus.open}
        proposed = {focus.open: focus.offered[0]} if len(focus.offered) == 1 else {}
    for name, decision in decisions.items():
        held = proposed.get(name)
        items = held if isinstance(held, list | tuple) else [held]
        if decision.problem or any(value in items for value in decision.refused):
            return True
        if any(value not in items for value in decision.values):
            return True
        if decision.replaces and len(decision.values) < len(items):
            return True
    return False


def _is_harmless(clause: Clause, says_yes: bool, focus: Focus) -> bool:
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
    if clause.asks and not _only_urges(clause):
        return False
    return (says_yes and _is_own_plan(clause)) or _demands_nothing(clause, says_yes, bool(judged))


def _demands_nothing(clause: Clause, says_yes: bool, judged: bool) -> bool:
    """`judged` is whether the clause asks for or refuses a value."""
    adds_a_request = "another" in clause and not clause.has(any_of("good courtesy present"))
    if says_yes and "it" in clause and all(term.among(any_of("change it courtesy")) for term in clause.terms):
        return True  # "yes, change it" names nothing else to change
    if adds_a_request or clause.has(_DEMANDS) or ("change" in clause and not (judged or _only_urges(clause))):
        return False
    if "negator" in clause or ("away" in clause and ("subject" in clause or "unknown" not in clause)):
        return (judged and "unknown" not in clause) or clause.has(any_of("story other_time"))
    return "unknown" not in clause or _only_urges(clause) or _is_remark(clause, says_yes)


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


def _only_urges(clause: Clause) -> bool:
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
