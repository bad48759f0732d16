"""Finds the values that the bot may put forward: those that would pass, and were never refused."""

from collections.abc import Iterable

from slotwise.declarations.calls import Option, Provider
from slotwise.declarations.slot import Slot
from slotwise.engine.backend import Outage
from slotwise.engine.work import Turn


async def provided(turn: Turn, slot: Slot, provider: Provider, limit: int) -> list[Option]:
    try:
        options = await turn.backend.options(slot, provider, turn.values)
    except Outage:
        turn.log("outage", slot.name)
        return []
    return await passing(turn, slot, options, limit)


async def passing(turn: Turn, slot: Slot, options: Iterable[Option], limit: int) -> list[Option]:
    passed: list[Option] = []
    excluded = list(turn.held(slot).refused)
    for option in options:
        try:
            if option.value not in excluded and await turn.check(slot, option.value) is None:
                passed.append(option)
        except Outage:
            break
        if len(passed) == limit:
            break
        excluded.append(option.value)
    return passed
