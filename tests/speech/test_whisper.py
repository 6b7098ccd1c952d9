"""What counts as words, and recordings as people have them."""

import av
import numpy as np
import pytest

from sayso import Agent
from sayso.models import DEFAULTS, voice_path
from sayso.speech.readings import Reading
from sayso.speech.voice import Voice
from sayso.transports.file import read_audio
from scripted import Scripted
from sounds import sounds_like


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("(door creaks)", ""),
        ("[MUSIC] switch the fan off", "switch the fan off"),
        ("*coughs* ♪ ...", ""),
        ("and then " * 60, ""),
        ("No, no, no.", "No, no, no."),
        ("What is 3 * 4 * 5?", "What is 3 * 4 * 5?"),
    ],
)
def test_labels_and_loops_are_no_words(written, words):
    assert Reading(written, -0.1).words == words


@pytest.fixture
async def agent():
    async with Agent(llm=Scripted({})) as agent:
        await agent.start()
        yield agent


@pytest.mark.models
async def test_silence_and_hiss_give_no_words_even_when_taken_for_speech(agent, speak):
    hiss = np.random.default_rng(0).normal(0, 0.003, 48000).astype(np.float32)
    assert (agent.transcribe(0 * hiss), agent.transcribe(hiss)) == ("", "")
    assert sounds_like(agent.transcribe(np.pad(speak("Thank you."), 4000)), "Thank you")
    assert sounds_like(agent.transcribe(np.pad(speak("No, no, no."), 4000)), "No, no, no")


@pytest.mark.models
@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout", "gain"),
    [
        ("phone.wav", "pcm_mulaw", 8000, "mono", 1),
        ("studio.wav", "pcm_s24le", 96000, "stereo", 1),
        ("faint.wav", "pcm_s24le", 48000, "stereo", 0.0005),
        ("hot.wav", "pcm_f32le", 44100, "mono", 8),
        ("clipped.wav", "pcm_s16le", 22050, "mono", 12),
        ("old.wav", "pcm_u8", 11025, "mono", 1),
        ("memo.m4a", "aac", 44100, "stereo", 1),
        ("note.ogg", "libopus", 48000, "mono", 1),
        ("song.mp3", "mp3", 24000, "stereo", 1),
        ("film.flac", "flac", 48000, "5.1", 1),
    ],
)
async def test_a_recording_is_heard_however_it_was_saved(agent, speak, tmp_path, name, codec, rate, layout, gain):
    frame = av.AudioFrame.from_ndarray(speak("What is the weather in London?")[None] * gain, "flt", "mono")
    frame.sample_rate = 16000
    with av.open(tmp_path / name, "w") as file:
        stream = file.add_stream(codec, rate, layout=layout)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    assert "weather in London" in agent.transcribe_recording(read_audio(tmp_path / name))


@pytest.mark.models
@pytest.mark.parametrize(
    ("reply", "facts"),
    [
        ("That comes to $17.40.", ["17", "40"]),
        ("We open at 6:30 PM on March 15, 2031.", ["6", "30", "March 15", "2031"]),
        ("The locker code is 4821.", ["4821"]),
    ],
)
async def test_whisper_gets_back_the_values_that_piper_reads_out(transcribe, reply, facts):
    voice = Voice(voice_path(DEFAULTS["voice"]), steady=True)
    heard = transcribe(voice.speak(reply), voice.rate).replace("-", "")
    assert [fact for fact in facts if fact not in heard] == [], heard
