"""The microphone line against a stand-in for PortAudio whose one device takes only 48 kHz stereo."""

import asyncio
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from sayso.errors import SaysoError
from sayso.transports import microphone
from sayso.transports.microphone import MicrophoneLine
from sounds import audible, pitch, rms, tone, until, utter


class PortAudioError(Exception):
    pass


@pytest.fixture
def card(monkeypatch):
    card = SimpleNamespace(PortAudioError=PortAudioError, streams={}, broken=set())

    def query_devices(device=None, kind=None):
        if kind is None:
            return "* 0 USB headset, ALSA (2 in, 2 out)"
        if device not in (None, 0, "USB"):
            raise ValueError(f"No {kind} device matching {device!r}")
        return {"default_samplerate": 44100.0, f"max_{kind}_channels": 2}

    def opener(kind):
        def open_stream(samplerate, channels, **options):
            if (samplerate, channels) != (48000, 2) or kind in card.broken:
                raise PortAudioError("Invalid sample rate [PaErrorCode -9997]")
            close = lambda: card.streams.pop(kind)  # noqa: E731
            card.streams[kind] = SimpleNamespace(samplerate=48000.0, start=lambda: None, close=close, **options)
            return card.streams[kind]

        return open_stream

    card.query_devices, card.InputStream, card.OutputStream = query_devices, opener("input"), opener("output")
    monkeypatch.setitem(sys.modules, "sounddevice", card)
    return card


async def test_a_stereo_48k_microphone_is_heard_as_mono_16k(card):
    line = MicrophoneLine("USB", "0")
    for block in tone(1, 48000).reshape(-1, 960):
        card.streams["input"].callback(np.stack([block, 0 * block], axis=1))
    await asyncio.sleep(0)
    line.close()
    frames = [frame async for frame in line.input]
    heard = np.concatenate([frame.data for frame in frames])
    assert {(frame.sample_rate, frame.num_channels) for frame in frames} == {(16000, 1)}
    assert len(heard) == pytest.approx(16000, abs=160)
    assert pitch(heard, 16000) == 440
    assert rms(heard) == pytest.approx(rms(tone(1, 16000)) / 2, rel=0.02)
    assert card.streams == {}


async def test_a_22k_voice_keeps_its_pitch_and_length_on_a_48k_speaker(card):
    line = MicrophoneLine()
    await utter(line.output, tone(0.5, 22050), 22050)
    await line.output.wait_for_playout()
    blocks = np.ones((40, 960, 2), np.int16)
    for block in blocks:
        card.streams["output"].callback(block)
    line.close()
    left, right = blocks.reshape(-1, 2).T
    np.testing.assert_array_equal(left, right)
    assert len(audible(left, 48000)) == 24000
    assert pitch(left[:24000], 48000) == 440


async def test_a_speaker_that_will_not_open_is_reported_with_the_devices(card):
    card.broken.add("output")
    with pytest.raises(SaysoError, match=r"(?s)default speaker.*-9997.*--output-device.*USB headset"):
        MicrophoneLine()
    assert card.streams == {}


async def test_an_unknown_device_is_named(card):
    with pytest.raises(SaysoError, match=r"(?s)microphone 'Yeti'.*USB headset"):
        MicrophoneLine("Yeti")


async def test_an_unplugged_device_ends_the_line(card, monkeypatch):
    monkeypatch.setattr(microphone, "DEAD_AFTER", 5)
    line = MicrophoneLine()
    line.start()
    await until(line.closed.is_set)
    assert line.fault == "The microphone stopped working. Was it unplugged?"


async def test_missing_portaudio_says_how_to_install_it(monkeypatch, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    with pytest.raises(SaysoError, match="apt install libportaudio2"):
        MicrophoneLine()
