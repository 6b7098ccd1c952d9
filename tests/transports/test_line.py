import asyncio

import av
import numpy as np
import pytest

from sayso.errors import ToolError
from sayso.transports import line as line_module
from sayso.transports import mulaw
from sayso.transports.file import FileLine
from sayso.transports.inlet import MAX_QUEUED, Inlet
from sounds import tone, until


@pytest.fixture
async def line():
    line = FileLine()
    line.entered = []
    line.on_text = line.entered.append
    yield line
    line.close()


async def test_digits_are_collected_until_hash_or_a_pause(line, monkeypatch):
    monkeypatch.setattr(line_module, "KEYPAD_PAUSE", 0.05)
    for key in ["#", "4", "8", "", "A", "12", "#", "*", "7"]:
        line.press(key)
    assert line.entered == ["48"]
    await until(lambda: line.entered == ["48", "*7"])


async def test_an_endless_entry_is_cut(line):
    for _ in range(40):
        line.press("1")
    assert line.entered == ["1" * 32]


async def test_a_line_without_a_carrier_cannot_transfer(line):
    with pytest.raises(ToolError, match="can't transfer"):
        await line.transfer("+15550100123")
    assert not line.closed.is_set()


async def test_unread_audio_is_bounded_and_the_newest_is_kept():
    inlet = Inlet()
    for number in range(5000):
        inlet.push(np.full(320, number, np.int16))
    inlet.close()
    assert [frame.data[0] async for frame in inlet] == list(range(5001 - MAX_QUEUED, 5000))


async def test_closing_stops_the_clock():
    before = asyncio.all_tasks()
    FileLine().close()
    await until(lambda: len(asyncio.all_tasks() - before) == 0)


def test_mulaw_agrees_with_ffmpeg():
    decoder = av.CodecContext.create("pcm_mulaw", "r")
    decoder.sample_rate, decoder.layout = 8000, "mono"
    codes = bytes(range(256))
    levels = decoder.decode(av.Packet(codes))[0].to_ndarray()[0]
    np.testing.assert_array_equal(mulaw.decode(codes), levels)
    assert mulaw.encode(levels) == codes.replace(b"\x7f", b"\xff")  # zero has two codes
    assert mulaw.encode(np.array([-32768, 32767], np.int16)) == b"\x00\x80"
    np.testing.assert_allclose(mulaw.decode(mulaw.encode(tone(0.1, 8000))), tone(0.1, 8000), rtol=0.04, atol=8)
