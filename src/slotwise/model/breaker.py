"""Leaves an endpoint alone after repeated failures, or for as long as it asks."""

import time
from collections.abc import Callable
from functools import cache

FAILURES_ALLOWED = 3
REST_SECONDS = 30.0
LONGEST_REST_SECONDS = 3600.0


class Breaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._failures = 0
        self._rests_until = clock()

    def admits(self) -> bool:
        """After a rest one call goes through, and the others wait to see how it does."""
        if self._clock() < self._rests_until:
            return False
        if self._failures >= FAILURES_ALLOWED:
            self._rest(REST_SECONDS)
        return True

    def succeeded(self) -> None:
        if self._failures >= FAILURES_ALLOWED:
            self._rests_until = self._clock()
        self._failures = 0

    def failed(self, retry_after: float | None = None) -> None:
        self._failures += 1
        if self._failures >= FAILURES_ALLOWED:
            self._rest(REST_SECONDS)
        if retry_after:
            self._rest(min(retry_after, LONGEST_REST_SECONDS))

    def _rest(self, seconds: float) -> None:
        self._rests_until = max(self._rests_until, self._clock() + seconds)


@cache
def breaker_for(url: str, model_name: str) -> Breaker:
    """One for each process, shared by all its forms and conversations."""
    return Breaker()
