"""Made-up audio, and small waits, for the tests of lines and of the service."""

import asyncio

import numpy as np
from livekit import rtc
from rapidfuzz import fuzz, utils


def tone(seconds, rate, pitch=440):
    return (8000 * np.sin(2 * np.pi * pitch * np.arange(round(seconds * rate)) / rate)).astype(np.int16)


def babble(seconds, rate, seed):
    """Noise in syllables: like speech to an echo canceller, and different for each seed."""
    random = np.random.default_rng(seed)
    size = round(seconds * rate)
    noise = np.convolve(random.normal(size=size), np.hanning(rate // 2000 + 2), "same")
    syllables = np.abs(np.sin(np.pi * random.uniform(3, 5) * np.arange(size) / rate))
    return (3000 * noise / noise.std() * syllables).astype(np.int16)


def pitch(samples, rate):
    return round(np.argmax(abs(np.fft.rfft(samples))) * rate / len(samples))


def rms(samples):
    return float(np.sqrt(np.mean(np.square(samples, dtype=float)))) if len(samples) else 0.0


def audible(samples, rate):
    """The 20 ms frames that hold sound, joined."""
    size = rate // 50
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    return frames[[rms(frame) > 200 for frame in frames]].ravel()


def sounds_like(transcript, words):
    """The agent's voice differs on every run, and Whisper mishears a word of it now and then."""
    return fuzz.ratio(transcript, words, processor=utils.default_process) > 65


async def utter(output, samples, rate, pieces=1):
    """Give a line one whole utterance, faster than real time, as a voice does."""
    cuts = np.sort(np.random.default_rng(0).choice(np.arange(1, len(samples)), pieces - 1, replace=False))
    for piece in np.split(samples, cuts):
        await output.capture_frame(rtc.AudioFrame(piece.tobytes(), rate, 1, len(piece)))
    output.flush()


async def until(condition, timeout=15):
    async with asyncio.timeout(timeout):
        while not (result := condition()):
            await asyncio.sleep(0.01)
    return result
