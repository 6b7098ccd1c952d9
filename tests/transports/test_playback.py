import asyncio

import numpy as np
import pytest
from livekit import rtc

from sayso.transports.playback import Playback
from sounds import pitch, tone, utter


class FarEnd:
    """Holds what it is sent and plays a frame on each tick."""

    def __init__(self, ahead):
        self.queue, self.played = [], []
        self.output = Playback(8000, ahead, self.queue.append, self.queue.clear)

    def tick(self, count):
        for _ in range(count):
            self.output.tick()
            if self.queue:
                self.played.append(self.queue.pop(0))


@pytest.mark.parametrize("ahead", [0, 0.3])
async def test_uneven_chunks_come_out_as_one_continuous_tone(ahead):
    far = FarEnd(ahead)
    await utter(far.output, tone(30, 22050), 22050, pieces=700)
    far.tick(1501)
    finished = await far.output.wait_for_playout()
    assert (finished.playback_position, finished.interrupted) == (pytest.approx(30), False)
    assert {len(frame) for frame in far.played} == {160}
    np.testing.assert_allclose(np.concatenate(far.played)[20:-20], tone(30, 8000)[20:-20], atol=20)


async def test_pause_silences_the_far_end_at_once_and_resume_loses_nothing():
    far = FarEnd(0.3)
    await utter(far.output, tone(1, 8000), 8000)
    far.tick(10)
    far.output.pause()
    far.output.pause()
    far.tick(20)
    assert len(far.played) == 10
    far.output.resume()
    far.tick(41)
    np.testing.assert_array_equal(np.concatenate(far.played), tone(1, 8000))


async def test_an_interruption_reports_what_was_played_not_what_was_sent():
    far = FarEnd(0.3)
    await utter(far.output, tone(4, 8000), 8000)
    far.tick(50)
    far.output.clear_buffer()
    finished = await far.output.wait_for_playout()
    assert (finished.playback_position, finished.interrupted) == (1.0, True)
    await utter(far.output, tone(1, 8000, pitch=900), 8000)
    far.tick(100)
    assert len(far.played) == 100
    assert pitch(np.concatenate(far.played[50:]), 8000) == 900


async def test_an_utterance_waits_for_its_next_clause():
    far = FarEnd(0)
    await far.output.capture_frame(rtc.AudioFrame(tone(0.1, 8000).tobytes(), 8000, 1, 800))
    far.tick(20)
    await utter(far.output, tone(0.1, 8000), 8000)
    far.tick(6)
    assert (await far.output.wait_for_playout()).playback_position == pytest.approx(0.2)


async def test_nothing_waits_for_speech_on_a_closed_line():
    far = FarEnd(0)
    await utter(far.output, tone(5, 8000), 8000)
    far.output.close()
    await utter(far.output, tone(5, 8000), 8000)
    assert (await asyncio.wait_for(far.output.wait_for_playout(), 5)).interrupted
