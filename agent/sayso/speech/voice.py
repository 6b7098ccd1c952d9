"""Text to samples, with Piper."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from sayso.cores import THREADS, Work, cores
from sayso.models import damaged, voice_halves
from sayso.speech.spoken import speakable
from sayso.speech.vad import RATE, Audio

AUDIBLE = 0.004  # of full scale
LEAD_IN = 0.015  # seconds kept before the first audible sample
PAUSE = 0.18  # seconds after each sentence
FIRST_PART = 36  # frames of 256 samples; each later part is twice the last, which plays while it is made
CONTEXT = 16  # frames on either side that shape a frame's sound
Samples = NDArray[np.int16]


class Voice:
    """Blocking and thread-safe. A `steady` voice has no random variation, so a text always sounds the same."""

    def __init__(self, file: Path, *, steady: bool = False) -> None:
        noise = 0.0 if steady else None
        # Scaling each piece to full volume would make the loudness jump from one clause to the next.
        self._style = SynthesisConfig(normalize_audio=False, noise_scale=noise, noise_w_scale=noise)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        options.add_session_config_entry("session.force_spinning_stop", "1")  # leave the cores free between runs
        options.enable_cpu_mem_arena = False  # it would keep the memory of the longest sentence for good
        providers = [name for name in onnxruntime.get_available_providers() if name.startswith(("CUDA", "CPU"))]
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
            halves = voice_halves(file)
        except (ValueError, LookupError, TypeError, OSError) as error:
            raise damaged(file, "a Piper voice") from error
        try:
            encoder, self._decoder = (
                onnxruntime.InferenceSession(halves / name, options, providers)
                for name in ("encoder.onnx", "decoder.onnx")
            )
        except Exception as error:  # ONNX Runtime's errors share no base
            raise damaged(halves, "a Piper voice") from error
        self._piper = PiperVoice(session=encoder, config=config)  # so what it calls audio is the decoder's input
        self.rate: int = config.sample_rate
        self.language: str = config.espeak_voice.split("-")[0]

    def speak(self, text: str) -> Samples:
        """The text as a person would read it, from its first sound. Empty if there is nothing to say."""
        parts = [np.zeros(0, np.int16)]
        self.stream(text, parts.append)
        return np.concatenate(parts)

    def stream(self, text: str, play: Callable[[Samples], object]) -> None:
        """The same in parts, each as soon as it is made. It keeps the cores to the end, so that no gap opens."""
        if words := speakable(text, self.language):
            pause = PAUSE / 2 if text.endswith(",") else PAUSE
            with cores(Work.VOICE):
                for sentence in filter(None, self._piper.phonemize(words)):
                    for part in self._trimmed(self._sound(sentence), pause):
                        play((part * 32767).astype(np.int16))

    def _sound(self, phonemes: list[str]) -> Iterator[Audio]:
        plan = np.asarray(self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids(phonemes), self._style))[None]
        names = [one.name for one in self._decoder.get_inputs()]
        speaker = np.array([self._piper.config.default_speaker_id], np.int64)  # only a voice with several takes one
        start, size = 0, FIRST_PART
        while start < plan.shape[2]:
            before = min(start, CONTEXT)
            frames = plan[:, :, start - before : start + size + CONTEXT]
            sound = self._decoder.run(None, dict(zip(names, (frames, speaker), strict=False)))[0]
            yield sound.reshape(frames.shape[2], -1)[before : before + size].ravel()
            start, size = start + size, 2 * size

    def _trimmed(self, parts: Iterator[Audio], pause: float) -> Iterator[Audio]:
        """A sentence with no silence before it, and with that pause after it."""
        margin, held, begun = round(LEAD_IN * self.rate), np.zeros(0, np.float32), False
        for part in parts:
            held = np.concatenate([held, part])
            if len(loud := np.flatnonzero(np.abs(held) > AUDIBLE)):
                yield held[0 if begun else max(0, loud[0] - margin) : loud[-1] + 1]
                held, begun = held[loud[-1] + 1 :], True
        if begun:
            yield np.pad(held[: 4 * margin], (0, round(pause * self.rate)))

    def speak_for_whisper(self, text: str) -> Audio:
        """The same speech as input for a conversation: a stand-in for a caller."""
        return np.asarray(soxr.resample(self.speak(text).astype(np.float32) / 32768, self.rate, RATE))


@cache
def load_voice(file: Path) -> Voice:
    voice = Voice(file)
    voice.speak("Ready at 9:30, for $5.")  # the first run of each part is the slow one
    return voice
