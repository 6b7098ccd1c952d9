"""Tells speech from other sound, with the Silero model that comes with livekit-agents.

The one in faster-whisper misses most speech that has been through a telephone's band-pass filter.
"""

from typing import NamedTuple

import numpy as np
from livekit.local_inference import VAD
from numpy.typing import NDArray

RATE = 16000
WINDOW = 512  # samples judged at a time
STARTS, GOES_ON = 0.5, 0.35  # the odds of speech at which it is taken to start, and to go on
CLEAR = 0.75
FEWEST_CLEAR = 3  # windows; even a clipped "two" on a telephone has them, and a tick or an engine does not
Audio = NDArray[np.float32]


class Window(NamedTuple):
    samples: Audio
    voiced: bool
    clear: bool


class Vad:
    """One stream of audio."""

    def __init__(self) -> None:
        self._model = VAD()
        self._rest = np.zeros(0, np.float32)
        self._speaking = False

    def push(self, samples: Audio) -> list[Window]:
        """The windows that these samples complete."""
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % WINDOW
        self._rest = samples[whole:]
        judged = []
        for window in samples[:whole].reshape(-1, WINDOW):
            odds = self._model.predict((window.clip(-1, 1) * 32767).astype(np.int16))
            self._speaking = odds >= (GOES_ON if self._speaking else STARTS)
            judged.append(Window(window, self._speaking, odds >= CLEAR))
        return judged
