"""Text to samples, with Piper."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from sayso.cores import THREADS, Work, cores
from sayso.english.sentence import BREATH
from sayso.models import damaged
from sayso.speech.spoken import speakable
from sayso.speech.vad import RATE, Audio

AUDIBLE = 0.004  # of full scale
LEAD_IN = 0.015  # seconds kept before the first audible sample
PAUSE = 0.18  # seconds after each sentence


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
            self._piper = PiperVoice(session=onnxruntime.InferenceSession(file, options, providers), config=config)
        except Exception as error:  # ONNX Runtime's errors share no base
            raise damaged(file, "a Piper voice") from error
        self.rate: int = config.sample_rate
        self.language: str = config.espeak_voice.split("-")[0]

    def speak(self, text: str) -> NDArray[np.int16]:
        """The text as a person would read it, from its first sound. Empty if there is nothing to say."""
        parts = [np.zeros(0, np.float32)]
        if words := speakable(text, self.language):
            goes_on = text.endswith(BREATH)
            pause = 0 if goes_on else PAUSE / 2 if text.endswith(",") else PAUSE
            with cores(Work.VOICE):
                chunks = list(self._piper.synthesize(words + "," * goes_on, self._style))
            for chunk in chunks:
                loud = np.flatnonzero(np.abs(chunk.audio_float_array) > AUDIBLE)
                if len(loud):
                    margin = round(LEAD_IN * self.rate)
                    parts.append(chunk.audio_float_array[max(0, loud[0] - margin) : loud[-1] + 4 * margin])
                    parts.append(np.zeros(round(pause * self.rate), np.float32))
        return (np.concatenate(parts) * 32767).astype(np.int16)

    def speak_for_whisper(self, text: str) -> Audio:
        """The same speech as input for a conversation: a stand-in for a caller."""
        return np.asarray(soxr.resample(self.speak(text).astype(np.float32) / 32768, self.rate, RATE))


@cache
def load_voice(file: Path) -> Voice:
    voice = Voice(file)
    voice.speak("Ready at 9:30, for $5.")  # the first run of each part is the slow one
    return voice
