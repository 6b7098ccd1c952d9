"""The caller's voice on its way in."""

import asyncio

from livekit import rtc
from livekit.agents.voice import io

from sayso.transports.audio import FRAME, RATE, Samples, silence

MAX_QUEUED = 500  # frames; past this the oldest are dropped
STALL = 10  # ticks without audio before silence is made up


class Inlet(io.AudioInput):
    def __init__(self) -> None:
        super().__init__(label="Sayso")
        self._queue: asyncio.Queue[Samples | None] = asyncio.Queue(MAX_QUEUED)
        self._idle = 0

    def push(self, samples: Samples) -> None:
        self._idle = 0
        self._put(samples)

    def tick(self) -> None:
        """A muted caller may send nothing at all, and only silence can end their turn."""
        self._idle += 1
        if self._idle >= STALL:
            self._put(silence(RATE, FRAME * (STALL if self._idle == STALL else 1)))

    def close(self) -> None:
        self._put(None)

    def _put(self, item: Samples | None) -> None:
        if self._queue.full():
            self._queue.get_nowait()
        self._queue.put_nowait(item)

    async def __anext__(self) -> rtc.AudioFrame:
        samples = await self._queue.get()
        if samples is None:
            self._put(None)
            raise StopAsyncIteration
        return rtc.AudioFrame(samples.tobytes(), RATE, 1, len(samples))
