"""The calls of one conversation that are under way. They outlive an interruption."""

import asyncio
from collections.abc import Awaitable, Callable

from sayso.toolbox import Call

HURRIED = 1.0  # seconds


class RunningCalls:
    def __init__(self, run: Callable[[Call], Awaitable[None]], only_reads: Callable[[Call], bool]) -> None:
        self.calls: dict[asyncio.Task[Call], Call] = {}
        self._run, self._only_reads = run, only_reads

    def start(self, call: Call, after: list[asyncio.Task[Call]]) -> asyncio.Task[Call]:
        """Calls that only read run together. Any other waits for those chosen before it, and holds up later ones."""
        earlier = [task for task in after if task in self.calls]
        earlier = [task for task in earlier if not (self._only_reads(call) and self._only_reads(self.calls[task]))]

        async def run() -> Call:
            try:
                if earlier:
                    await asyncio.wait(earlier)
                await self._run(call)
            finally:
                del self.calls[task]
            return call

        task = asyncio.create_task(run())
        self.calls[task] = call
        return task

    async def drain(self) -> None:
        """They get until their deadline, as half an order is worse than a late one, but for Ctrl-C."""
        task = asyncio.current_task()
        if self.calls:
            await asyncio.wait(self.calls, timeout=HURRIED if task and task.cancelling() else None)
