"""Audio files, and a line that is spoken into from memory."""

import asyncio
import time
import wave
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from sayso.errors import SaysoError
from sayso.transports.audio import AUDIBLE, FRAME, NOTHING, RATE, Framer, Samples, loudness, silence
from sayso.transports.paced import PacedLine

MAX_MINUTES = 10


def read_audio(path: str | Path) -> NDArray[np.float32]:
    """Any common audio format, as mono samples at 16 kHz."""
    try:
        samples = _decode(Path(path))
    except (av.FFmpegError, ValueError) as error:  # the latter if the format changes part-way
        raise SaysoError(f"Cannot read {path}: it is not audio in a known format, or it is damaged.") from error
    except OSError as error:
        raise SaysoError(f"Cannot read {path}: {error.strerror}.") from error
    if not len(samples):
        raise SaysoError(f"Cannot read {path}: it holds no audio.")
    samples = np.nan_to_num(samples, posinf=0, neginf=0)
    return samples / max(1, float(np.abs(samples).max()))


def _decode(path: Path) -> NDArray[np.float32]:
    # As floats: 16 bits would lose a very quiet recording, and clip one that goes over full scale.
    resampler = av.AudioResampler("flt", "mono", RATE, options={"rematrix_maxval": "1"})
    frames: list[av.AudioFrame] = []
    seconds = 0.0
    # FFmpeg gets an open file and no protocols, so neither a name nor a playlist can make it fetch anything.
    with path.open("rb") as file:
        if not file.peek(1):
            raise SaysoError(f"Cannot read {path}: the file is empty.")
        with av.open(file, "r", options={"protocol_whitelist": "none"}) as container:
            for frame in container.decode(audio=0) if container.streams.audio else ():
                seconds += frame.samples / frame.sample_rate
                if seconds > MAX_MINUTES * 60:
                    raise SaysoError(f"Cannot read {path}: it is longer than the limit of {MAX_MINUTES} minutes.")
                frames += resampler.resample(frame)
    frames += resampler.resample(None)
    return np.concatenate([np.zeros(0, np.float32), *(frame.to_ndarray()[0] for frame in frames)])


def write_wav(path: str | Path, samples: Samples, rate: int) -> None:
    try:
        with Path(path).open("wb") as file, wave.open(file, "wb") as wav:
            wav.setparams((1, 2, rate, len(samples), "NONE", ""))
            wav.writeframes(samples.astype("<i2").tobytes())
    except OSError as error:
        raise SaysoError(f"Cannot write {path}: {error.strerror}.") from error


@dataclass
class Answer:
    samples: Samples
    rate: int
    latency: float | None  # last audible frame in to first audible frame out; None if the agent stayed silent


class FileLine(PacedLine):
    """A caller who says what `play` is given, at real speed, and is silent otherwise. Needs a running loop."""

    remote = False

    def __init__(self, *, rate: int = 24000, caller: str | None = None) -> None:
        super().__init__(RATE, rate, caller=caller)
        self._rate = rate
        self._to_say: deque[Samples] = deque()
        self._spoke_at = time.monotonic()
        self._recorded: list[Samples] = []
        self.heard_at: list[float] = []  # when the agent has been audible, since `play` began

    async def play(self, samples: NDArray[np.float32]) -> None:
        """Say these 16 kHz samples. What the agent said before is forgotten."""
        self._recorded, self.heard_at = [], []
        framer = Framer(round(RATE * FRAME))
        self._to_say.extend(framer.push((np.clip(samples, -1, 1) * 32767).astype(np.int16)) + framer.finish())
        while self._to_say and not self.closed.is_set():
            await asyncio.sleep(FRAME)

    async def answer(self, timeout: float = 30.0, *, quiet: float = 1.5) -> Answer:
        """Wait up to `timeout` seconds for the agent to speak, then until it has been silent for `quiet` seconds."""
        give_up = time.monotonic() + timeout
        while not self.closed.is_set():
            replied = [at for at in self.heard_at[-1:] if at > self._spoke_at]
            if replied and self.output.busy:
                give_up = max(give_up, replied[0] + timeout)
            if time.monotonic() > (replied[0] + quiet if replied and not self.output.busy else give_up):
                break
            await asyncio.sleep(FRAME)
        latency = next((at - self._spoke_at for at in self.heard_at if at > self._spoke_at), None)
        answer = Answer(np.concatenate([NOTHING, *self._recorded]), self._rate, latency)
        self._recorded, self.heard_at = [], []
        return answer

    def _send(self, frame: Samples) -> None:
        self._recorded.append(frame)
        if loudness(frame) > AUDIBLE:
            self.heard_at.append(time.monotonic())

    def _tick(self, playing: Samples | None) -> None:
        frame = self._to_say.popleft() if self._to_say else silence(RATE)
        if loudness(frame) > AUDIBLE:
            self._spoke_at = time.monotonic()
        self._receive(frame)
