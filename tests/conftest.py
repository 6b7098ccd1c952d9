import os
import signal
from functools import cache

import numpy as np
import pytest
import soxr

from sayso.models import DEFAULTS, stt_path, voice_path

# A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """Piper varies by design, and live audio meets the voice detector at a different moment on each run.

    So Whisper mishears a word now and then, and a test with speech gets to repeat itself, as a caller would.
    """
    for item in items:
        if {"speak", "transcribe"} & set(item.fixturenames):
            item.add_marker(pytest.mark.flaky(reruns=2))


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    """No test sees the user's settings or calendar. The model cache is shared, as it takes minutes to fill."""
    for name in ("LLM", "LLM_URL", "STT", "VOICE", "LANGUAGE", "INSTRUCTIONS", "TRANSCRIPTS"):
        monkeypatch.delenv(f"SAYSO_{name}", raising=False)
    monkeypatch.setitem(os.environ, "SAYSO_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def speak():
    """Text as 16 kHz speech, in a voice other than the agent's, and the same on every run."""
    from sayso.cli.demo import CALLER
    from sayso.speech.voice import Voice

    return cache(Voice(voice_path(CALLER), steady=True).speak_for_whisper)


@pytest.fixture(scope="session")
def transcribe():
    from sayso.speech.whisper import load_whisper

    whisper = load_whisper(stt_path(DEFAULTS["stt"]))
    return lambda samples, rate: whisper.transcribe_recording(
        soxr.resample(np.asarray(samples, np.float32) / 32768, rate, 16000)
    )
