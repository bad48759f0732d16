"""Tells a slip of the finger from another word."""

from collections.abc import Iterable
from functools import cache

from rapidfuzz.distance import OSA

from slotwise.languages import words

# Shorter words have too many real neighbours.
_SHORTEST_TARGET = 6
_LONG_TARGET = 8


def meant(typed: str, targets: Iterable[str], locale: str) -> str | None:
    """The one target that `typed` is a misspelling of: one edit away, or two for a long word."""
    if len(typed) < _SHORTEST_TARGET - 1 or typed in _real_words(locale):
        return None
    near = []
    for target in targets:
        # People seldom get the first letter wrong, and "warning" is not "morning".
        if len(target) >= _SHORTEST_TARGET and target[0] == typed[0]:
            allowed = 2 if len(target) >= _LONG_TARGET else 1
            if (distance := OSA.distance(typed, target, score_cutoff=allowed)) <= allowed:
                near.append((distance, target))
    nearest = [target for distance, target in near if distance == min(near)[0]]
    # "Morning" and "mornings" are no dilemma.
    shortest = min(nearest, key=len, default="")
    return shortest if shortest and all(target.startswith(shortest) for target in nearest) else None


@cache
def _real_words(locale: str) -> frozenset[str]:
    return frozenset(words(locale, "calendar")["real_words"].split())
