"""Samples to text, with Whisper on a window no longer than it needs."""

import logging
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from sayso.cores import THREADS, Work, cores
from sayso.errors import SaysoError
from sayso.models import damaged
from sayso.speech.readings import Reading, is_noise
from sayso.speech.vad import FEWEST_CLEAR, RATE, WINDOW, Audio, Vad

SHORT, FULL = 10, 30  # seconds; the encoder's time grows with its window, and below ten it starts to loop
TAIL = 2  # seconds of silence that tell the decoder the speech is over
UNSURE = -0.35  # mean log probability under which the words are decoded again, with more care
BEAMS = 4
HINT_BIAS = 0.1  # how much likelier a reading must be to overrule the hint
MARGIN = 12  # windows of sound kept on either side of speech
MAX_GAIN = 500
MAX_PROMPT = 100  # tokens
STOPS, BRACKETS = (".", "?", "!"), (" [", " (", " *")
REPEATS = re.compile(r"(\w.*?)\W+\1\b", re.IGNORECASE)


class Whisper:
    """Blocking and thread-safe."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "tokenizer.json").exists():  # faster-whisper would fetch one on every start
            raise SaysoError(f"Cannot load {folder}: it has no tokenizer.json.")
        try:
            self._whisper = _on_best_device(folder)
        except Exception as error:  # the tokenizer raises bare exceptions
            raise damaged(folder, "a Whisper model") from error
        self._tokenizer = cache(self._make_tokenizer)

    def _make_tokenizer(self, language: str) -> Tokenizer:
        if language not in self._whisper.supported_languages:
            raise SaysoError(f"This Whisper does not know the language {language!r}. Give a code such as en or de.")
        return Tokenizer(self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", language)

    def transcribe_recording(self, samples: Audio, language: str = "en", vocabulary: str = "") -> str:
        """All the speech in a recording of any length and level."""
        peak = float(np.abs(samples).max(initial=0))
        samples = samples * min(MAX_GAIN, max(1, 0.5 / peak)) if peak else samples
        return " ".join(filter(None, (self.transcribe(part, language, vocabulary) for part in _speech_in(samples))))

    def transcribe(self, speech: Audio, language: str = "en", vocabulary: str = "") -> str:
        """Empty if the speech holds no words."""
        return self.read(speech, language, vocabulary).words

    def read(self, speech: Audio, language: str = "en", vocabulary: str = "") -> Reading:
        """Up to 30 seconds that a voice detector took for speech."""
        tokenizer = self._tokenizer(language)
        hint = [tokenizer.sot_prev, *tokenizer.encode(" " + vocabulary)[:MAX_PROMPT]] if vocabulary else []
        seconds = len(speech) / RATE
        for window in sorted({min(FULL, max(SHORT, int(seconds) + 1 + TAIL)), FULL}):
            padded = np.pad(speech[: window * RATE], (0, max(0, window * RATE - len(speech))))
            with cores(Work.HEARING):
                encoded = self._whisper.encode(self._whisper.feature_extractor(padded)[:, : window * 100])
                reading = self._best(partial(self._decode, encoded, tokenizer, seconds), hint)
            # On a short window the decoder can miss the end and start over.
            if not (reading.loops or REPEATS.match(reading.text)):
                break
        return reading

    def _best(self, decode: Callable[..., Reading], hint: list[int]) -> Reading:
        first = decode(hint)
        if first.score >= UNSURE and not first.loops:
            return first
        unhinted = decode([], suppress_tokens=[])  # the hint may have bent other words its way
        if is_noise(first, unhinted):
            return Reading("", unhinted.score)
        if re.findall(r"\w+", unhinted.text.lower()) == re.findall(r"\w+", first.text.lower()) and not first.loops:
            return first._replace(score=max(first.score, unhinted.score))
        careful = decode(hint, beam_size=BEAMS)._replace(closure=first.closure, opening=first.opening)
        unhinted = unhinted._replace(score=unhinted.score - HINT_BIAS)
        return max((first, careful, unhinted), key=lambda reading: (not reading.loops, reading.score))

    def _decode(self, encoded: Any, tokenizer: Tokenizer, seconds: float, hint: list[int], **options: Any) -> Reading:
        prompt = [*hint, *tokenizer.sot_sequence, tokenizer.no_timestamps]
        most = 12 + int(seconds * 7)  # nobody talks faster, so more is a loop
        length = min(448, 2 * max(most, len(prompt)))  # CTranslate2 writes up to half of this
        options = {"beam_size": 1, "max_length": length, "return_scores": True} | options
        greedy = options["beam_size"] == 1
        result = self._whisper.model.generate(encoded, [prompt], return_logits_vocab=greedy, **options)[0]
        tokens = result.sequences_ids[0]
        reading = Reading(tokenizer.decode(tokens).strip(), result.scores[0], len(tokens) >= most)
        if not (greedy and tokens):
            return reading
        first, last = _odds(result.logits[0][0]), _odds(result.logits[0][len(tokens) - 1])
        stops, brackets = ([tokenizer.encode(mark)[0] for mark in marks] for marks in (STOPS, BRACKETS))
        closure = last[stops].sum() if tokens[-1] in stops else 0
        return reading._replace(closure=closure, noisiness=first[brackets].sum(), opening=first[tokens[0]])


def _odds(logits: Any) -> Any:
    values = np.array(logits.to_device(ctranslate2.Device.cpu), np.float32).ravel()
    weights = np.exp(values - values.max())
    return weights / weights.sum()


def _on_best_device(folder: Path) -> WhisperModel:
    if ctranslate2.get_cuda_device_count():
        try:
            whisper = WhisperModel(str(folder), device="cuda", compute_type="auto")
            whisper.encode(whisper.feature_extractor(np.zeros(RATE, np.float32)))  # only this needs CUDA's libraries
            return whisper
        except RuntimeError as error:
            logging.getLogger(__name__).warning("Whisper will use the CPU, as the GPU cannot be used: %s", error)
    return WhisperModel(str(folder), device="cpu", compute_type="auto", cpu_threads=THREADS)


def _speech_in(samples: Audio) -> Iterator[Audio]:
    """The speech, less long silences, in parts that fit the full window and end in a pause where there is one."""
    judged = Vad().push(np.pad(samples, (MARGIN * WINDOW, WINDOW)))
    voiced = np.array([window.voiced for window in judged])
    near = np.flatnonzero(np.convolve(voiced, np.ones(2 * MARGIN + 1))[MARGIN:-MARGIN])
    longest = (FULL - TAIL) * RATE // WINDOW
    while len(near):
        end = len(near)
        if end > longest:
            quiet = np.convolve(~voiced[near[:longest]], np.ones(6), "same")[longest // 2 :]
            end = longest - int(np.argmax(quiet[::-1]))
        if sum(judged[at].clear for at in near[:end]) >= FEWEST_CLEAR:
            yield np.concatenate([judged[at].samples for at in near[:end]])
        near = near[end:]


@cache
def load_whisper(folder: Path) -> Whisper:
    return Whisper(folder)
