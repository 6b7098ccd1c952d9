"""Cuts a live stream into turns, by silence and by what was said."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

import numpy as np

from sayso.speech.readings import Reading
from sayso.speech.vad import FEWEST_CLEAR, RATE, WINDOW, Audio, Vad

logger = logging.getLogger(__name__)

TICK = WINDOW / RATE
LEAD_IN = round(0.4 / TICK)  # windows kept from before the speech
PAUSE = 3  # silent windows after which transcribing starts, in case the turn is over
RUN_UP = 4  # windows kept from before speech resumes
SOFT, SILENT = 0.04, 0.012  # of the loudest window
SETTLE = round(12 / TICK)  # past this length, a pause settles the words before it and their audio is dropped
LONGEST_PART = round(27 / TICK)
LONGEST_TURN = round(120 / TICK)


class Listener(Protocol):
    def speech_began(self) -> None: ...

    def speech_insists(self) -> None:
        """It has lasted too long to be a click."""

    def speech_resumed(self) -> None:
        """What `patience` was asked about was not the whole turn."""

    async def patience(self, text: str, closure: float, quiet_for: Callable[[], float]) -> None:
        """Return once a turn that ends with these words has been followed by enough silence."""

    def speech_ended(self, text: str, at: float) -> None:
        """The text is empty if it was only noise. `at` is when it ended, by `time.monotonic`."""


class Ear:
    def __init__(self, transcribe: Callable[[Audio], Reading], listener: Listener) -> None:
        self._transcribe = transcribe
        self._listener = listener
        self._vad = Vad()
        self._lead_in: deque[Audio] = deque(maxlen=LEAD_IN)
        self._ending: asyncio.Task[None] | None = None
        self._reading: asyncio.Future[Reading] | None = None  # the latest that has begun
        self._reset()

    def _reset(self) -> None:
        self._windows: list[Audio] = []
        self._settled: list[asyncio.Future[Reading]] = []
        self._length = self._clear = self._quiet = 0
        self._gap: deque[Audio] = deque(maxlen=2 * LEAD_IN)  # the pause under way
        self._loudest = 0.0
        self._insisted = False
        self._voiced_at = 0.0

    def push(self, samples: Audio) -> None:
        for window, voiced, clear in self._vad.push(samples):
            self._clear += clear
            if not self._length and voiced:
                self._windows = list(self._lead_in)
                self._listener.speech_began()
            self._lead_in.append(window)
            if self._length or voiced:
                faded = window.std() < SILENT * self._loudest  # the detector takes up to 0.15 s to notice
                self._hear(window, voiced and not faded and self._length < LONGEST_TURN)

    def close(self) -> None:
        if self._ending:
            self._ending.cancel()

    def _hear(self, window: Audio, voiced: bool) -> None:
        self._length += 1
        self._quiet = 0 if voiced else self._quiet + 1
        if self._quiet > PAUSE:
            self._gap.append(window)
        else:
            self._windows += [*self._shortened_gap(), window]
        if voiced:
            self._loudest = max(self._loudest, float(window.std()))
            self._voiced_at = time.monotonic()
            if self._ending:
                self._ending.cancel()
                self._ending = None
                self._listener.speech_resumed()
            if not self._insisted and self._clear >= FEWEST_CLEAR:
                self._insisted = True
                self._listener.speech_insists()
        if len(self._windows) >= (SETTLE if self._quiet == PAUSE else LONGEST_PART):
            self._settled.append(self._read(self._windows))
            self._windows = []
        if self._quiet == PAUSE:
            self._ending = asyncio.create_task(self._end())

    def _shortened_gap(self) -> list[Audio]:
        """Whisper takes a long pause for the end of a sentence. What is not quite silent may be a soft word."""
        gap = list(self._gap)
        self._gap.clear()
        return [window for window in gap[:-RUN_UP] if window.std() > SOFT * self._loudest] + gap[-RUN_UP:]

    def _read(self, windows: list[Audio]) -> asyncio.Future[Reading]:
        return asyncio.ensure_future(self._read_in_turn(np.concatenate(windows)))

    async def _read_in_turn(self, speech: Audio) -> Reading:
        """A thread cannot be called off, so a reading waits here, where it can, until the last one is done."""
        while self._reading and not self._reading.done():
            await asyncio.wait([self._reading])
        self._reading = asyncio.ensure_future(asyncio.to_thread(self._transcribe, speech))
        return await asyncio.shield(self._reading)

    async def _end(self) -> None:
        parts = [asyncio.shield(part) for part in self._settled]
        text = ""
        try:
            last = [self._read(self._windows)] if len(self._windows) > PAUSE and self._clear >= FEWEST_CLEAR else []
            readings = [reading for reading in await asyncio.gather(*parts, *last) if reading.words]
            text, closure = " ".join(reading.words for reading in readings), readings[-1].closure if readings else 1
            await self._listener.patience(text, closure, lambda: time.monotonic() - self._voiced_at)
        except Exception:
            logger.exception("Could not take in a turn")
        at, self._ending = self._voiced_at, None
        self._reset()
        self._listener.speech_ended(text, at)
