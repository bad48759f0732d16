"""Keeps database connections out of forked workers.

A child must not share its parent's sockets, and SQLite loses track of its file locks if a connection
is open during a fork. So a fork waits for connections in use, and closes the idle ones.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakSet

import sqlalchemy as sa

_LONGEST_WAIT = 10


class _ForkGuard:
    def __init__(self) -> None:
        self.engines: WeakSet[sa.engine.Engine] = WeakSet()
        self._changed = threading.Condition()
        self._in_use = 0

    @contextmanager
    def no_fork(self) -> Iterator[None]:
        self._count(+1)
        try:
            yield
        finally:
            self._count(-1)

    def _count(self, change: int) -> None:
        with self._changed:
            self._in_use += change
            self._changed.notify_all()

    def before(self) -> None:
        self._changed.acquire()
        self._changed.wait_for(lambda: self._in_use <= 0, _LONGEST_WAIT)
        for engine in self.engines:
            engine.dispose()

    def in_parent(self) -> None:
        self._changed.release()

    def in_child(self) -> None:
        self._changed = threading.Condition()
        self._in_use = 0


guard = _ForkGuard()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=guard.before, after_in_parent=guard.in_parent, after_in_child=guard.in_child)
