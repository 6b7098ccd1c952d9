"""Blocking work that may never return."""

import asyncio
import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


async def in_thread(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, whose pool would fill up with stuck calls and then block the program's exit."""
    future: Future[T] = Future()

    def run() -> None:
        if not future.set_running_or_notify_cancel():
            return
        try:
            future.set_result(work())
        except (StopIteration, KeyboardInterrupt) as error:  # one would hang the waiter, the other stop its loop
            future.set_exception(RuntimeError(repr(error)))
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=(run,), name="sayso-tool", daemon=True).start()
    return await asyncio.wrap_future(future)
