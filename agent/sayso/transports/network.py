"""What every line across a network shares: a far end that may be broken, too fast or gone."""

import asyncio
import socket
import time
from abc import abstractmethod
from collections.abc import Collection
from contextlib import suppress

import numpy as np

from sayso.transports.audio import Samples
from sayso.transports.paced import FarLine

SEND_BUFFER = 32 * 1024  # bytes; small, so that a peer which never reads shows up in seconds
LONGEST_FRAME = 1.0  # seconds of audio in one message
# A peer may send twice real time, after a burst that is enough to catch up from a network stall.
RATE_LIMIT, BURST = 2.0, 10.0
MESSAGE_COST, KEY_COST, TEXT_COST = 0.004, 0.2, 2.0  # counted as this many seconds of audio


class ProtocolError(Exception):
    """The far end broke the protocol. The message is logged, so it never quotes what was sent."""


class NetworkLine(FarLine):
    def __init__(
        self,
        transport: asyncio.WriteTransport,
        rate: int,
        *,
        ahead: float = 0.0,
        cancel_echo: bool = False,
        caller: str | None = None,
        transfer_to: Collection[str] = (),
    ) -> None:
        with suppress(OSError):  # already gone, which the first read will find
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        super().__init__(rate, rate, ahead=ahead, cancel_echo=cancel_echo, caller=caller, transfer_to=transfer_to)
        self._transport = transport
        self._rate = rate
        self._allowance, self._allowed_at = BURST, time.monotonic()

    async def run(self) -> None:
        """Read from the far end until either side closes the line, then end the connection."""
        reading = asyncio.create_task(self._read_all())
        try:
            await self.closed.wait()
        finally:
            self.close()
            reading.cancel()
            await asyncio.wait([reading])
            await self._disconnect()
        if not reading.cancelled():
            reading.result()

    @abstractmethod
    async def _read(self) -> None:
        """Wait for one message and act on it. Raises `ProtocolError`, or `EOFError` when there are no more."""

    @abstractmethod
    async def _disconnect(self) -> None: ...

    async def _read_all(self) -> None:
        try:
            while not self.closed.is_set():
                await self._read()
                self._spend(MESSAGE_COST)
                await asyncio.sleep(0)  # buffered messages would otherwise hold up every other call
        except ProtocolError as error:
            self.fail(str(error))
        except (EOFError, OSError):
            pass  # how a caller hangs up
        finally:
            self.close()

    def _receive_pcm(self, data: bytes) -> None:
        if len(data) % 2:
            raise ProtocolError("16-bit audio with an odd number of bytes")
        self._receive(np.frombuffer(data, "<i2"))

    def _receive(self, samples: Samples) -> None:
        if len(samples) > LONGEST_FRAME * self._rate:
            raise ProtocolError(f"more than {LONGEST_FRAME:g} s of audio in one message")
        self._spend(len(samples) / self._rate)
        super()._receive(samples)

    def press(self, key: str) -> None:
        self._spend(KEY_COST)
        super().press(key)

    def _spend(self, seconds: float) -> None:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._allowed_at) * RATE_LIMIT) - seconds
        self._allowed_at = now
        if self._allowance < 0:
            raise ProtocolError("sending much faster than real time")

    def _tick(self, playing: Samples | None) -> None:
        super()._tick(playing)
        if self._transport.get_write_buffer_size() > SEND_BUFFER + 4 * self._rate:  # some seconds of audio
            self.fail("not reading what it is sent")
            self._transport.abort()
