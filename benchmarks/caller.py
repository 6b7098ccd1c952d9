"""A caller for the benchmarks: speaks at real speed, and notes when it hears something."""

import asyncio
import time
import uuid
from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import numpy as np

from sayso.speech.voice import Voice
from sayso.transports.audio import AUDIBLE, FRAME, Framer, Resampler, Samples, loudness, silence, ticks
from sayso.transports.audiosocket import AUDIO, CALL_ID, HANG_UP, HEADER, RATE


def telephone(samples: np.ndarray) -> list[Samples]:
    """Audio at 16 kHz, on the scale of 16 bits, as frames at 8 kHz."""
    narrow = Resampler(16000, RATE).push(samples.clip(-32768, 32767).astype(np.int16))
    return Framer(round(RATE * FRAME)).push(narrow)


def speak(voice: Voice, text: str) -> list[Samples]:
    """Ends with the last audible frame."""
    frames = telephone(voice.speak_for_whisper(text) * 20000)
    while loudness(frames[-1]) <= AUDIBLE:
        frames.pop()
    return frames


class Caller:
    def __init__(self) -> None:
        self.arrivals: list[tuple[float, bool]] = []  # when each frame came, and whether it was audible
        self.spoke_at = 0.0  # when the latest frame of speech was sent
        self.to_say: deque[Samples] = deque()
        self._room_tone: deque[Samples] = deque()

    def say(self, speech: Iterable[Samples], room_tone: Iterable[Samples] = ()) -> None:
        self.to_say.extend(speech)
        self._room_tone = deque(room_tone)

    def heard_after(self, moment: float) -> list[float]:
        return [at for at, audible in self.arrivals if audible and at > moment]

    def replied_at(self) -> list[float]:
        """When each audible frame has come since the caller finished speaking."""
        return [] if self.to_say else self.heard_after(self.spoke_at)

    def answer_is_over(self, quiet: float) -> bool:
        return any(time.monotonic() - at > quiet for at in self.replied_at()[-1:])

    def next_frame(self) -> Samples:
        if self.to_say:
            self.spoke_at = time.monotonic()
            return self.to_say.popleft()
        return self._room_tone.popleft() if self._room_tone else silence(RATE)

    def hear(self, frame: Samples) -> None:
        self.arrivals.append((time.monotonic(), loudness(frame) > AUDIBLE))


@asynccontextmanager
async def dial(port: int) -> AsyncIterator[Caller]:
    """An AudioSocket call to this machine."""
    caller = Caller()
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(HEADER.pack(CALL_ID, 16) + uuid.uuid4().bytes)

    async def talk() -> None:
        async for _ in ticks():
            frame = caller.next_frame()
            writer.write(HEADER.pack(AUDIO, frame.nbytes) + frame.tobytes())

    async def listen() -> None:
        while True:
            kind, size = HEADER.unpack(await reader.readexactly(HEADER.size))
            payload = await reader.readexactly(size)
            if kind == AUDIO:
                caller.hear(np.frombuffer(payload, "<i2"))

    tasks = [asyncio.create_task(talk()), asyncio.create_task(listen())]
    try:
        yield caller
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        writer.write(HEADER.pack(HANG_UP, 0))
        writer.close()
