"""Makes a clean recording sound as it would down a telephone or in a noisy place."""

import zlib
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from sayso.errors import SaysoError
from sayso.transports import mulaw
from sayso.transports.audio import RATE
from sayso.transports.file import read_audio

Audio = NDArray[np.float32]
PHONE_RATE, PHONE_BAND = 8000, (300, 3400)
AUDIO_FILES = (".wav", ".flac", ".mp3", ".m4a", ".ogg", ".opus")


class Channel:
    def __init__(self, telephone: bool = False, snr: float | None = None, noise: str | Path | None = None) -> None:
        self._telephone, self._snr = telephone, snr
        self._noises = [Path(noise)] if noise else []
        if noise and Path(noise).is_dir():
            self._noises = sorted(file for file in Path(noise).iterdir() if file.suffix.lower() in AUDIO_FILES)
            if not self._noises:
                raise SaysoError(f"{noise} holds no audio files.")

    def carry(self, file: Path) -> Audio:
        return self.degrade(read_audio(file), file.name)

    def degrade(self, samples: Audio, name: str) -> Audio:
        """The same name always gets the same noise."""
        if self._snr is not None:
            noise = self._noise(len(samples), np.random.default_rng(zlib.crc32(name.encode(errors="replace"))))
            samples = samples + noise * (_level(samples) / _level(noise) / 10 ** (self._snr / 20))
            samples /= max(1, np.abs(samples).max())
        if self._telephone:
            spectrum, pitch = np.fft.rfft(samples), np.fft.rfftfreq(len(samples), 1 / RATE)
            band = np.fft.irfft(spectrum * ((pitch >= PHONE_BAND[0]) & (pitch <= PHONE_BAND[1])), len(samples))
            narrow = (soxr.resample(band, RATE, PHONE_RATE).clip(-1, 1) * 32767).astype(np.int16)
            samples = soxr.resample(mulaw.decode(mulaw.encode(narrow)) / 32768, PHONE_RATE, RATE)
        return samples.astype(np.float32)

    def _noise(self, length: int, random: np.random.Generator) -> Audio:
        if self._noises:
            return np.resize(read_audio(self._noises[random.integers(len(self._noises))]), length)
        white = np.fft.rfft(random.standard_normal(length))
        return np.fft.irfft(white / np.sqrt(np.fft.rfftfreq(length, 1 / RATE).clip(50)), length).astype(np.float32)


def _level(samples: Audio) -> float:
    """Root mean square while the sound is on, so that silence around it does not count."""
    power = np.square(np.pad(samples, (0, -len(samples) % 320))).reshape(-1, 320).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean())) or 1e-9
