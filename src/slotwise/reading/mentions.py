"""Run every parser, and keep one mention for each stretch of the message that could be a value."""

import logging
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from slotwise.declarations.form import Form
from slotwise.declarations.parser import Candidate
from slotwise.declarations.slot import Slot
from slotwise.declarations.utterance import Utterance
from slotwise.message import Stored
from slotwise.reading.result import Focus

logger = logging.getLogger(__name__)

# Kinds of value that also turn up in small talk and in reasons, unlike an order number or an email address.
EVERYDAY_KINDS = frozenset({"date", "time", "choice"})
# Kinds whose candidates are the message's own words, and so are read after everything else.
WORDY_KINDS = frozenset({"text", "yes_no"})


class Stance(IntEnum):
    """How the customer stands to a value. Of two values for one slot, the higher stance wins."""

    REFUSED = 0
    MENTIONED = 1
    PASSING = 2
    SECOND_BEST = 3
    IMPLIED = 4
    ASKED = 5
    PREFERRED = 6


class Find(NamedTuple):
    """A slot's candidate, with its values as they are stored."""

    slot: Slot
    candidate: Candidate
    values: tuple[Stored, ...]

    def is_held(self, focus: Focus) -> bool:
        return bool(focus.values.get(self.slot.name) == self.values[0])


@dataclass(eq=False)
class Mention:
    """A stretch of the message, with every slot that could take it. Later steps fill in the rest."""

    start: int
    end: int
    finds: list[Find]
    stance: Stance = Stance.MENTIONED
    why: str = ""
    # The mentions that are judged together with it: "thursday or friday morning".
    run: list["Mention"] = field(default_factory=list)
    # The slots that the words around it point to.
    cued: frozenset[str] = frozenset()
    # It comes after "sorry", "I mean" or the like, and so replaces what came before.
    repairs: bool = False

    @property
    def find(self) -> Find:
        return self.finds[0]

    @property
    def kind(self) -> str:
        return self.find.slot.parser.kind

    @property
    def weak(self) -> bool:
        return all(find.candidate.weak for find in self.finds)

    @property
    def everyday(self) -> bool:
        return self.kind in EVERYDAY_KINDS

    def rivals(self, other: "Mention") -> bool:
        """Whether the two could be values of one slot."""
        return any(mine.slot is theirs.slot for mine in self.finds for theirs in other.finds)

    def judge(self, stance: Stance, why: str) -> None:
        self.stance, self.why = stance, why


def find_for(slot: Slot, utterance: Utterance) -> list[Find]:
    try:
        return [
            Find(slot, candidate, _stored(slot, candidate))
            for candidate in slot.parser.find(utterance)
            if 0 <= candidate.start < candidate.end <= len(utterance.text)
        ]
    except Exception as error:
        # The error's own message may quote the customer, so only its type is logged.
        logger.error("The parser of slot %r raised %s, and found nothing.", slot.name, type(error).__name__)
        return []


def _stored(slot: Slot, candidate: Candidate) -> tuple[Stored, ...]:
    if candidate.problem:
        return (str(candidate.value),)
    return tuple(map(slot.parser.dump, (candidate.value, *candidate.alternatives)))


def find_mentions(form: Form, utterance: Utterance, open_slot: str | None) -> list[Mention]:
    """Mentions in order. Where spans overlap, a firm one beats a weak one, and then the longer wins."""
    by_span: dict[tuple[int, int], list[Find]] = {}
    for slot in form.slots:
        if slot.parser.kind not in WORDY_KINDS:
            for find in find_for(slot, utterance):
                by_span.setdefault((find.candidate.start, find.candidate.end), []).append(find)

    def rank(mention: Mention) -> tuple[bool, int]:
        firm = not mention.weak or any(_is_near_miss_of(open_slot, find) for find in mention.finds)
        return not firm, mention.start - mention.end

    kept, taken = [], bytearray(len(utterance.text))
    for mention in sorted((Mention(*span, finds) for span, finds in by_span.items()), key=rank):
        if not any(taken[mention.start : mention.end]):
            taken[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
            kept.append(mention)
    return sorted(kept, key=lambda mention: mention.start)


def _is_near_miss_of(slot: str | None, find: Find) -> bool:
    return find.slot.name == slot and find.candidate.problem is not None
