"""Sample handling shared by every line: mono 16-bit audio, in frames of 20 ms."""

import asyncio
import time
from collections.abc import AsyncIterator

import av
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.int16]

RATE = 16000  # what the conversation hears
FRAME = 0.02  # seconds
AUDIBLE = 200  # RMS of a 16-bit frame
MAX_CATCH_UP = 0.1  # seconds
NOTHING: Samples = np.zeros(0, np.int16)


def loudness(samples: Samples) -> float:
    """Root mean square."""
    return float(np.sqrt(np.mean(np.square(samples, dtype=np.float32)))) if len(samples) else 0.0


def silence(rate: int, seconds: float = FRAME) -> Samples:
    return np.zeros(round(rate * seconds), np.int16)


async def ticks() -> AsyncIterator[None]:
    """Yield at once and then every 20 ms, without drift. A long stall is skipped, not made up in a burst."""
    due = time.monotonic()
    while True:
        yield
        now = time.monotonic()
        due = max(due + FRAME, now - MAX_CATCH_UP)
        await asyncio.sleep(due - now)


class Resampler:
    """A stream of mono audio at one rate, given back at another.

    FFmpeg's resampler holds back 2 ms going from 8 to 16 kHz. soxr's filters hold 30 to 120 ms, in bursts.
    """

    def __init__(self, source: int, target: int) -> None:
        self._source = source
        # Left to itself each stream starts a thread per core, and keeps them until garbage is collected.
        self._stream = av.AudioResampler("s16", "mono", target, threads=1) if source != target else None

    def push(self, samples: Samples) -> Samples:
        if self._stream is None or not len(samples):
            return samples
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[None], "s16", "mono")
        frame.sample_rate = self._source
        return join(self._stream.resample(frame))

    def finish(self) -> Samples:
        return join(self._stream.resample(None)) if self._stream else NOTHING


def join(frames: list[av.AudioFrame]) -> Samples:
    return np.concatenate([NOTHING, *(frame.to_ndarray()[0] for frame in frames)], dtype=np.int16)


class Framer:
    """Cuts audio that arrives in chunks of any size into frames of one size."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._rest = NOTHING

    def push(self, samples: Samples) -> list[Samples]:
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % self._size
        self._rest = samples[whole:]
        return list(samples[:whole].reshape(-1, self._size))

    def finish(self) -> list[Samples]:
        """What is left, padded with silence to a frame."""
        return self.push(np.zeros(-len(self._rest) % self._size, np.int16))
