import numpy as np
import pytest
from piper import PiperVoice, SynthesisConfig

from sayso.models import DEFAULTS, voice_path
from sayso.speech.voice import Voice

pytestmark = pytest.mark.models
LONG = "The ferry to the islands leaves from the north pier, and takes a little under two hours in calm weather."


def test_a_sentence_comes_in_parts_that_join_into_what_piper_makes_of_it_whole():
    file, parts = voice_path(DEFAULTS["voice"]), []
    voice = Voice(file, steady=True)
    voice.stream(LONG, parts.append)
    style = SynthesisConfig(normalize_audio=False, noise_scale=0, noise_w_scale=0)
    [whole] = (chunk.audio_int16_array for chunk in PiperVoice.load(file).synthesize(LONG, style))
    joined = np.trim_zeros(np.concatenate(parts), "b").astype(int)
    start = np.argmax(whole) - np.argmax(joined)
    assert len(parts[0]) < voice.rate / 2 < len(joined) / 8
    assert abs(whole[start : start + len(joined)] - joined).max() <= 1
    assert abs(np.delete(whole, slice(start, start + len(joined)))).max(initial=0) < 200


def test_nothing_to_say_makes_no_sound():
    assert len(Voice(voice_path(DEFAULTS["voice"])).speak("🙂")) == 0
