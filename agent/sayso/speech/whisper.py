"""Samples to text, with Whisper on a window no longer than it needs."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from sayso.cores import THREADS, Work, cores
from sayso.errors import SaysoError
from sayso.speech.vad import RATE, WINDOW, Audio, Vad

SHORT, FULL = 10, 30  # seconds; the encoder's time grows with its window, and below ten it starts to loop
TAIL = 2  # seconds of silence that tell the decoder the speech is over
UNSURE = -0.7  # mean log probability under which the full window is tried
NONSENSE = -1.5
MARGIN = 12  # windows of sound kept on either side of speech
MAX_PROMPT = 100  # tokens
LABEL = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*\d]*\*|[♪♫]")


class Whisper:
    """Blocking and thread-safe."""

    def __init__(self, folder: Path) -> None:
        if not (folder / "tokenizer.json").exists():  # faster-whisper would fetch one on every start
            raise SaysoError(f"Cannot load {folder}: it has no tokenizer.json.")
        try:
            self._whisper = WhisperModel(str(folder), device="auto", compute_type="auto", cpu_threads=THREADS)
        except (RuntimeError, ValueError) as error:
            raise SaysoError(f"Cannot load {folder}: it is not a Whisper model, or it is damaged. {error}") from error
        self._tokenizer = cache(self._make_tokenizer)

    def _make_tokenizer(self, language: str) -> Tokenizer:
        if language not in self._whisper.supported_languages:
            raise SaysoError(f"This Whisper does not know the language {language!r}. Give a code such as en or de.")
        return Tokenizer(self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", language)

    def transcribe_recording(self, samples: Audio, language: str = "en", vocabulary: str = "") -> str:
        """All the speech in a recording of any length and level."""
        peak = float(np.abs(samples).max(initial=0))
        samples = samples * min(30, max(1, 0.5 / peak)) if peak else samples
        return " ".join(filter(None, (self.transcribe(part, language, vocabulary) for part in _speech_in(samples))))

    def transcribe(self, speech: Audio, language: str = "en", vocabulary: str = "") -> str:
        """Up to 30 seconds that a voice detector took for speech. Empty if they hold no words."""
        seconds = len(speech) / RATE
        window = min(FULL, max(SHORT, int(seconds) + 1 + TAIL))
        text, score = self._decode(speech, window, language, vocabulary)
        if score < UNSURE and window < FULL:
            text, score = self._decode(speech, FULL, language, vocabulary)
        text = " ".join(LABEL.sub(" ", text).split())
        return text if score > NONSENSE and re.search(r"\w", text) else ""

    def _decode(self, speech: Audio, window: int, language: str, vocabulary: str) -> tuple[str, float]:
        tokenizer = self._tokenizer(language)
        hint = [tokenizer.sot_prev, *tokenizer.encode(" " + vocabulary)[:MAX_PROMPT]] if vocabulary else []
        prompt = [*hint, *tokenizer.sot_sequence, tokenizer.no_timestamps]
        most = 12 + int(len(speech) / RATE * 7)  # nobody talks faster, so more is a loop
        padded = np.pad(speech[: window * RATE], (0, max(0, window * RATE - len(speech))))
        with cores(Work.HEARING):
            encoded = self._whisper.encode(self._whisper.feature_extractor(padded)[:, : window * 100])
            result = self._whisper.model.generate(
                encoded,
                [prompt],
                beam_size=1,
                max_length=min(448, 2 * max(most, len(prompt))),
                return_scores=True,
                return_no_speech_prob=True,
            )[0]
        tokens = result.sequences_ids[0]
        text = tokenizer.decode(tokens).strip()
        if result.no_speech_prob > 0.6 and result.scores[0] < -0.8:
            return "", 0
        loops = len(tokens) >= most or len(text) > 2.4 * len(zlib.compress(text.encode()))
        return text, NONSENSE if loops else result.scores[0]


def _speech_in(samples: Audio) -> Iterator[Audio]:
    """The speech, less long silences, in parts that fit the full window and end in a pause where there is one."""
    judged = Vad().push(np.pad(samples, (MARGIN * WINDOW, WINDOW)))
    voiced = np.array([speech for _, speech in judged])
    near = np.flatnonzero(np.convolve(voiced, np.ones(2 * MARGIN + 1))[MARGIN:-MARGIN])
    longest = (FULL - TAIL) * RATE // WINDOW
    while len(near):
        end = len(near)
        if end > longest:
            quiet = np.convolve(~voiced[near[:longest]], np.ones(6), "same")[longest // 2 :]
            end = longest - int(np.argmax(quiet[::-1]))
        yield np.concatenate([judged[at][0] for at in near[:end]])
        near = near[end:]


@cache
def load_whisper(folder: Path) -> Whisper:
    whisper = Whisper(folder)
    Vad()
    return whisper
