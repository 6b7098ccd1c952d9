"""Keeps the agent from hearing itself through a speaker."""

import numpy as np
from livekit import rtc

from sayso.transports.audio import RATE, Framer, Resampler, Samples

BLOCK = RATE // 100  # WebRTC takes exactly 10 ms


class EchoCanceller:
    def __init__(self, played_rate: int) -> None:
        self._webrtc = rtc.AudioProcessingModule(echo_cancellation=True)
        self._resampler = Resampler(played_rate, RATE)
        self._played = Framer(BLOCK)
        self._heard = Framer(BLOCK)

    def played(self, samples: Samples) -> None:
        for block in self._played.push(self._resampler.push(samples)):
            self._webrtc.process_reverse_stream(_frame(block))

    def clean(self, samples: Samples) -> Samples:
        frames = [_frame(block) for block in self._heard.push(samples)]
        for frame in frames:
            self._webrtc.process_stream(frame)
        return np.frombuffer(b"".join(frame.data for frame in frames), np.int16)


def _frame(block: Samples) -> rtc.AudioFrame:
    return rtc.AudioFrame(bytearray(block.tobytes()), RATE, 1, BLOCK)
