"""What holds on every phone transport."""

import asyncio

import numpy as np
import pytest
from phones import AUTH_TOKEN

from sayso.conversation.events import Heard, State
from sounds import audible, babble, pitch, tone, until, utter

pytestmark = pytest.mark.parametrize("transport", ["audiosocket", "twilio"])


@pytest.fixture
async def rig(start):
    return await start(twilio_auth_token=AUTH_TOKEN)


async def test_calls_hear_only_their_own_audio_and_keys(rig, transport):
    calls = [await rig.call(transport) for _ in range(2)]
    await asyncio.gather(*(phone.say(tone(0.5, 8000, 400 + 300 * n)) for n, (phone, _) in enumerate(calls)))
    for n, (phone, puppet) in enumerate(calls):
        await phone.press(f"{n}42#")
        await utter(puppet.line.output, tone(0.5, 22050, 1000 + 300 * n), 22050)
    await until(lambda: all(phone.seconds_heard >= 0.5 and puppet.texts for phone, puppet in calls))
    assert [puppet.texts for _, puppet in calls] == [["042"], ["142"]]
    assert [pitch(audible(puppet.heard, 16000), 16000) for _, puppet in calls] == pytest.approx([400, 700], abs=3)
    assert [pitch(audible(phone.heard, 8000), 8000) for phone, _ in calls] == [1000, 1300]
    assert [phone.seconds_heard for phone, _ in calls] == [0.5, 0.5]
    assert calls[0][1].greeting == "Hello, how can I help?"


async def test_silence_is_made_up_for_a_caller_who_mutes(rig, transport):
    phone, puppet = await rig.call(transport, muted=True)
    await phone.say(tone(0.3, 8000))
    await until(lambda: len(audible(puppet.heard, 16000)) >= 0.28 * 16000 and not puppet.heard[-8000:].any())


async def test_a_speakerphones_echo_does_not_reach_the_agent(rig, transport):
    phone, puppet = await rig.call(transport, echo=(0.3, -18))
    await utter(puppet.line.output, 2 * babble(2, 22050, seed=1), 22050)
    await phone.answer(quiet=0.5)
    assert phone.seconds_heard > 1.8
    assert len(audible(puppet.heard, 16000)) < 0.3 * 16000


async def test_the_goodbye_plays_whole_and_then_the_line_drops(rig, transport):
    phone, puppet = await rig.call(transport)
    await utter(puppet.line.output, tone(0.6, 22050), 22050)
    puppet.hang_up()
    await until(lambda: phone.ended)
    assert len(audible(getattr(phone, "received", phone.heard), 8000)) == 4800
    await rig.idle()
    assert await rig.metric("sayso_calls_total", transport=transport, outcome="completed") == 1


async def test_a_connection_dropped_mid_reply_frees_everything(rig, transport):
    await rig.status("/healthz")
    before = asyncio.all_tasks()
    phone, puppet = await rig.call(transport)
    await utter(puppet.line.output, tone(60, 22050), 22050)
    await until(lambda: phone.seconds_heard)
    await phone.drop()
    assert (await asyncio.wait_for(puppet.line.output.wait_for_playout(), 5)).interrupted
    await until(lambda: puppet.over and not asyncio.all_tasks() - before)
    assert await rig.metric("sayso_active_calls") == 0


async def test_a_flood_ends_that_call_alone(rig, transport):
    (flooder, _), (other, puppet) = await rig.call(transport), await rig.call(transport)
    for _ in range(40):
        await flooder.send_audio(np.zeros(8000, np.int16))
    await until(lambda: flooder.ended)
    await other.press("7#")
    await until(lambda: puppet.texts == ["7"] and rig.server.board.calls == 1)
    assert await rig.metric("sayso_calls_total", transport=transport, outcome="dropped") == 1


async def test_an_oversized_frame_ends_the_call(rig, transport):
    phone, puppet = await rig.call(transport)
    await phone.send_audio(np.zeros(30000, np.int16))
    await until(lambda: phone.ended)
    assert puppet.line.fault == "more than 1 s of audio in one message"


async def test_an_abandoned_call_is_told_and_ended(start, transport):
    rig = await start(twilio_auth_token=AUTH_TOKEN, silence_limit=0.4)
    phone, puppet = await rig.call(transport)
    puppet.emit(State("thinking"))
    await asyncio.sleep(0.6)
    assert puppet.said == []
    puppet.emit(State("listening"))
    await until(lambda: phone.ended)
    assert puppet.said == ["I can't hear anything, so I'll hang up. Goodbye."]
    await rig.idle()
    assert await rig.metric("sayso_calls_total", transport=transport, outcome="silence") == 1


async def test_a_call_ends_at_the_length_limit_however_lively(start, transport):
    rig = await start(twilio_auth_token=AUTH_TOKEN, call_limit=0.3)
    phone, puppet = await rig.call(transport)
    await until(lambda: puppet.emit(Heard("and another thing")) or phone.ended)
    assert puppet.said == ["This call has reached its time limit. Goodbye."]
