"""Things to say, before they are put into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from slotwise.message import Stored


@dataclass(frozen=True)
class Act:
    # A sentence's name in the wording table, or a reason code.
    kind: str
    slot: str | None = None
    value: Stored = None
    old: Stored = None
    # `kind` is a reason code, and `reply` is the wording that its validator gave.
    rejection: bool = False
    reply: str | None = None
    # Further variables for the sentence, already in words.
    details: Mapping[str, object] = field(default_factory=dict)
