"""Judge how the customer stands to each value: asks for it, refuses it, or only mentions it."""

from collections.abc import Sequence
from itertools import pairwise, product

from slotwise.reading.clauses import Clause
from slotwise.reading.mentions import Stance
from slotwise.reading.passing import is_salutation, why_only_mentioned
from slotwise.reading.polarity import REPAIRS, fears_a_no, polarity_in, polarity_of
from slotwise.reading.result import Focus
from slotwise.reading.runs import ASKING, POSITIVE, Run, find_runs
from slotwise.reading.terms import any_of, classes_of

Judgement = tuple[Stance, str]

REPLACED = "replaced by the next value"
LIMIT = "a limit, not a value"
_ELLIPSIS = any_of("likewise value glue filler symbol and or another")


def judge_stances(clauses: Sequence[Clause], focus: Focus) -> None:
    for index, clause in enumerate(clauses):
        following = clauses[index + 1] if index + 1 < len(clauses) else None
        for run in find_runs(clause, focus) if clause.mentions else ():
            if index == 0 and is_salutation(run, following, focus):
                judgement = Stance.MENTIONED, "a greeting"
            elif run.replaced:
                judgement = Stance.REFUSED, REPLACED
            elif run.mentions[0].everyday:
                judgement = _judge_everyday(run, following)
            else:
                judgement = _judge_exact(run)
            for mention in run.mentions:
                mention.run = run.mentions
            past = any(mention.find.candidate.past for mention in run.mentions)
            for mention in run.mentions:
                mention.judge(*((Stance.MENTIONED, "in the past") if past else judgement))
    _share_verdicts(clauses)
    _leave_suppositions(clauses)
    _carry_across(clauses)


def _share_verdicts(clauses: Sequence[Clause]) -> None:
    """A clause with no verb takes the verdict of the one before: "thursday's out, so is friday"."""
    for previous, clause in pairwise(clauses):
        if "likewise" in clause.terms[0] and all(term.among(_ELLIPSIS) for term in clause.terms):
            for mention, earlier in product(clause.mentions, previous.mentions[-2:]):
                if mention.rivals(earlier):
                    mention.judge(earlier.stance, earlier.why)


def _leave_suppositions(clauses: Sequence[Clause]) -> None:
    """An "if" that belongs to an enquiry asks for nothing: "is it dearer if you come on saturday?"."""
    for pair in pairwise(clauses):
        if pair[0].ending & any_of("stop question_mark"):
            continue
        for supposition, enquiry in (pair, pair[::-1]):
            if "condition" in supposition.terms[0] and "enquiry" in enquiry and enquiry.asks:
                for mention in (mention for mention in supposition.mentions if mention.everyday):
                    mention.judge(Stance.MENTIONED, "inside a question")


def _carry_across(clauses: Sequence[Clause]) -> None:
    """ "Sorry," and "if not," bear on the next value, even from a clause of their own."""
    pending: frozenset[str] = frozenset()
    for clause in clauses:
        pending |= clause.classes
        wanted = [mention for mention in clause.mentions if mention.stance > Stance.MENTIONED]
        for mention in wanted:
            if "fallback" in pending and mention.everyday:
                mention.judge(min(mention.stance, Stance.SECOND_BEST), "a second choice")
            mention.repairs = bool(pending & REPAIRS)
        if wanted:
            pending = frozenset()


def _judge_exact(run: Run) -> Judgement:
    """A code, number or name is meant unless the words right beside it say otherwise."""
    if run.directly_negated:
        return Stance.REFUSED, "negated"
    if any("untouched" in term for term in run.after[:1]):
        return Stance.REFUSED, "to be left alone"
    predicate = run.after[:4]
    about_something_else = classes_of(predicate) & any_of("unknown story away request having")
    is_verdict = (
        any(term.among(any_of("auxiliary bad")) for term in predicate[:1]) and not about_something_else
    )
    # In "the day for order 48213 is wrong" the verdict is on the day.
    is_subject = not any(term.among(any_of("swap_for on")) for term in run.before[-3:])
    if is_verdict and is_subject and polarity_in(predicate) < 0:
        return Stance.REFUSED, "called wrong"
    if "story" in run.leading and not run.leading & ASKING:
        return Stance.IMPLIED, "given in passing"
    is_named = any(run.mentions[0].find.slot.name in term.cues for term in run.before)
    if "result" in run.clause.terms[0] and (is_named or run.leading & ASKING):
        return Stance.PREFERRED, "preferred"
    if not (is_named or run.leading & ASKING or "good" in run.trailing) and _is_described(run):
        return Stance.IMPLIED, "given as something else"
    return Stance.ASKED, "given"


def _is_described(run: Run) -> bool:
    """Whether strange words say what a code is, or what became of it: "invoice 77120", "48213 is the lamp"."""
    is_labelled = bool(run.before) and "unknown" in run.before[-1]
    is_subject = bool(run.after) and run.after[0].among(any_of("auxiliary story"))
    return is_labelled or (is_subject and bool(run.trailing & any_of("unknown story")))


def _judge_everyday(run: Run, following: Clause | None) -> Judgement:
    if why := why_only_mentioned(run):
        return Stance.MENTIONED, why
    polarity = 1 if fears_a_no(run, following) else polarity_of(run, following)
    if _is_limit(run):
        return _judge_limit(run, polarity)
    if polarity >= 0:
        return _qualified_by(following, run) or _how_wanted(run)
    if run.clause.has(any_of("hedge condition")):
        return Stance.MENTIONED, "only a possibility"
    if all(mention.kind == "choice" and len(mention.find.values) > 1 for mention in run.mentions):
        return Stance.MENTIONED, "rules out only part of an option"  # "I'm at work until 1"
    return Stance.REFUSED, "negated"


def _is_limit(run: Run) -> bool:
    """Whether it is one end of a stretch of time: "after thursday". Where a slot's cue says so, it is a value."""
    if "bound" not in run.beside and not ("from" in run.beside and "change" in run.leading):
        return False
    return not any(term.cues - term.names for term in run.before[-2:]) and len(run.mentions[0].finds) == 1


def _judge_limit(run: Run, polarity: int) -> Judgement:
    if "until" in run.beside and "negator" in run.leading and polarity < 0:
        return Stance.IMPLIED, "the first that will do"
    if (
        "to" in run.beside
        and polarity >= 0
        and run.leading & any_of("change wait_alone request keep patient")
    ):
        return Stance.ASKED, "asked for"  # "postpone it until friday"
    if run.mentions[0].kind == "time" and polarity >= 0:
        return Stance.PASSING, "the edge of the time wanted"
    return Stance.MENTIONED, LIMIT


def _qualified_by(following: Clause | None, run: Run) -> Judgement | None:
    """What the next clause, having no value of its own, says about this one."""
    if following is None or following.mentions:
        return None
    if "beyond_that" in following and not run.leading & ASKING:
        return Stance.MENTIONED, LIMIT  # "I'm back on the 12th, so any day after that"
    is_echo = not (run.before or run.after) and "question_mark" in run.clause.ending
    if is_echo and "unknown" in following:
        return Stance.PASSING, "said in passing"  # "tomorrow?! the hall is full of boxes"
    is_topic = not (run.before or run.after or run.clause.ending)
    if (
        is_topic
        and "subject" in following.terms[0]
        and "unknown" in following
        and not following.has(POSITIVE)
    ):
        return Stance.PASSING, "said in passing"  # "thursday I've got the plumber"
    return None


def _how_wanted(run: Run) -> Judgement:
    clause, around = run.clause, run.leading | run.trailing
    if "than" in run.beside and run.leading & any_of("good bad"):
        return Stance.MENTIONED, "only a comparison"
    if "than" in run.beside or ("to" in run.beside and "prefer" in clause and len(run.before) <= 2):
        return Stance.SECOND_BEST, "a second choice"
    if "cancel" in run.leading:
        return Stance.PASSING, "says what to cancel"
    is_purpose = "result" in clause.terms[0] and {"subject", "modal", "unknown"} <= run.leading
    if is_purpose and not around & (POSITIVE | {"change"}):
        return Stance.PASSING, "says what the change is for"  # "so I can get to bingo on friday"
    if "prefer" in around or "result" in clause.terms[0]:
        return Stance.PREFERRED, "preferred"
    return _how_firmly(run)


def _how_firmly(run: Run) -> Judgement:
    clause, around = run.clause, run.leading | run.trailing
    if "reason" in clause.terms[0] and "unknown" in clause and not around & ASKING:
        return Stance.PASSING, "part of a reason"
    if "duty" in run.leading and "unknown" in around and "change" not in around:
        return Stance.IMPLIED, "part of a plan"
    if around & (ASKING | any_of("good possible")):
        return Stance.ASKED, "asked for"
    if around & any_of("present away"):
        return (Stance.PASSING, "only a possibility") if "hedge" in around else (Stance.IMPLIED, "would suit")
    if run.after and "auxiliary" in run.after[0] and "unknown" in run.trailing and not run.before:
        return Stance.PASSING, "said in passing"  # "thursday is bin day"
    if (
        "unknown" in around
        and clause.has(any_of("subject owner"))
        and not around & any_of("slot_word courtesy")
    ):
        return Stance.PASSING, "said in passing"
    is_supposed = clause.has(any_of("condition"))
    if "unknown" in around and not (is_supposed or around & any_of("slot_word courtesy to")):
        return Stance.IMPLIED, "given among strange words"
    return Stance.ASKED, "given"
