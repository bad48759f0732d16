"""Step 4: judge how the customer stands to each value: asks for it, refuses it, or only mentions it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from slotwise.reading.clauses import COORDINATORS, Clause
from slotwise.reading.mentions import Mention, Stance
from slotwise.reading.result import Focus
from slotwise.reading.terms import Term, any_of, classes_of

Judgement = tuple[Stance, str]

_ASKING = any_of("request change")
_NEGATIVE = any_of("away bad")
_POSITIVE = any_of("good possible present prefer")
_WITHIN_RUN = any_of("glue symbol") | COORDINATORS
# What may stand between a code and the word that rules it out: "not my order number 48213".
_BEFORE_CODE = any_of("glue symbol slot_word owner pronoun booking request auxiliary filler change binder")
_REPAIRS = any_of("repair no wait wait_alone cancel cancel_alone")


@dataclass
class Run:
    """Values that stand or fall together, with the words on each side that are about them."""

    clause: Clause
    terms: list[Term]
    before: list[Term]
    after: list[Term]
    # The run that takes its place, as in "from thursday to friday".
    replaced: bool = False

    @cached_property
    def mentions(self) -> list[Mention]:
        return [term.mention for term in self.terms if term.mention]

    @cached_property
    def leading(self) -> frozenset[str]:
        return classes_of(self.before)

    @cached_property
    def trailing(self) -> frozenset[str]:
        return classes_of(self.after)

    @cached_property
    def beside(self) -> frozenset[str]:
        """The classes of the word just before it, articles aside."""
        for term in reversed(self.before):
            if "glue" not in term or term.among(any_of("on swap_for")):
                return term.classes
        return frozenset()


def judge_stances(clauses: Sequence[Clause], focus: Focus) -> None:
    for index, clause in enumerate(clauses):
        following = clauses[index + 1] if index + 1 < len(clauses) else None
        for run in _runs(clause, focus):
            if index == 0 and _is_salutation(run, following, focus):
                judgement = Stance.MENTIONED, "a greeting"
            elif run.mentions[0].everyday:
                judgement = _judge_everyday(run, following)
            else:
                judgement = _judge_exact(run)
            for mention in run.mentions:
                mention.run = run.mentions
                past = all(find.candidate.past for find in mention.finds)
                mention.judge(*((Stance.MENTIONED, "in the past") if past else judgement))
    _mark_repairs(clauses)


def _runs(clause: Clause, focus: Focus) -> list[Run]:
    runs: list[Run] = []
    gap: list[Term] = []
    for term in clause.terms:
        if not term.mention:
            gap.append(term)
            continue
        if runs and _replaces(runs[-1], gap, term.mention, focus):
            runs[-1].replaced = True
        elif runs and _continues(runs[-1], gap, term.mention):
            runs[-1].terms += [*gap, term]
            gap = []
            continue
        runs.append(Run(clause, [term], [*_carried_over(runs, term.mention), *gap], []))
        gap = []
    if runs:
        runs[-1].after = gap
    return runs


def _carried_over(runs: Sequence[Run], mention: Mention) -> list[Term]:
    """Words reach past a code to a day, as in "I can't take 48213 on friday"."""
    if not runs or not mention.everyday or runs[-1].mentions[0].everyday or _is_ruled_out(runs[-1]):
        return []
    return runs[-1].before


def _rival_in(run: Run, mention: Mention) -> Mention | None:
    return next(
        (t.mention for t in reversed(run.terms[-8:]) if t.mention and t.mention.rivals(mention)), None
    )


def _replaces(run: Run, gap: Sequence[Term], mention: Mention, focus: Focus) -> bool:
    rival, between = _rival_in(run, mention), classes_of(gap)
    if rival is None or not between.isdisjoint(any_of("negator excluder")):
        return False
    if "change" in run.clause:
        return "to" in between or ("swap_for" in between and "to" not in run.beside)
    is_held = any(focus.values.get(find.slot.name) == find.values[0] for find in rival.finds)
    is_period = not run.leading.isdisjoint(_NEGATIVE | _POSITIVE | {"negator"})
    return "to" in between and not is_period and ("from" in run.beside or is_held)


def _continues(run: Run, gap: Sequence[Term], mention: Mention) -> bool:
    first = run.terms[0].mention
    if first is None or first.everyday != mention.everyday:
        return False
    if _rival_in(run, mention) is None:
        return mention.everyday and all(term.among(_WITHIN_RUN) for term in gap)
    joined = any(term.among(COORDINATORS | {"to"}) for term in gap)
    return joined and all(term.among(_WITHIN_RUN | {"to"}) for term in gap)


def _is_salutation(run: Run, following: Clause | None, focus: Focus) -> bool:
    """Whether it is the "Morning," that opens a conversation."""
    if "salutation" not in run.terms[0] or len(run.terms) > 1 or focus.open is not None:
        return False
    if not all(term.among(any_of("courtesy")) for term in run.before) or run.trailing & (
        _POSITIVE | {"auxiliary"}
    ):
        return False
    return not focus.values or (following is not None and not run.after and "negator" not in following)


def _judge_exact(run: Run) -> Judgement:
    """A code, number or name is meant unless the words right beside it say otherwise."""
    if run.replaced:
        return Stance.REFUSED, "replaced by the next value"
    if _is_ruled_out(run):
        return Stance.REFUSED, "negated"
    predicate = classes_of(run.after[:4])
    if run.after and "auxiliary" in run.after[0] and not predicate & any_of("unknown story away request"):
        if _polarity(run.after[:4]) < 0:
            return Stance.REFUSED, "called wrong"
    if "story" in run.leading and not run.leading & _ASKING:
        return Stance.IMPLIED, "given in passing"
    return Stance.ASKED, "given"


def _is_ruled_out(run: Run) -> bool:
    for term in reversed(run.before):
        if "cancel" in term and not run.mentions[0].find.slot.many:
            return False
        if term.among(any_of("negator excluder bad")):
            return "subject" not in term
        if not term.among(_BEFORE_CODE):
            return False
    return False


def _judge_everyday(run: Run, following: Clause | None) -> Judgement:
    if run.replaced:
        return Stance.REFUSED, "replaced by the next value"
    if why := _why_only_mentioned(run):
        return Stance.MENTIONED, why
    polarity = _polarity_of(run, following)
    if "bound" in run.beside or ("from" in run.beside and "change" in run.leading):
        if "until" in run.beside and "negator" in run.leading and polarity < 0:
            return Stance.IMPLIED, "the first that will do"
        if (
            "until" not in run.beside
            or not run.leading & any_of("change wait_alone slot_word")
            or polarity < 0
        ):
            if not (any(term.cues for term in run.before[-2:]) or len(run.mentions[0].finds) > 1):
                return Stance.MENTIONED, "a limit, not a value"
    if polarity >= 0:
        return _how_wanted(run)
    if run.clause.has(any_of("hedge condition")):
        return Stance.MENTIONED, "only a possibility"
    return Stance.REFUSED, "negated"


def _why_only_mentioned(run: Run) -> str:
    clause = run.clause
    if ("wish" in run.beside and "good" not in run.beside) or (run.before[-1:] and "wish" in run.before[-1]):
        return "a greeting"
    if "unsure" in run.leading and not run.leading & _ASKING:
        return "in doubt"
    if clause.asks and "enquiry" in clause:
        return "inside a question"
    if clause.inverted and not _is_request(run):
        return "inside a question"
    return "part of a story" if _is_story(run) else ""


def _is_request(run: Run) -> bool:
    """Whether a question asks for the value ("can you do friday?") and not about it ("will it come friday?")."""
    opener, subject = run.clause.body[:2]
    if "wh" in opener:
        return "change" in run.leading
    if "modal" in opener or run.clause.has(_POSITIVE | {"change"}):
        return True
    if "habit" in run.terms[0] or "it" in subject:
        return False
    return run.clause.has(any_of("request having slot_word booking"))


def _is_story(run: Run) -> bool:
    """Whether it tells what happened or what is booked now: "it's due thursday", "my thursday delivery"."""
    if "to" not in run.beside and "change" in run.leading and "booking" in run.trailing:
        return not any("repair" in term for term in run.before)
    if "on" in run.beside and "change" in run.leading and any("booking" in t for t in run.before[-2:]):
        return True
    slots = {find.slot.name for find in run.mentions[0].finds}
    if any((term.cues - term.names) & slots for term in run.clause.terms):
        return False
    has_something_on = "having" in run.leading and run.leading & any_of("unknown booking")
    if has_something_on and not (run.leading | run.trailing) & (_ASKING | _POSITIVE | _NEGATIVE):
        return True
    for term in reversed(run.before):
        if "story" in term:
            return not run.trailing & any_of("prefer")
        if term.among(_ASKING) and not (
            "story" in run.leading and "to" in run.leading and "change" not in term
        ):
            return False
    return "story" in run.trailing and not run.trailing & (_POSITIVE | _ASKING | _NEGATIVE)


def _polarity_of(run: Run, following: Clause | None) -> int:
    before = _governing(run.before)
    if any("excluder" in term for term in before) or ("no" in run.leading and "habit" in run.terms[0]):
        return 1 if "negator" in run.leading else -1
    asked = bool(run.leading & _ASKING)
    if polarity := _polarity(before):
        if polarity < 0 and run.clause.inverted and "negator" in run.leading and asked:
            return 1  # "can't you do friday?"
        if polarity < 0 or asked:
            return polarity
    if run.after and (not asked or "auxiliary" in run.after[0]):
        denies_something_else = "negator" in run.after[0] and not run.trailing & (_POSITIVE | _NEGATIVE)
        return 0 if denies_something_else else _polarity(run.after)
    if (
        not run.leading & (_ASKING | _POSITIVE | _REPAIRS)
        and following
        and _turns_down(run.clause, following)
    ):
        return -1
    return polarity


def _governing(before: Sequence[Term]) -> Sequence[Term]:
    """The words that bear on a value. A request that follows a complaint starts afresh."""
    for index in range(len(before) - 1, 0, -1):
        if before[index].among(_ASKING) and any(t.among(_NEGATIVE | {"present"}) for t in before[:index]):
            if not before[index - 1].among(any_of("negator binder")):
                return before[index:]
            break
    return before


def _polarity(terms: Sequence[Term]) -> int:
    """1 for approval, -1 for refusal, 0 for neither. Each negator turns it round."""
    classes = classes_of(terms)
    negations = sum("negator" in term for term in terms)
    if classes & _NEGATIVE:
        return 1 if negations % 2 else -1
    if negations:
        return -1
    return 1 if classes & _POSITIVE else 0


def _turns_down(clause: Clause, following: Clause) -> bool:
    """Whether a bare value is answered by the next clause: "thursday I'm away", "thursday? no"."""
    if following.mentions or (clause.ending and "question_mark" not in clause.ending):
        return False
    if following.terms[0].among(any_of("reason condition result fallback")) or "until" in following:
        return False
    return ("no" in following and bool(clause.ending or following.ending)) or _polarity(following.terms) < 0


def _how_wanted(run: Run) -> Judgement:
    clause, around = run.clause, run.leading | run.trailing
    if "fallback" in clause:
        return Stance.SECOND_BEST, "a second choice"
    if "prefer" in around or "result" in clause.terms[0]:
        return Stance.PREFERRED, "preferred"
    if "reason" in clause.terms[0] and "unknown" in clause:
        return Stance.PASSING, "part of a reason"
    if around & (_ASKING | any_of("good possible")):
        return Stance.ASKED, "asked for"
    if around & any_of("present away"):
        return (Stance.PASSING, "only a possibility") if "hedge" in around else (Stance.IMPLIED, "would suit")
    if (
        "unknown" in around
        and not around & any_of("slot_word courtesy")
        and clause.has(any_of("subject owner"))
    ):
        return Stance.PASSING, "said in passing"
    return Stance.ASKED, "given"


def _mark_repairs(clauses: Sequence[Clause]) -> None:
    repairing = False
    for clause in clauses:
        repairing = repairing or clause.has(_REPAIRS)
        for mention in clause.mentions:
            mention.repairs = repairing
        if "fallback" in clause and not clause.mentions:
            repairing = False
        repairing = repairing and not any(m.stance > Stance.MENTIONED for m in clause.mentions)
