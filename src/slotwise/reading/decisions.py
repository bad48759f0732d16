"""Weigh a slot's mentions against each other, and make one decision."""

from collections.abc import Iterable, Sequence

from slotwise.declarations.slot import Slot
from slotwise.message import Stored
from slotwise.reading.clauses import Clause
from slotwise.reading.mentions import Mention, Stance
from slotwise.reading.result import Decision, Focus, Tie
from slotwise.reading.terms import any_of

TOO_CASUAL = "too casual to change a value"


def decide(
    clauses: Sequence[Clause], focus: Focus, text: str, corrects: bool
) -> tuple[dict[str, Decision], tuple[Tie, ...]]:
    mentions = [mention for clause in clauses for mention in clause.mentions]
    # Beside a yes or an "as well", saying when one is at home does not ask for a change either.
    agrees = any(clause.has(any_of("yes another")) for clause in clauses)
    too_casual = Stance.MENTIONED if corrects else Stance.IMPLIED if agrees else Stance.PASSING
    for mention in mentions:
        _set_aside(mention, focus, too_casual)
    _spare_partners(mentions, focus)

    by_slot: dict[Slot, list[Mention]] = {}
    ties = []
    for mention in mentions:
        if len(mention.finds) == 1 and mention.stance is not Stance.MENTIONED:
            by_slot.setdefault(mention.find.slot, []).append(mention)
        elif mention.stance > Stance.MENTIONED and not mention.find.candidate.problem:
            ties.append(Tie(mention.find.values[0], tuple(find.slot.name for find in mention.finds)))
    replaces = any("only" in clause and clause.mentions for clause in clauses)
    decisions = {
        slot.name: _for_list(own, text, replaces) if slot.many else _for_one(own, text)
        for slot, own in by_slot.items()
    }
    return {name: d for name, d in decisions.items() if d.values or d.refused or d.problem}, tuple(ties)


def _set_aside(mention: Mention, focus: Focus, too_casual: Stance) -> None:
    name = mention.find.slot.name
    if name in focus.deaf:
        mention.judge(Stance.MENTIONED, "its slot is not listening")
    would_change = name in focus.values and name != focus.open and not mention.find.is_held(focus)
    if would_change and mention.everyday and Stance.MENTIONED < mention.stance <= too_casual:
        mention.judge(Stance.MENTIONED, TOO_CASUAL)


def _spare_partners(mentions: Sequence[Mention], focus: Focus) -> None:
    """Refusing "friday morning" rules out the pair. A half is spared when the other half is enough."""
    wanted = {m.find.slot.name for m in mentions if m.stance > Stance.PASSING}
    for run in {id(m.run): m.run for m in mentions if m.stance is Stance.REFUSED}.values():
        slots = {mention.find.slot.name for mention in run}
        if len(slots) < 2:
            continue
        ruled_out = [(mention.find.slot.name, mention.find.values[0]) for mention in run]
        held = {name: focus.values[name] for name in slots if focus.values.get(name) is not None}
        avoided = slots & wanted or any(pair not in ruled_out for pair in held.items())
        for mention in run:
            if avoided and mention.find.slot.name not in wanted:
                mention.judge(Stance.MENTIONED, "refused only together with another value")


def _for_one(mentions: Sequence[Mention], text: str) -> Decision:
    wanted: list[Mention] = []
    refused: list[Stored] = []
    for mention in mentions:
        values = mention.find.values
        if mention.stance is Stance.REFUSED:
            wanted = _without(wanted, [m for m in wanted if m.find.values == values], "refused afterwards")
            refused += () if mention.find.candidate.problem else values
            continue
        if mention.repairs and mention.stance > Stance.SECOND_BEST:
            wanted = _without(wanted, [m for m in wanted if m.run is not mention.run], "corrected afterwards")
        wanted.append(mention)

    if any(not mention.find.candidate.problem for mention in wanted):
        wanted = _without(wanted, [m for m in wanted if m.find.candidate.problem], "a valid value came too")
    best = max((mention.stance for mention in wanted), default=None)
    wanted = _without(wanted, [m for m in wanted if m.stance is not best], "another was wanted more")
    taken = distinct(value for mention in wanted for value in mention.find.values)
    ruled_out = distinct(value for value in refused if value not in taken)
    if not wanted:
        return Decision(refused=ruled_out)
    words, problem = text[wanted[0].start : wanted[0].end], wanted[0].find.candidate.problem
    if problem:
        return Decision(refused=ruled_out, problem=problem, text=wanted[0].find.values[0])
    return Decision(taken, ruled_out, text=words)


def _without(mentions: list[Mention], losers: Sequence[Mention], why: str) -> list[Mention]:
    for loser in losers:
        loser.judge(Stance.MENTIONED, why)
    return [mention for mention in mentions if mention.stance is not Stance.MENTIONED]


def _for_list(mentions: Sequence[Mention], text: str, replaces: bool) -> Decision:
    valid = [mention for mention in mentions if not mention.find.candidate.problem]
    if not valid:
        return _for_one(mentions, text)
    removed = distinct(m.find.values[0] for m in valid if m.stance is Stance.REFUSED)
    added = [m for m in valid if m.stance is not Stance.REFUSED and m.find.values[0] not in removed]
    return Decision(
        distinct(mention.find.values[0] for mention in added),
        removed,
        text=text[added[0].start : added[-1].end] if added else "",
        replaces=replaces and bool(added),
    )


def distinct(values: Iterable[Stored]) -> tuple[Stored, ...]:
    # Stored values can be lists or mappings, which have no hash.
    return tuple({repr(value): value for value in values}.values())
