"""A scripted caller whose conversation can be listened to."""

from collections import deque
from contextlib import suppress
from typing import Any

import numpy as np

from sayso.errors import SaysoError
from sayso.transports.audio import NOTHING, RATE, Resampler, Samples, loudness
from sayso.transports.devices import open_stream
from sayso.transports.file import FileLine

__all__ = ["RATE", "OverheardLine"]


class OverheardLine(FileLine):
    """Keeps both sides mixed, and plays them if asked to and if there is a speaker."""

    def __init__(self, aloud: bool) -> None:
        self.level = 0.0
        self._mix: list[Samples] = []
        self._playing: Samples | None = None
        self._to_play: deque[int] = deque()
        self._speaker: Any = None
        if aloud:
            with suppress(SaysoError):
                self._speaker = open_stream("output", None, self._fill)
                self._to_speaker = Resampler(RATE, int(self._speaker.samplerate))
                self._speaker.start()
        self.aloud = self._speaker is not None
        super().__init__(rate=RATE)

    @property
    def recording(self) -> Samples:
        return np.concatenate([NOTHING, *self._mix])

    def close(self) -> None:
        super().close()
        if self._speaker:
            self._speaker.close()
            self._speaker = None

    def _tick(self, playing: Samples | None) -> None:
        self._playing = playing
        super()._tick(playing)

    def _receive(self, samples: Samples) -> None:
        super()._receive(samples)
        self.level = loudness(samples)
        self._mix.append(
            samples if self._playing is None else samples // 2 + self._playing // 2 if self.level else self._playing
        )
        if self._speaker:
            self._to_play.extend(self._to_speaker.push(self._mix[-1]).tolist())

    def _fill(self, out: Samples, count: int, *_: object) -> None:
        ready = len(self._to_play) >= count
        out[:] = np.array([self._to_play.popleft() for _ in range(count)])[:, None] if ready else 0
