"""Judge how the customer stands to each value: asks for it, refuses it, or only mentions it."""

from collections.abc import Sequence
from itertools import pairwise, product

from slotwise.reading.clauses import Clause
from slotwise.reading.mentions import Stance
from slotwise.reading.result import Focus
from slotwise.reading.runs import ASKING, NEGATIVE, POSITIVE, Run, find_runs
from slotwise.reading.terms import Term, any_of, classes_of

Judgement = tuple[Stance, str]

REPLACED = "replaced by the next value"
LIMIT = "a limit, not a value"
_ELLIPSIS = any_of("likewise value glue filler symbol and or another")
_REPAIRS = any_of("repair no wait wait_alone cancel cancel_alone")


def judge_stances(clauses: Sequence[Clause], focus: Focus) -> None:
    for index, clause in enumerate(clauses):
        following = clauses[index + 1] if index + 1 < len(clauses) else None
        for run in find_runs(clause, focus) if clause.mentions else ():
            if index == 0 and _is_salutation(run, following, focus):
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
            mention.repairs = bool(pending & _REPAIRS)
        if wanted:
            pending = frozenset()


def _is_salutation(run: Run, following: Clause | None, focus: Focus) -> bool:
    """Whether it is the "Morning," that opens a conversation."""
    if "salutation" not in run.terms[0] or len(run.terms) > 1 or focus.open is not None:
        return False
    if not all("courtesy" in term for term in run.before) or run.trailing & (POSITIVE | {"auxiliary"}):
        return False
    return not focus.values or (following is not None and not run.after and "negator" not in following)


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
    if is_verdict and _polarity(predicate) < 0:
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
    if why := _why_only_mentioned(run):
        return Stance.MENTIONED, why
    polarity = 1 if _fears_a_no(run, following) else _polarity_of(run, following)
    if _is_limit(run):
        return _judge_limit(run, polarity)
    if polarity >= 0:
        return _qualified_by(following, run) or _how_wanted(run)
    if run.clause.has(any_of("hedge condition")):
        return Stance.MENTIONED, "only a possibility"
    if all(mention.kind == "choice" and len(mention.find.values) > 1 for mention in run.mentions):
        return Stance.MENTIONED, "rules out only part of an option"  # "I'm at work until 1"
    return Stance.REFUSED, "negated"


def _why_only_mentioned(run: Run) -> str:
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
    if "modal" in opener or run.clause.has(POSITIVE | {"change"}) or _fears_a_no(run, None):
        return True
    if "habit" in run.terms[0] or "it" in subject:
        return False
    return "there" in subject or run.clause.has(any_of("request having slot_word booking"))


def _fears_a_no(run: Run, following: Clause | None) -> bool:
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


def _polarity_of(run: Run, following: Clause | None) -> int:
    """1 for approval, -1 for refusal, 0 for neither."""
    before = _governing(run.before)
    if _is_excluded(run, before):
        return 1 if "negator" in run.leading else -1
    is_subject = not run.leading & any_of("subject having owner")
    if run.held and is_subject and len(run.after) == 1 and "called_off" in run.trailing:
        return -1  # "thursday's off", unlike "I'm off thursday"
    asked, polarity = bool(run.leading & ASKING), _polarity(before)
    if polarity < 0:
        # "Can't you do friday?" is a request.
        return 1 if asked and run.clause.inverted and "negator" in run.leading else -1
    if run.after and (not asked or "auxiliary" in run.after[0]):
        denies = "negator" in run.after[0] and len(run.after) > 1
        denies_something_else = denies and not run.trailing & (POSITIVE | NEGATIVE)
        return 0 if denies_something_else else _polarity(run.after)
    is_bare = not run.after and not run.leading & (ASKING | POSITIVE | _REPAIRS)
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


def _polarity(terms: Sequence[Term]) -> int:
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
    return _polarity(following.terms) < 0 and not following.has(any_of("unknown story"))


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
