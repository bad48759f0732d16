"""Runs blocking code off the event loop, so that one slow call holds up no other conversation."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
logger = logging.getLogger(__name__)

# Separate pools: functions that hang must not use up the threads that store the handover.
_PROJECT = ThreadPoolExecutor(128, "slotwise-project")
_DATABASE = ThreadPoolExecutor(16, "slotwise-database")
_DATABASE_TIMEOUT = 10
_RETRY_PAUSES = (1, 2, 4, 8, 15, *[30] * 120)
# The event loop holds tasks only weakly.
_background: set[asyncio.Future[Any]] = set()


async def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """Calls one of the project's functions, sync or async."""
    if inspect.iscoroutinefunction(function):
        return await function(*arguments)
    result = await asyncio.get_running_loop().run_in_executor(_PROJECT, function, *arguments)
    return await result if inspect.isawaitable(result) else result


async def query(function: Callable[..., T], *arguments: Any) -> T:
    future = asyncio.get_running_loop().run_in_executor(_DATABASE, function, *arguments)
    return await asyncio.wait_for(future, _DATABASE_TIMEOUT)


async def write_or_keep_trying(function: Callable[..., None], *arguments: Any) -> bool:
    """Whether a repeatable write has been made yet. If not, it is retried for an hour."""
    try:
        await query(function, *arguments)
    except Exception as error:
        logger.error(
            "The database write %s failed and will be retried: %s", function.__name__, type(error).__name__
        )
        in_background(_retry(function, *arguments))
        return False
    return True


def in_background(work: Awaitable[T]) -> asyncio.Future[T]:
    future = asyncio.ensure_future(work)
    _background.add(future)
    future.add_done_callback(_forget)
    return future


def _forget(future: asyncio.Future[Any]) -> None:
    _background.discard(future)
    if not future.cancelled():
        # Marks a failure as seen, so asyncio does not log a traceback that may hold a sensitive value.
        future.exception()


async def _retry(function: Callable[..., None], *arguments: Any) -> None:
    for pause in _RETRY_PAUSES:
        await asyncio.sleep(pause)
        try:
            await query(function, *arguments)
        except Exception as error:
            logger.warning("The database write %s failed again: %s", function.__name__, type(error).__name__)
        else:
            return
