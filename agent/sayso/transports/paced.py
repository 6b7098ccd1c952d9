"""A line over a raw audio stream. Subclasses add only the framing of their protocol."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Collection

from sayso.transports.audio import RATE, Resampler, Samples, silence, ticks
from sayso.transports.echo import EchoCanceller
from sayso.transports.inlet import Inlet
from sayso.transports.line import Line
from sayso.transports.playback import Playback


class PacedLine(Line, ABC):
    """Resamples, cancels echo and keeps time. Its clock runs from construction until it is closed.

    `ahead` is how many seconds of speech the far end may hold. That covers a late tick and delays nothing,
    but suits only a far end that queues audio and can `_recall` it.
    """

    input: Inlet
    output: Playback

    def __init__(
        self,
        rate_in: int,
        rate_out: int,
        *,
        ahead: float = 0.0,
        cancel_echo: bool = False,
        caller: str | None = None,
        transfer_to: Collection[str] = (),
    ) -> None:
        output = Playback(rate_out, ahead, self._send, self._recall)
        super().__init__(Inlet(), output, caller=caller, transfer_to=transfer_to)
        self.fault: str | None = None  # why the line broke, if it did
        self._silence = silence(rate_out)
        self._resampler = Resampler(rate_in, RATE)
        self._echo = EchoCanceller(rate_out) if cancel_echo else None
        self._clock = asyncio.create_task(self._keep_time())

    def fail(self, fault: str) -> None:
        if not self.closed.is_set():
            self.fault = fault
            self.close()

    @abstractmethod
    def _send(self, frame: Samples) -> None:
        """Pass 20 ms of speech to the far end, without blocking."""

    def _recall(self) -> None:
        """Make the far end drop the speech it has yet to play."""

    def _tick(self, playing: Samples | None) -> None:
        """Called every 20 ms with the frame of speech that is due now, if any."""
        if self._echo:
            self._echo.played(self._silence if playing is None else playing)

    def _receive(self, samples: Samples) -> None:
        """Take audio from the far end, in chunks of any size."""
        samples = self._resampler.push(samples)
        if self._echo:
            samples = self._echo.clean(samples)
        if len(samples):
            self.input.push(samples)

    async def _keep_time(self) -> None:
        try:
            async for _ in ticks():
                if self.closed.is_set():
                    break
                self.input.tick()
                self._tick(self.output.tick())
        finally:
            self.close()
            self.input.close()
            self.output.close()


class FarLine(PacedLine):
    """A line whose far end is another program, which has to be followed for as long as the call lasts."""

    @abstractmethod
    async def run(self) -> None:
        """Return once the line is closed and the far end has been let go."""
