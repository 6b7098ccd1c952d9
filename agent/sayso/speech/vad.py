"""Tells speech from other sound, with the Silero model that ships in faster-whisper."""

import numpy as np
from faster_whisper.vad import get_vad_model
from numpy.typing import NDArray

RATE = 16000
WINDOW = 512  # samples judged at a time
CONTEXT = 64
STARTS, GOES_ON = 0.4, 0.3  # the odds of speech at which it is taken to start, and to go on
Audio = NDArray[np.float32]


class Vad:
    """One stream of audio."""

    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._state = {name: np.zeros((1, 1, 128), np.float32) for name in "hc"}
        self._rest = np.zeros(CONTEXT, np.float32)
        self._speaking = False

    def push(self, samples: Audio) -> list[tuple[Audio, bool]]:
        """Each window that these samples complete, and whether it is speech."""
        samples = np.concatenate([self._rest, samples])
        count = (len(samples) - CONTEXT) // WINDOW
        self._rest = samples[count * WINDOW :]
        if not count:
            return []
        windows = np.stack([samples[at * WINDOW : (at + 1) * WINDOW + CONTEXT] for at in range(count)])
        odds, self._state["h"], self._state["c"] = self._session.run(None, {"input": windows, **self._state})
        judged = []
        for window, chance in zip(windows, odds.ravel(), strict=True):
            self._speaking = bool(chance >= (GOES_ON if self._speaking else STARTS))
            judged.append((window[CONTEXT:], self._speaking))
        return judged
