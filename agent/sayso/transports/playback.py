"""The agent's voice on its way out: queued, paused, cleared, and played one frame per tick."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

import numpy as np
from livekit import rtc
from livekit.agents.voice import io

from sayso.transports.audio import FRAME, Framer, Resampler, Samples


@dataclass
class _Segment:
    """One utterance, from its first frame to its flush."""

    resampler: Resampler
    framer: Framer
    frames: deque[Samples] = field(default_factory=deque)
    duration: float = 0.0
    played: int = 0  # frames
    sent: int = 0  # how many of `frames` the far end already holds
    whole: bool = False
    cleared: bool = False

    def add(self, samples: Samples) -> None:
        self.frames.extend(self.framer.push(samples))


class Playback(io.AudioOutput):
    """Calls `send` with each frame up to `ahead` seconds before it is due, and `recall` to take those back.

    The position it reports counts frames that were due, never frames that were only sent.
    """

    def __init__(self, rate: int, ahead: float, send: Callable[[Samples], None], recall: Callable[[], None]) -> None:
        super().__init__(label="Sayso", capabilities=io.AudioOutputCapabilities(pause=True))
        self._rate = rate
        self._window = 1 + round(ahead / FRAME)
        self._send = send
        self._recall = recall
        self._segments: deque[_Segment] = deque()
        self._filling: _Segment | None = None
        self._paused = False
        self._closed = False

    @property
    def busy(self) -> bool:
        return bool(self._segments)

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        await super().capture_frame(frame)
        if self._filling is None:
            self._filling = _Segment(Resampler(frame.sample_rate, self._rate), Framer(round(self._rate * FRAME)))
            self._segments.append(self._filling)
        if not (self._filling.cleared or self._closed):
            self._filling.duration += frame.duration
            self._filling.add(self._filling.resampler.push(np.frombuffer(frame.data, np.int16)))

    def flush(self) -> None:
        super().flush()
        segment, self._filling = self._filling, None
        if segment is None:
            return
        segment.whole = True
        if segment.cleared or self._closed:
            self.clear_buffer()
        else:
            segment.add(segment.resampler.finish())
            segment.frames.extend(segment.framer.finish())

    def clear_buffer(self) -> None:
        if self._segments and not self._paused:
            self._recall()
        for segment in self._segments:
            segment.cleared = True
            segment.frames.clear()
        # Not at once: the wrappers above have yet to see the flush that may have led here.
        asyncio.get_running_loop().call_soon(self._report_finished)

    def pause(self) -> None:
        if self._segments and not self._paused:
            self._recall()
            self._segments[0].sent = 0
        self._paused = True

    def resume(self) -> None:
        self._paused = False

    def close(self) -> None:
        """Nobody is listening any more: end all speech, now and later, so that nothing waits for it."""
        self._closed = True
        self.clear_buffer()

    def tick(self) -> Samples | None:
        """Move on by one frame, and return the frame that plays now, if any."""
        self._report_finished()
        if self._paused or not self._segments or not self._segments[0].frames:
            return None
        segment = self._segments[0]
        for frame in list(islice(segment.frames, segment.sent, self._window)):
            self._send(frame)
            segment.sent += 1
        if not segment.frames:  # sending found the line dead
            return None
        playing = segment.frames.popleft()
        segment.sent -= 1
        segment.played += 1
        if segment.played == 1:
            self.on_playback_started(created_at=time.time())
        return playing

    def _report_finished(self) -> None:
        while self._segments and not self._segments[0].frames:
            if not (self._segments[0].whole or self._segments[0].cleared):
                return
            segment = self._segments.popleft()
            position = min(segment.played * FRAME, segment.duration)
            self.on_playback_finished(playback_position=position, interrupted=segment.cleared)
