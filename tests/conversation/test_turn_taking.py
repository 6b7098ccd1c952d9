"""Real speech in and out through AgentSession, with a scripted language model."""

import asyncio

import numpy as np
import pytest
import soxr

from sayso import Agent, Call, Context, tool
from scripted import Scripted
from sounds import audible, sounds_like, until
from talking import pause, talking

pytestmark = pytest.mark.models
STORY = "Your parcel is ready and waiting for you. It is at the back of the shop by the door. The locker code is 4821."


def storyteller():
    return Agent(llm=Scripted(lambda text: [[STORY if "parcel" in text.lower() else "All right."]]))


async def test_an_interruption_stops_the_reply_and_history_holds_only_what_was_played(speak):
    async with talking(storyteller()) as call:
        await call.line.play(speak("Where is my parcel?"))
        await call.until_speaking()
        await asyncio.sleep(1.2)
        await call.line.play(speak("Hang on, I have another question."))
        await until(lambda: len(call.turns) == 2)
    first, second = call.turns
    assert first.cut_off
    assert first.reply.startswith("Your parcel")
    assert "4821" not in first.reply
    assert second.reply == "All right."


@pytest.mark.parametrize("sound", ["murmur", "clap"])
async def test_a_murmur_or_a_noise_loses_nothing(speak, sound):
    clap = np.random.default_rng(0).normal(0, 0.4, 2400) * np.linspace(1, 0, 2400)
    async with talking(storyteller()) as call:
        await call.line.play(speak("Where is my parcel?"))
        await call.until_speaking()
        await call.line.play(speak("Yeah, okay.") if sound == "murmur" else clap)
        await call.line.answer()
    assert [(turn.reply, turn.cut_off) for turn in call.turns] == [(STORY, False)]


async def test_a_pause_in_mid_request_does_not_end_the_turn(speak):
    async with talking(storyteller()) as call:
        await call.line.play(
            np.concatenate([speak("I would like to ask about"), pause(0.5), speak("the opening hours.")])
        )
        await call.line.answer()
    assert len(call.turns) == 1
    assert sounds_like(call.turns[0].transcript, "I would like to ask about the opening hours")


async def test_silence_and_hiss_open_no_turn():
    agent = storyteller()
    async with talking(agent) as call:
        await call.line.play(np.concatenate([pause(1), np.random.default_rng(1).normal(0, 0.003, 32000), pause(1)]))
    assert (call.turns, agent.llm.requests) == ([], [])


async def test_a_slow_tool_gets_a_filler_and_its_result_survives_an_interruption(speak, transcribe):
    runs, finish = [], asyncio.Event()

    async def order():
        runs.append(1)
        await finish.wait()
        return "Two candles are on their way."

    model = Scripted(lambda text: [[Call("order", {})] if "candles" in text.lower() else ["I am here."]])
    async with talking(Agent(tools=[order], llm=model)) as call:
        await call.line.play(speak("Please order two candles."))
        await until(lambda: call.said == ["One moment."])
        await asyncio.sleep(1)
        await call.line.play(speak("Are you still there?"))
        await until(lambda: len(call.turns) == 2)
        finish.set()
        await until(lambda: len(call.turns) == 3)
    assert [turn.reply for turn in call.turns] == ["", "I am here.", "Two candles are on their way."]
    assert runs == [1]


async def test_what_a_tool_says_is_heard_while_it_works(speak):
    async def search(context: Context):
        context.say("Let me look in the back.")
        await until(lambda: call.said)
        return "We have three."

    async with talking(Agent(tools=[search], llm=Scripted(lambda text: [[Call("search", {})]]))) as call:
        turn, _ = await call.ask(speak("Do you have any candles?"))
    assert (call.said, turn.reply) == (["Let me look in the back.", "We have three."], "We have three.")


async def test_a_tool_knows_the_caller_and_hangs_up_after_its_goodbye(speak, transcribe):
    def leave(context: Context):
        context.hang_up()
        return f"Thank you for calling, {context.caller}, and goodbye."

    async with talking(Agent(tools=[leave], llm=Scripted(lambda text: [[Call("leave", {})]])), caller="Robert") as call:
        await call.line.play(speak("That is all for today."))
        answer = await call.line.answer()
        assert call.line.closed.is_set()
    assert sounds_like(
        transcribe(audible(answer.samples, answer.rate), answer.rate), "Thank you for calling Robert and goodbye"
    )


async def test_a_clap_between_question_and_answer_leaves_it_answered_once(speak):
    clap = np.random.default_rng(0).normal(0, 0.4, 2400) * np.linspace(1, 0, 2400)
    async with talking(storyteller()) as call:
        await call.line.play(np.concatenate([speak("How long is left on the timer?"), pause(0.4), clap]))
        await call.line.answer()
    assert [(turn.reply, turn.cut_off) for turn in call.turns] == [("All right.", False)]


@pytest.mark.parametrize("rate", [16000, 8000])
async def test_a_clipped_yes_answers_the_question(speak, rate):
    @tool(confirm=True)
    def book():
        return "It is booked."

    word = speak("Yep.")
    start = np.flatnonzero(abs(word) > 0.05)[0]
    word = soxr.resample(soxr.resample(word[start:][:2880], 16000, rate), rate, 16000)  # 180 ms
    async with talking(Agent(tools=[book], llm=Scripted(lambda text: [[Call("book", {})]]))) as call:
        call.line.on_text("Book it.")
        await until(lambda: call.turns)
        turn, _ = await call.ask(word)
    assert turn.reply == "It is booked.", turn.transcript


async def test_hang_on_stops_the_reply_and_gets_none(speak):
    async with talking(storyteller()) as call:
        call.line.on_text("Where is my parcel?")
        await call.until_speaking()
        await call.line.play(speak("Hang on."))
        await until(lambda: len(call.turns) == 2)
    assert [(turn.cut_off, "4821" in turn.reply) for turn in call.turns[:1]] == [(True, False)]
    assert call.turns[1].reply == ""
