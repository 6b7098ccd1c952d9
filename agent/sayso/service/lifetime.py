"""How a process that takes calls is stopped."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from sayso.service.switchboard import Switchboard


async def until_stopped(board: Switchboard, work: asyncio.Future[None] | None = None) -> None:
    """Return when `work` ends, on Ctrl+C, or after SIGTERM once the calls have drained. Calls left are dropped."""
    work = work or asyncio.Future()
    signals: asyncio.Queue[int] = asyncio.Queue()
    for number in signal.SIGTERM, signal.SIGINT:
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, signals.put_nowait, number)

    async def stop() -> None:
        if await signals.get() == signal.SIGTERM:
            await _first_of(board.drain(), signals.get())

    try:
        await _first_of(stop(), asyncio.wait([work]))
    finally:
        board.drop_all()
    if work.done():
        work.result()


async def _first_of(*jobs: Coroutine[Any, Any, object]) -> None:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
