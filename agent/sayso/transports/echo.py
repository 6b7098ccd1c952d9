"""Keeps the agent from hearing itself through a speaker, and leaves the caller alone when it cannot.

WebRTC's canceller removes echo well, but where there is none it silences whoever talks over the agent.
So it runs whenever the agent speaks, and its output is used only while the microphone is seen to hold what was played.
"""

import numpy as np
from livekit import rtc
from numpy.typing import NDArray

from sayso.transports.audio import AUDIBLE, RATE, Framer, Resampler, Samples, loudness

BLOCK = RATE // 100  # WebRTC takes exactly 10 ms; the counts below are in these blocks
PLAYED, HEARD = 16384, 4800  # samples compared: the last second played, the last 0.3 s heard
RESTS = 3 * PLAYED  # samples of silence after which the canceller takes no CPU time
MAX_SKEW = 50
COMPARE_EVERY = 4
MATCH = 8.0  # two unrelated voices reached 6 in trials; an echo typically gives 15 to 30
MOMENT, SLACK = 960, 640  # samples
COPY = 0.8  # the share of its energy that a sound has in common with its source, if it is nothing but an echo
FAINT = 50  # RMS below which an echo would do no harm
# Suspicion of an echo rises with each match, and falls by one with each block of sound and slowly in quiet.
AT_FIRST, PER_MATCH, AT_MOST, IN_QUIET = 25, 40, 300, 0.1


class EchoCanceller:
    def __init__(self, played_rate: int) -> None:
        self._webrtc = rtc.AudioProcessingModule(echo_cancellation=True)
        self._resampler = Resampler(played_rate, RATE)
        self._played_blocks, self._heard_blocks = Framer(BLOCK), Framer(BLOCK)
        self._played, self._heard = np.zeros(PLAYED, np.float32), np.zeros(HEARD, np.float32)
        self._since_speech = PLAYED  # samples played since the last audible one
        self._suspicion: float = AT_FIRST
        self._loud_blocks = 0
        self._skew = 0
        self._offset = 0  # where in what was played the heard samples begin

    def played(self, samples: Samples) -> None:
        """Take what the speaker plays now, silence included."""
        for block in self._played_blocks.push(self._resampler.push(samples)):
            self._since_speech = 0 if loudness(block) > AUDIBLE else self._since_speech + BLOCK
            if self._since_speech > RESTS:
                self._skew += 1
                continue
            self._wake()
            self._webrtc.process_reverse_stream(_frame(block))
            _slide(self._played, block)

    def _wake(self) -> None:
        """WebRTC counts blocks to know the echo's delay, so both streams must have skipped equally many."""
        process = self._webrtc.process_reverse_stream if self._skew > 0 else self._webrtc.process_stream
        for _ in range(min(abs(self._skew), MAX_SKEW)):
            process(_frame(np.zeros(BLOCK, np.int16)))
        self._skew = 0

    def clean(self, samples: Samples) -> Samples:
        """Take 16 kHz audio from the microphone and give it back without the echo."""
        return np.concatenate([samples[:0], *map(self._clean_block, self._heard_blocks.push(samples))])

    def _clean_block(self, block: Samples) -> Samples:
        if self._since_speech > RESTS:
            self._skew -= 1
            return block
        cancelled = _frame(block)
        self._webrtc.process_stream(cancelled)
        _slide(self._heard, block)
        if self._since_speech >= PLAYED:
            return block
        level = loudness(block)
        if level > AUDIBLE:
            self._suspicion = max(0, self._suspicion - 1)
        elif self._since_speech == 0:
            self._suspicion = max(0, self._suspicion - IN_QUIET)
        if level > FAINT:
            self._loud_blocks += 1
            if self._loud_blocks % COMPARE_EVERY == 0:
                likeness, offset = _likeness(self._played, self._heard)
                if likeness > MATCH:
                    self._suspicion, self._offset = min(AT_MOST, self._suspicion + PER_MATCH), offset
            # WebRTC lets some through while it adapts, as after a network's delay has changed.
            if self._suspicion > AT_FIRST and _only_echo(self._played, self._heard, self._offset):
                return np.zeros_like(block)
        return np.frombuffer(cancelled.data, np.int16) if self._suspicion > 0 else block


def _frame(block: Samples) -> rtc.AudioFrame:
    return rtc.AudioFrame(bytearray(block.tobytes()), RATE, 1, BLOCK)


def _slide(window: NDArray[np.float32], block: Samples) -> None:
    window[:-BLOCK] = window[BLOCK:]
    window[-BLOCK:] = block


def _likeness(played: NDArray[np.float32], heard: NDArray[np.float32]) -> tuple[float, int]:
    """The peak of the phase-only cross-correlation (GCC-PHAT) over the telephone band, in standard deviations.

    With it comes its place in `played`.
    """
    cross = np.fft.rfft(_fade(played)) * np.fft.rfft(_fade(heard), PLAYED).conj()
    band = cross[: 3400 * PLAYED // RATE]
    correlation = np.abs(np.fft.irfft(band / (np.abs(band) + 1e-9), PLAYED // 2))
    peak = int(correlation.argmax())
    # Judged against nearby delays only: sounds that have just begun have no correlation at all at the others.
    nearby = correlation.take(np.arange(peak - 200, peak + 200), mode="wrap")
    return float(correlation[peak] / (1.48 * np.median(nearby) + 1e-9)), 2 * peak


def _only_echo(played: NDArray[np.float32], heard: NDArray[np.float32], offset: int) -> bool:
    """Whether the last moment heard is a copy of what was played, within two frames of that offset."""
    end = offset + HEARD
    around, moment = played[max(0, end - MOMENT - SLACK) : end + SLACK], heard[-MOMENT:]
    if len(around) < MOMENT:
        return False
    sums = np.cumsum(np.square(np.pad(around, (1, 0)), dtype=np.float64))
    energies = (sums[MOMENT:] - sums[:-MOMENT]) * float(moment @ moment)
    return bool(np.any(np.square(np.correlate(around, moment), dtype=np.float64) > COPY * energies + 1))


def _fade(samples: NDArray[np.float32]) -> NDArray[np.float32]:
    """Two abrupt ends would correlate with each other."""
    rising = np.minimum(np.arange(len(samples), dtype=np.float32) / BLOCK, 1)
    faded: NDArray[np.float32] = samples * rising * rising[::-1]
    return faded
