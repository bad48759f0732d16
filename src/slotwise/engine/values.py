"""Applies what a message says about each slot: checks it, then takes it or says why not."""

from collections.abc import Mapping, Sequence

from slotwise.declarations.calls import Reject
from slotwise.declarations.form import CONFIRMATION
from slotwise.declarations.slot import Slot
from slotwise.engine import changes
from slotwise.engine.backend import Outage
from slotwise.engine.budget import record_rejection
from slotwise.engine.view import applicable_slots, items_of
from slotwise.engine.work import Turn
from slotwise.message import Stored
from slotwise.reading.result import Decision


async def apply_decisions(
    turn: Turn,
    decisions: Mapping[str, Decision],
    *,
    free: frozenset[str] = frozenset(),
    inferred: frozenset[str] = frozenset(),
) -> None:
    """Goes in the table's order, so that a slot is checked against the new values of those it depends on.

    A failure costs nothing for the slots in `free`, and goes unmentioned as well for those in `inferred`.
    """
    guessed: set[str] = set()
    for slot in turn.form.slots:
        held = turn.held(slot)
        decision = decisions.get(slot.name)
        if decision is None and held.unchecked:
            decision = Decision(tuple(held.unchecked))
        held.unchecked = []
        if decision is not None:
            if slot.name in inferred or slot not in applicable_slots(turn.form, turn.state):
                await _take_quietly(turn, slot, decision)
            else:
                # The customer is not charged for a clash with a model's guess.
                is_free = slot.name in free or not guessed.isdisjoint(slot.depends_on)
                await _apply(turn, slot, decision, free=is_free)
        if slot.name in turn.proposals and await _take_proposal(turn, slot):
            guessed.add(slot.name)
        if slot.name not in turn.changed and any(name in turn.changed for name in slot.depends_on):
            await check_again(turn, slot)


async def check_again(turn: Turn, slot: Slot) -> None:
    """Empties a held value that no longer passes, at no cost."""
    held = turn.held(slot)
    items = items_of(slot, held.value)
    try:
        refusals = [(item, refusal) for item in items if (refusal := await turn.check(slot, item))]
    except Outage:
        turn.report_outage()
        return
    for item, refusal in refusals:
        turn.acts = [act for act in turn.acts if (act.kind, act.slot) != ("kept", slot.name)]
        turn.explain(refusal, slot, item)
        record_rejection(turn, slot, refusal.reason, item, free=True)
        items.remove(item)
    if refusals and items:
        changes.put(turn, slot, items, held.source)
    elif refusals:
        changes.empty(turn, slot, refusals[0][1].reason)


async def _apply(turn: Turn, slot: Slot, decision: Decision, *, free: bool) -> None:
    held = turn.held(slot)
    current = items_of(slot, held.value)
    _note_refusals(turn, slot, decision.refused)
    try:
        passed = await _passing(turn, slot, decision, free=free)
    except Outage:
        turn.report_outage()
        held.unchecked, held.reopened, passed = list(decision.values), True, []
    kept = [] if decision.replaces and passed else [item for item in current if item not in decision.refused]

    if slot.many and (items := kept + [item for item in passed if item not in kept]):
        if passed or items != current:
            changes.put(turn, slot, items)
    elif len(passed) == len(decision.values) == 1:
        changes.put(turn, slot, passed[0])
    elif current and not kept:
        turn.say("ruled_out", slot, held.value)
        changes.empty(turn, slot, "ruled_out")
    elif decision.refused and not decision.values:
        turn.say(
            "ruled_out", slot, decision.refused[0] if len(decision.refused) == 1 else list(decision.refused)
        )
        turn.progressed |= slot.name != turn.open or held.value is not None
    elif not passed:
        changes.say_kept(turn, slot)
    if passed and len(decision.values) > 1 and not slot.many:
        _leave_open(turn, slot, passed)


async def _passing(turn: Turn, slot: Slot, decision: Decision, *, free: bool) -> list[Stored]:
    """The decision's values that pass. The others are explained, and are a miss if none passes."""
    if decision.problem:
        turn.explain(Reject(decision.problem, text=decision.text), slot)
        record_rejection(turn, slot, decision.problem, decision.text, free=free)
        turn.progressed = True
        return []
    held = turn.held(slot)
    current = items_of(slot, held.value)
    verdicts = [
        (value, None if value in current else await turn.check(slot, value)) for value in decision.values
    ]
    passed = [value for value, refusal in verdicts if refusal is None]
    for value, refusal in verdicts:
        if refusal is not None:
            turn.explain(refusal, slot, value)
            record_rejection(turn, slot, refusal.reason, value, free=free or bool(passed))
            turn.progressed = True
    return passed


async def _take_quietly(turn: Turn, slot: Slot, decision: Decision) -> None:
    """For values that nobody asked for: one that is unclear or fails is dropped without a word."""
    _note_refusals(turn, slot, decision.refused)
    if len(decision.values) > 1 and not slot.many:
        return
    try:
        passed = [value for value in decision.values if await turn.check(slot, value) is None]
    except Outage:
        return
    value = passed if slot.many else next(iter(passed), None)
    if passed and value != turn.held(slot).value:
        changes.put(turn, slot, value, "inferred")


async def _take_proposal(turn: Turn, slot: Slot) -> bool:
    """It can answer the open question, but never excuses a miss on another slot."""
    proposal, progressed, revision = turn.proposals[slot.name], turn.progressed, turn.state.revision
    held = turn.held(slot)
    if slot.name in turn.missed or held.unchecked or any(value in held.refused for value in proposal.values):
        return False
    await _take_quietly(turn, slot, proposal)
    if turn.open not in (slot.name, CONFIRMATION):
        turn.progressed = progressed
    return turn.state.revision != revision


def _note_refusals(turn: Turn, slot: Slot, refused: Sequence[Stored]) -> None:
    held = turn.held(slot)
    if not slot.sensitive:
        held.refused += [value for value in refused if value not in held.refused]
        held.alternatives = [value for value in held.alternatives if value not in refused]


def _leave_open(turn: Turn, slot: Slot, alternatives: list[Stored]) -> None:
    held = turn.held(slot)
    turn.progressed = True
    if slot.sensitive:
        held.reopened = True
    else:
        held.alternatives = alternatives
