"""Typed turns on a real session, with a voice that hums in place of the speech models."""

import numpy as np
import pytest

from sayso import Agent, Call, tool
from scripted import Scripted
from sounds import until
from talking import talking

READ_BACK = "I'm about to send 2 candles. Shall I go ahead?"


class Hum:
    rate = 16000

    def __init__(self):
        self.seconds, self.fault = 0.05, None

    def stream(self, text, play):
        if self.fault == "crash":
            raise RuntimeError("no voice")
        if self.fault != "mute":
            play((np.sin(np.arange(self.seconds * self.rate) / 9) * 9000).astype(np.int16))


class Shop(Agent):
    speaker = None

    def __init__(self):
        @tool(confirm=True, read_back="send {count} candles")
        def order(count: int):
            return f"Ordered {count}."

        model = Scripted(lambda text: [[Call("order", {"count": 2}) if text == "Two candles" else "Hm."]])
        super().__init__(tools=[order], llm=model)
        self.speaker = Hum()

    async def start(self, *, speech=True):
        await super().start(speech=False)


async def typed(call, *texts):
    """Type them all at once, and give the last one's turn."""
    for text in texts:
        call.line.on_text(text)
    await until(lambda: call.heard[-1:] == [texts[-1]] and len(call.turns) == len(call.heard))
    return call.turns[-1]


async def test_a_yes_typed_once_the_page_shows_the_read_back_need_not_wait_for_the_voice():
    async with talking(shop := Shop()) as call:
        shop.speaker.seconds = 5
        call.line.on_text("Two candles")
        await until(lambda: " ".join(call.said) == READ_BACK)
        shop.speaker.seconds = 0.05
        assert (await typed(call, "Yes")).reply == "Ordered 2."
    assert call.turns[0].cut_off


async def test_a_yes_typed_before_the_read_back_began_gets_it_again():
    async with talking(Shop()) as call:
        assert ((await typed(call, "Two candles", "Yes")).reply, call.calls) == (READ_BACK, [])


@pytest.mark.parametrize("fault", ["crash", "mute"])
async def test_a_read_back_that_the_voice_never_played_cannot_be_confirmed(fault):
    async with talking(shop := Shop()) as call:
        shop.speaker.fault = fault
        await typed(call, "Two candles")
        shop.speaker.fault = None
        assert ((await typed(call, "Yes")).reply, call.calls) == (READ_BACK, [])
        assert (await typed(call, "Okay")).reply == "Ordered 2."


async def test_a_typed_turn_that_cuts_off_the_answer_to_another_is_not_joined_to_it():
    async with talking(shop := Shop()) as call:
        shop.speaker.seconds = 5
        call.line.on_text("6 times 7")
        await until(lambda: call.said)
        shop.speaker.seconds = 0.05
        await typed(call, "3 + 4")
    assert [(turn.transcript, turn.cut_off) for turn in call.turns] == [("6 times 7", True), ("3 + 4", False)]
