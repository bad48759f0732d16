"""Group a clause's values into runs that stand or fall together: "thursday or friday morning"."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from slotwise.reading.clauses import COORDINATORS, Clause
from slotwise.reading.mentions import Mention
from slotwise.reading.result import Focus
from slotwise.reading.terms import Term, any_of, classes_of

ASKING = any_of("request change")
NEGATIVE = any_of("away bad")
POSITIVE = any_of("good possible present prefer")
_WITHIN_RUN = any_of("glue symbol") | COORDINATORS
# What may stand between a code and the word that rules it out: "not my order number 48213".
_BEFORE_CODE = any_of("glue symbol slot_word owner pronoun booking request auxiliary filler change binder")
# How many terms on each side can bear on a value.
_REACH = 16


@dataclass
class Run:
    clause: Clause
    terms: list[Term]
    # The words on each side that are about it.
    before: list[Term]
    after: list[Term]
    # Its first value is the one that the slot holds.
    held: bool
    # The next run takes its place, as in "from thursday to friday".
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

    @property
    def directly_negated(self) -> bool:
        for term in reversed(self.before):
            if "cancel" in term and not self.mentions[0].find.slot.many:
                return False  # "cancel 48213" says which order, and does not deny it
            if term.among(any_of("negator excluder old")):
                return "subject" not in term
            if "bad" in term:
                return self.held  # "wrong order 48312" may give the right one
            if not term.among(_BEFORE_CODE):
                return False
        return False


def find_runs(clause: Clause, focus: Focus) -> list[Run]:
    runs: list[Run] = []
    gap: list[Term] = []
    for term in clause.terms:
        if not term.mention:
            gap.append(term)
            continue
        if runs and _replaces(runs[-1], gap, term.mention, focus):
            runs[-1].replaced = True
        if runs and not runs[-1].replaced and _continues(runs[-1], gap, term.mention):
            runs[-1].terms += [*gap, term]
        else:
            if (
                runs
                and gap
                and "auxiliary" in gap[0]
                and not runs[-1].before
                and "unknown" in classes_of(gap)
            ):
                runs[-1].after = gap[:_REACH]  # "mornings are a circus here afternoon please"
                gap = gap[max(index for index, word in enumerate(gap) if "unknown" in word) + 1 :]
            before = [*_carried_over(runs[-1], term.mention), *gap] if runs else gap
            held = any(find.is_held(focus) for find in term.mention.finds)
            runs.append(Run(clause, [term], before[-_REACH:], [], held))
        gap = []
    if runs:
        runs[-1].after = gap[:_REACH]
    return runs


def _carried_over(previous: Run, mention: Mention) -> list[Term]:
    """Words reach past a code to a day, as in "I can't take 48213 on friday"."""
    if mention.everyday and not previous.mentions[0].everyday and not previous.directly_negated:
        return [*previous.before, previous.terms[-1]]
    return []


def _rival_in(run: Run, mention: Mention) -> Mention | None:
    earlier = (term.mention for term in reversed(run.terms[-_REACH:]) if term.mention)
    return next((other for other in earlier if other.rivals(mention)), None)


def _replaces(run: Run, gap: Sequence[Term], mention: Mention, focus: Focus) -> bool:
    rival, between = _rival_in(run, mention), classes_of(gap)
    if rival is None or between & any_of("negator excluder"):
        return False
    if "change" in run.clause:
        return "to" in between or ("swap_for" in between and "to" not in run.beside)
    is_period = run.leading & (NEGATIVE | POSITIVE | {"negator"})
    is_held = any(find.is_held(focus) for find in rival.finds)
    return "to" in between and not is_period and ("from" in run.beside or is_held)


def _continues(run: Run, gap: Sequence[Term], mention: Mention) -> bool:
    first = run.terms[0].mention
    if first is None or first.everyday != mention.everyday:
        return False
    rival = _rival_in(run, mention)
    if rival is None or (not gap and rival.find.values == mention.find.values):
        return mention.everyday and all(term.among(_WITHIN_RUN) for term in gap)
    if not gap:
        # "I'm away tues weds thurs" is a list, but "tues am weds pm" is two runs.
        last = run.terms[-1].mention
        return bool(last and last.rivals(mention) and run.leading & NEGATIVE and _lists_on(run, mention))
    if "prefer" in run.leading and "to" in classes_of(gap):
        return False  # "I prefer morning to afternoon"
    joined = any(term.among(COORDINATORS | {"to"}) for term in gap)
    return joined and all(term.among(_WITHIN_RUN | {"to"}) for term in gap)


def _lists_on(run: Run, mention: Mention) -> bool:
    """Whether a list has already begun, or goes on after this value."""
    return len(run.terms) > 1 or mention is not run.clause.mentions[-1]
