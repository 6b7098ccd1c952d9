"""The calls of one conversation that are under way. They outlive an interruption."""

import asyncio
from collections.abc import Awaitable, Callable, Container

from sayso.toolbox import Call

HURRIED = 1.0  # seconds


class RunningCalls:
    def __init__(self, run: Callable[[Call], Awaitable[None]], only_reads: Callable[[Call], bool]) -> None:
        self.calls: dict[asyncio.Task[Call], Call] = {}
        self._run, self._only_reads = run, only_reads

    def start(self, call: Call, this_turn: Container[asyncio.Task[Call]]) -> asyncio.Task[Call]:
        """Calls that only read run together. Any other waits for those chosen before it, and holds up later ones.

        An earlier turn's slow call holds up no look-up, as the user has moved on from it.
        """
        reads = self._only_reads(call)
        earlier = [
            task
            for task, other in self.calls.items()
            if (
                not (reads and self._only_reads(other)) if task in this_turn else not (reads or self._only_reads(other))
            )
        ]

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
