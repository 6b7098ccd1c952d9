"""Asterisk's AudioSocket: plain TCP, each message a type, a length and a payload."""

import asyncio
import logging
import struct
import time
import uuid

import numpy as np

from sayso.transports.audio import FRAME, Samples, ticks
from sayso.transports.network import NetworkLine, ProtocolError

logger = logging.getLogger(__name__)

RATE = 8000
HANG_UP, CALL_ID, KEY, AUDIO, ERROR = 0x00, 0x01, 0x03, 0x10, 0xFF
WIDEBAND = range(0x11, 0x19)
HEADER = struct.Struct(">BH")
JITTER_BUFFER = 0.3  # seconds allowed for the phone to play the last frame; the protocol has no way to ask
FRAMES_TIMED = 50
CODEC_FIX = "force 8 kHz linear audio by ending the dial string with /c(slin)"


async def read_call_id(reader: asyncio.StreamReader) -> uuid.UUID:
    """The message that opens every call."""
    if HEADER.unpack(await reader.readexactly(HEADER.size)) != (CALL_ID, 16):
        raise ProtocolError("the first message is not a call id")
    return uuid.UUID(bytes=await reader.readexactly(16))


async def play_busy(writer: asyncio.StreamWriter) -> None:
    """The protocol cannot say busy, so the caller gets two beeps of a busy tone and is hung up on."""
    beep = 6000 * np.sin(2 * np.pi * 425 / RATE * np.arange(round(0.4 * RATE)))
    clock = ticks()
    for frame in np.concatenate([beep, 0 * beep, beep]).reshape(-1, round(RATE * FRAME)):
        await anext(clock)
        _write(writer, AUDIO, frame.astype("<i2").tobytes())
    _write(writer, HANG_UP)


def _write(writer: asyncio.StreamWriter, kind: int, payload: bytes = b"") -> None:
    if not writer.is_closing():
        writer.write(HEADER.pack(kind, len(payload)) + payload)


class AudioSocketLine(NetworkLine):
    """Asterisk forwards each frame as it arrives and may wait for ours first, so one goes out on every tick."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        super().__init__(writer.transport, RATE, cancel_echo=True)
        self._reader, self._writer = reader, writer
        self._arrivals: list[float] = []

    async def _read(self) -> None:
        kind, size = HEADER.unpack(await self._reader.readexactly(HEADER.size))
        if kind in WIDEBAND:
            raise ProtocolError(f"audio above 8 kHz; {CODEC_FIX}")
        if kind not in (HANG_UP, CALL_ID, KEY, AUDIO, ERROR):
            raise ProtocolError(f"unknown message type {kind:#04x}")
        payload = await self._reader.readexactly(size)
        if kind == AUDIO:
            self._check_codec(size)
            self._receive_pcm(payload)
        elif kind == KEY:
            self.press(payload.decode("latin-1"))
        elif kind == ERROR:
            raise ProtocolError("Asterisk reported an error")
        elif kind == HANG_UP:
            self.close()

    def _check_codec(self, size: int) -> None:
        """Asterisk labels any codec as linear audio, and only the byte rate gives it away."""
        if len(self._arrivals) > FRAMES_TIMED or size == self._silence.nbytes:
            return
        self._arrivals.append(time.monotonic())
        if len(self._arrivals) > FRAMES_TIMED:
            rate = size * FRAMES_TIMED / max(self._arrivals[-1] - self._arrivals[0], FRAME)
            if not 0.7 < rate / (2 * RATE) < 1.5:
                logger.warning("AudioSocket audio is arriving at %d bytes a second, not 16000: %s", rate, CODEC_FIX)

    def _send(self, frame: Samples) -> None:
        _write(self._writer, AUDIO, frame.astype("<i2").tobytes())

    def _tick(self, playing: Samples | None) -> None:
        if playing is None:
            self._send(self._silence)
        super()._tick(playing)

    async def _played_out(self) -> None:
        await asyncio.sleep(JITTER_BUFFER)

    async def _disconnect(self) -> None:
        _write(self._writer, HANG_UP)
        self._writer.close()
