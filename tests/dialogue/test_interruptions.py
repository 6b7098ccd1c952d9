"""Answers that are begun early or cut off."""

import asyncio

import pytest
from dialogues import call, dialogue, interrupted, replies, returning, spoken, stall

from sayso import Agent, Call, Context, tool
from scripted import Scripted
from sounds import until


async def test_an_early_answer_runs_nothing_and_is_reused():
    ran = []

    def ring():
        ran.append(1)

    agent = Agent(tools=[ring], llm=Scripted({"Ring": [[Call("ring", {})]]}))
    await agent.start(speech=False)
    talk = agent.dialogue()
    early = talk.anticipate("Ring")
    await until(lambda: early.done)
    assert not ran
    await talk.reply("Ring")
    assert ran == [1]
    assert len(agent.llm.requests) == 2  # the early one, and the one after the result


async def test_a_result_after_an_interruption_is_kept_and_told_and_not_run_again():
    said, runs, finish = [], [], asyncio.Event()

    async def order():
        runs.append(1)
        await finish.wait()
        return "Two candles are on their way."

    talk = await dialogue([order], {"Order": [[Call("order", {})]]}, Context(say=said.append))
    await interrupted(talk, "Order", lambda turn: turn.calls)
    assert (await spoken(talk, "Order")).reply == "One moment."
    finish.set()
    await until(lambda: said)
    assert (said, runs) == (["Two candles are on their way."], [1])
    assert talk.history[0].calls[0].result == "Two candles are on their way."


async def test_an_outcome_that_was_never_heard_is_told_with_the_next_answer():
    talk = await dialogue([returning("It ships today.")], {"When?": [[Call("look", {})]], "Are you there?": [["Yes."]]})
    talk.cut_off(await spoken(talk, "When?"), "")
    assert (await spoken(talk, "Are you there?")).reply == "It ships today. Yes."


async def test_two_halves_of_a_request_become_one_turn():
    talk = await dialogue([], lambda text: [["Hm."]])
    talk.cut_off(await spoken(talk, "Tell me about."), "")
    assert (await spoken(talk, "owls")).transcript == "Tell me about owls"
    assert len(talk.history) == 1


@pytest.mark.parametrize(
    ("rest", "asked", "reply"), [("York", ["New", "New York"], "Sun in New York."), ("today", ["New"], "Sun in New.")]
)
async def test_a_look_up_made_too_soon_is_put_right_or_reused(rest, asked, reply):
    cities = []

    @tool(effect="read")
    def get_weather(city: str):
        cities.append(city)
        return f"Sun in {city}."

    talk = await dialogue([get_weather], lambda text: [[Call("get_weather", {"city": text.removesuffix(" today")})]])
    talk.cut_off(await spoken(talk, "New"), "Sun")
    assert ((await spoken(talk, rest)).reply, cities) == (reply, asked)


async def test_an_order_that_finished_unheard_is_told_and_never_planned_again():
    runs = []

    def order_candles():
        runs.append(1)
        return "Two candles are on their way."

    talk = await dialogue([order_candles], lambda text: [[Call("order_candles", {})]])
    talk.cut_off(await spoken(talk, "Order two candles"), "")
    turn = await spoken(talk, "hello?")
    assert (turn.transcript, turn.reply, runs) == ("hello?", "Two candles are on their way.", [1])


@pytest.mark.parametrize(("first", "second"), [(True, True), (True, False), (False, True)])
async def test_a_typed_turn_is_never_half_of_another(first, second):
    talk = await dialogue([], lambda text: [["Hm."]])
    talk.cut_off(await spoken(talk, "6 times 7", typed=first), "")
    await spoken(talk, "3 + 4", typed=second)
    assert [turn.transcript for turn in talk.history] == ["6 times 7", "3 + 4"]


async def test_a_change_waits_for_one_from_an_interrupted_turn_and_a_look_up_does_not():
    log, finish = [], asyncio.Event()

    async def order():
        await finish.wait()
        log.append("order")

    async def undo():
        log.append("undo")

    answers = {name: [[call(name)]] for name in ("order", "undo", "look")}
    talk = await dialogue([order, undo, returning("We are open.", effect="read")], answers)
    await interrupted(talk, "order", lambda turn: turn.calls)
    assert await replies(talk, "look") == ["We are open."]
    asyncio.get_running_loop().call_later(0.05, finish.set)
    await talk.reply("undo")
    assert log == ["order", "undo"]


async def test_the_model_reads_the_history_again_once_it_is_known_what_was_heard():
    model = Scripted({"Hi": [["Good day to you."]]})
    talk = await dialogue([], model)
    turn = await spoken(talk, "Hi")
    await until(lambda: model.read)
    talk.cut_off(turn, "Good day")
    await until(lambda: model.read[1:])
    assert model.read == [["Good day to you."], ["Good day"]]


async def test_no_reading_ahead_outlives_the_conversation():
    class Slow(Scripted):
        async def read_ahead(self, request):
            await stall()

    before = asyncio.all_tasks()
    talk = await dialogue([], Slow({}))
    await replies(talk, "One", "Two")
    await talk.aclose()
    talk.announce("Your timer is done.")
    assert asyncio.all_tasks() == before


def test_each_reply_may_have_an_event_loop_of_its_own():
    agent = Agent(llm=Scripted(lambda text: [[text]]))
    assert [asyncio.run(agent.reply(text)).reply for text in ("One.", "Two.")] == ["One.", "Two."]
    asyncio.run(agent.aclose())
