"""The questions of a row as telephone audio."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from caller import speak, telephone
from faster_whisper.vad import VadOptions, get_speech_timestamps
from rigs import caller_voice

from peers.expected import Expected
from peers.questions import WRITTEN
from sayso.cli.demo import CALLER
from sayso.evaluation import read_suite
from sayso.models import cache_dir
from sayso.transports.audio import AUDIBLE, FRAME, RATE, Samples, loudness
from sayso.transports.file import read_audio

LEAD_IN = 15  # frames of a recording kept before its speech
ABOVE_FLOOR = 3  # how many times louder than a recording's noise floor a frame of speech is


@dataclass(frozen=True)
class Question:
    row: str
    name: str  # its words, or its id in a suite
    expect: list[Expected]
    speech: list[Samples]  # ends with the last audible frame
    after: list[Samples]  # the room tone that follows in a recording


def written(row: str, chosen: slice) -> list[Question]:
    return [spoken(row, text, expect) for text, expect in list(WRITTEN[row].items())[chosen]]


def spoken(row: str, text: str, expect: list[Expected]) -> Question:
    """Kept on disk, so that separate runs play the same samples and spend no time making them."""
    file = cache_dir() / "questions" / f"{hashlib.sha256(f'{CALLER} {text}'.encode()).hexdigest()[:32]}.npy"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        np.save(file, speak(caller_voice(), text))
    return Question(row, text, expect, list(np.load(file)), [])


def recorded(row: str, suite: Path, chosen: slice) -> list[Question]:
    cases = [case for case in read_suite(suite) if len(case.steps) == 1 and case.steps[0].audio][chosen]
    return [Question(row, str(case.id), case.steps[0].expect, *_split(case.steps[0].audio)) for case in cases]


def _split(file: Path) -> tuple[list[Samples], list[Samples]]:
    """A VAD rules out clicks and noise, and loudness then finds the very frame where the speech ends."""
    samples = read_audio(file)
    spans = get_speech_timestamps(samples, VadOptions(min_speech_duration_ms=150, speech_pad_ms=100))
    if not spans:
        raise SystemExit(f"{file} holds no speech.")
    start, end = (round(at / RATE / FRAME) for at in (spans[0]["start"], spans[-1]["end"]))
    frames = telephone(samples * 32767)
    levels = np.array([loudness(frame) for frame in frames])
    audible = max(ABOVE_FLOOR * np.percentile(levels, 20), min(AUDIBLE, levels[start:end].max() / 10))
    end = max((at + 1 for at in np.flatnonzero(levels[:end] > audible)), default=end)
    return frames[max(0, start - LEAD_IN) : end], frames[end:]
