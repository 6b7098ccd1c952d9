"""The wake phrase and push-to-talk."""

import asyncio

import numpy as np
import pytest

from sayso import Agent, SaysoError
from sayso.conversation import attention
from sayso.conversation.attention import PushToTalk, WakePhrase
from scripted import Scripted
from sounds import sounds_like, until
from talking import pause, talking


@pytest.mark.parametrize(
    ("heard", "request_"),
    [
        ("Hey Sayso, what time is it?", "What time is it?"),
        ("Hey, say so. Dim the light.", "Dim the light."),
        ("hey seso set a timer", "Set a timer"),
        ("What time is it, hey Sayso?", "What time is it?"),
        ("Pass the salt. Hey Sayso, lights off.", "Lights off."),
        ("A sayso. Lights off.", "Lights off."),
        ("Hey Sayso.", ""),
        ("Oh, hey Sayso!", ""),
        ("What time is it?", None),
        ("Hey Susan, what time is it?", None),
        ("You have to say hey Sayso first.", None),
    ],
)
def test_only_words_that_come_with_the_phrase_are_a_request(heard, request_):
    assert WakePhrase("Hey Sayso").request_in(heard) == request_


@pytest.mark.parametrize("phrase", ["", "Yo", "word " * 40])
def test_a_phrase_that_cannot_work_is_refused(phrase):
    with pytest.raises(SaysoError, match="--wake"):
        WakePhrase(phrase)


@pytest.mark.models
async def test_a_follow_up_needs_no_phrase_until_the_agent_dozes_off(speak, monkeypatch):
    agent, aside = Agent(llm=Scripted(lambda text: [["All right."]])), speak("Could you pass me the butter?")
    async with talking(agent, WakePhrase("Hey Jarvis")) as call:
        await call.line.play(np.concatenate([aside, pause(1)]))
        assert (call.heard, agent.llm.requests) == ([], [])
        first, _ = await call.ask(speak("Hey Jarvis, what time is it?"))
        second, _ = await call.ask(speak("And what about the weather?"))
        monkeypatch.setattr(attention, "AWAKE", 0)
        await call.line.play(np.concatenate([aside, pause(1)]))
        third, _ = await call.ask(speak("Hey Jarvis."))
    assert sounds_like(first.transcript, "What time is it?")
    assert "weather" in second.transcript
    assert (third.reply, len(call.heard)) == ("Yes?", 2)


@pytest.mark.models
async def test_a_pressed_key_holds_the_turn_and_nothing_is_heard_without_it(speak):
    key = PushToTalk()
    async with talking(Agent(llm=Scripted(lambda text: [["All right."]])), key) as call:
        await call.line.play(speak("Could you pass me the butter?"))
        await asyncio.sleep(0.2)
        key.press()
        await call.line.play(np.concatenate([speak("What time is it?"), pause(1.8), speak("And what is the weather?")]))
        assert call.heard == []
        key.press()
        await until(lambda: call.turns)
    assert sounds_like(call.turns[0].transcript, "What time is it? And what is the weather?")
