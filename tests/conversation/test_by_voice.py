"""The main job, with nothing faked but the two web services."""

import asyncio
import datetime

import pytest

from sayso import Agent, tool
from sayso_tools import GREETINGS, TOOLS, get_weather, list_events
from services import services
from sounds import sounds_like
from talking import talking

pytestmark = pytest.mark.models


@pytest.fixture(autouse=True)
def web():
    with services():
        yield


def made(turn):
    return [(call.name, call.arguments) for call in turn.calls]


async def test_one_call_and_a_follow_up(speak, transcribe):
    async with talking(Agent(tools=TOOLS)) as call:
        turn, answer = await call.ask(speak("What's the weather in London?"))
        assert made(turn) == [("get_weather", {"location": "London"})]
        assert sounds_like(
            transcribe(answer.samples, answer.rate), "It's 14 degrees Celsius and partly cloudy in London"
        )
        assert set(turn.timings) == {"listen", "think", "tools", "voice", "total"}
        turn, _ = await call.ask(speak("And in Paris?"))
        assert made(turn) == [("get_weather", {"location": "Paris"})]


async def test_two_calls_run_together_and_get_one_answer(speak):
    both = asyncio.Barrier(2)

    @tool(effect="read")
    async def get_weather(location: str):
        """Get the weather in a city."""
        await both.wait()
        return f"It is sunny in {location}."

    @tool(effect="read")
    async def convert_currency(amount: float, from_currency: str, to_currency: str):
        """Convert money from one currency to another."""
        await both.wait()
        return f"That makes {amount * 0.8:g} {to_currency}."

    async with talking(Agent(tools=[get_weather, convert_currency])) as call:
        turn, _ = await call.ask(speak("What's the weather in London and convert 100 USD to EUR?"))
    assert made(turn)[1] == ("convert_currency", {"amount": 100, "from_currency": "USD", "to_currency": "EUR"})
    assert turn.reply == "It is sunny in London. That makes 80 EUR."


async def test_a_chain(speak):
    async with talking(Agent(tools=TOOLS)) as call:
        turn, _ = await call.ask(speak("Get the weather in London and then create a calendar event for tomorrow."))
    assert [call.name for call in turn.calls] == ["get_weather", "add_event"]
    assert "nothing" not in list_events(datetime.date.today() + datetime.timedelta(1))


async def test_a_chain_that_needs_the_first_result(speak):
    def find_home(person: str):
        """Find out which city a person lives in."""
        return f"{person} lives in Madrid."

    async with talking(Agent(tools=[find_home, get_weather])) as call:
        turn, _ = await call.ask(speak("Find out where Maria lives and then get the weather there."))
    assert made(turn) == [("find_home", {"person": "Maria"}), ("get_weather", {"location": "Madrid"})]
    assert "26" in turn.reply


async def test_talk_follows_the_instructions_and_makes_no_call(speak):
    async with talking(Agent("You are Juniper, who answers calls for a bike shop.", TOOLS)) as call:
        name, _ = await call.ask(speak("What is your name?"))
        capital, _ = await call.ask(speak("What is the capital of Italy?"))
    assert (name.calls, capital.calls) == ([], [])
    assert "Juniper" in name.reply
    assert "Rome" in capital.reply


async def test_plugin_exports_are_told_apart_and_spoken_without_emoji(speak, transcribe):
    async with talking(Agent(tools=[GREETINGS])) as call:
        hello, _ = await call.ask(speak("Say hello to Bob."))
        hey, answer = await call.ask(speak("Say hey to Sam."))
    assert made(hello) + made(hey) == [("hello", {"name": "Bob"}), ("hey", {"name": "Sam"})]
    assert "👋" in hello.calls[0].result
    assert sounds_like(transcribe(answer.samples, answer.rate), "Hey Sam, what's up")


async def test_removing_an_event_takes_a_spoken_yes(speak):
    agent = Agent(tools=TOOLS)
    await agent.reply("Add dentist to my calendar for tomorrow.")
    async with talking(agent) as call:
        turn, _ = await call.ask(speak("Remove the dentist from my calendar."))
        assert turn.reply.endswith("Shall I go ahead?")
        assert "dentist" in list_events().lower()
        await call.ask(speak("Yes please."))
    assert "nothing" in list_events()
