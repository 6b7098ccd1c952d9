import asyncio

import av
import numpy as np
import pytest

from sayso.errors import SaysoError
from sayso.transports import file
from sayso.transports.file import FileLine, read_audio, write_wav
from sounds import tone, utter


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.wav", "pcm_s24le"), ("a.flac", "flac"), ("a.mp3", "mp3"), ("a.m4a", "aac"), ("a.ogg", "libopus")],
)
def test_common_formats_are_read_as_mono_16k(tmp_path, name, codec):
    frame = av.AudioFrame.from_ndarray(np.repeat(tone(1, 48000), 2)[None], "s16", "stereo")
    frame.sample_rate = 48000
    with av.open(tmp_path / name, "w") as container:
        stream = container.add_stream(codec, 48000)
        container.mux(stream.encode(frame) + stream.encode(None))
    samples = read_audio(tmp_path / name)
    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(16000, abs=800)
    assert np.argmax(abs(np.fft.rfft(samples, 16000))) == 440
    assert np.std(samples) == pytest.approx(0.17, abs=0.02)


@pytest.mark.parametrize(("content", "cause"), [(None, "No such file"), (b"", "empty"), (b"plain words", "not audio")])
def test_unreadable_files_are_named_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "question.wav"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(SaysoError, match=rf"question\.wav.*{cause}"):
        read_audio(path)


def test_overlong_audio_is_refused(tmp_path):
    write_wav(tmp_path / "long.wav", np.zeros(8000 * (file.MAX_MINUTES * 60 + 1), np.int16), 8000)
    with pytest.raises(SaysoError, match="10 minutes"):
        read_audio(tmp_path / "long.wav")


async def test_a_question_goes_in_and_the_answer_comes_back():
    line = FileLine()
    question = tone(0.2, 16000)
    await line.play(question / np.float32(32767))
    await asyncio.sleep(0.1)
    await utter(line.output, tone(0.3, 22050), 22050)
    answer = await line.answer(5, quiet=0.1)
    assert len(answer.samples) / answer.rate == pytest.approx(0.3, abs=0.021)
    assert answer.latency >= 0.1
    assert (await line.answer(0.05)).latency is None
    await line.hang_up()
    heard = np.concatenate([frame.data async for frame in line.input])
    np.testing.assert_allclose(np.trim_zeros(heard), np.trim_zeros(question), atol=1)
