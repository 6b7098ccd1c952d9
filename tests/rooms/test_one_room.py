"""`sayso room` against a real server, with the real Whisper and Piper."""

import asyncio
import signal

import pytest
from guest import RATE, Guest
from livekit import api, rtc
from stack import Sayso

from sounds import audible, sounds_like, until

pytestmark = [pytest.mark.livekit, pytest.mark.models]
HELLO = "Hello, this is the shop."


@pytest.fixture(scope="module")
def resident(stack):
    with Sayso(stack, "room", "--room", "shop", "--log-transcripts") as resident:
        yield resident


@pytest.fixture
async def ann(resident, join, request):
    """Comes after the agent. Her name differs in each test, so each has a conversation of its own."""
    await resident.logs("joined")
    guest = await join("shop", request.node.name)
    assert await guest.answer() == HELLO
    return guest


async def test_a_spoken_question_reaches_the_real_model_and_is_answered_aloud(stack, start, transcribe, speak):
    token = stack.command("room", "--room", "early", "--invite", "ann").stdout.strip()
    ann = Guest(speak)
    await ann.join(stack.account.url, token)  # there before the agent
    try:
        agent = start("room", "--room", "early", "--log-transcripts", DESK_MODELS="all")
        await agent.logs("joined", timeout=150)
        assert await ann.answer() == HELLO
        assert sounds_like(transcribe(await ann.heard(), RATE), HELLO)
        ann.states.clear()
        await ann.say("What's the weather in London?")
        assert await ann.answer() == "It is sunny in London."
        assert sounds_like(transcribe(await ann.heard(), RATE), "It is sunny in London.")
        assert agent.logged("tool called", "arguments") == [{"location": "London"}]
        [asked] = [text for who, text in ann.transcripts if who == "ann"]
        assert sounds_like(asked, "What's the weather in London?")
        await until(lambda: ann.states[-2:] == ["speaking", "listening"])

        agent.process.send_signal(signal.SIGINT)
        assert await agent.exit_status() == 0
        await until(lambda: ann.agent is None)
    finally:
        await ann.leave()


async def test_speaking_over_the_agent_stops_it(ann, transcribe):
    await ann.type("When are you open?")
    await until(lambda: len(audible(ann.sound, RATE)) > RATE)
    await ann.say("What's the weather in Paris?")
    played = await ann.answer()
    assert played.startswith("We open") and "fishing" not in played
    assert await ann.answer() == "It is sunny in Paris."
    heard = transcribe(await ann.heard(), RATE)
    assert "Paris" in heard and "Saturday" not in heard


async def test_chat_is_answered_and_not_repeated_as_a_transcript(ann):
    assert await ann.ask("Paris?") == "It is sunny in Paris."
    assert (await ann.ask("word " * 20000)).startswith("Sorry, that was too long")
    assert {who for who, _ in ann.transcripts} == {"sayso"}


async def test_muting_ends_the_turn_and_unmuting_is_heard(ann):
    await ann.say("What's the weather in London?")
    ann.track.mute()
    assert await ann.answer() == "It is sunny in London."
    ann.track.unmute()
    await asyncio.sleep(0.5)
    await ann.say("What's the weather in Paris?")
    assert await ann.answer() == "It is sunny in Paris."


async def test_several_people_share_a_conversation_that_outlasts_the_first(ann, join):
    bob = await join("shop", "bob")
    await bob.say("What's the weather in Paris?")
    assert await ann.answer() == await bob.answer() == "It is sunny in Paris."
    await ann.say("What's the weather in London?")
    assert await bob.answer() == "It is sunny in London."
    assert [who for who, _ in bob.transcripts] == ["bob", "sayso", ann.room.local_participant.identity, "sayso"]
    await ann.leave()
    assert await bob.ask("And now?") == "Turn 3."


async def test_history_survives_a_reconnection_but_is_not_given_to_a_stranger(ann, join):
    name = ann.room.local_participant.identity
    assert await ann.ask("Hello?") == "Turn 1."
    reconnected = asyncio.Event()
    ann.room.on("reconnected", reconnected.set)
    await ann.room.simulate_scenario(rtc.SimulateScenarioKind.SIMULATE_FULL_RECONNECT)
    await asyncio.wait_for(reconnected.wait(), 30)
    await asyncio.sleep(1.5)
    await ann.say("What's the weather in Paris?")
    assert await ann.answer() == "It is sunny in Paris."

    await ann.leave()  # as when the page is reloaded
    again = await join("shop", name)
    await asyncio.sleep(1)
    assert await again.ask("Hello?") == "Turn 3."

    await again.leave()
    stranger = await join("shop", "stranger")
    assert await stranger.answer() == HELLO
    assert await stranger.ask("Hello?") == "Turn 1."


async def test_ending_the_conversation_leaves_people_in_the_room_and_waits_for_the_next(ann, join):
    assert await ann.ask("0123") == "I can't transfer this call."
    assert await ann.ask("9") == "Thanks for calling, goodbye."
    await until(lambda: not ann.agent.track_publications)
    assert ann.room.isconnected()
    carl = await join("shop", "carl", microphone=False)
    assert await carl.answer() == HELLO
    assert await carl.ask("Hello?") == "Turn 1."


async def test_the_agent_stays_out_once_removed(stack, resident):
    await resident.logs("joined")
    async with stack.account.server() as server:
        await server.room.remove_participant(api.RoomParticipantIdentity(room="shop", identity="sayso"))
    assert await resident.exit_status() == 2
    assert resident.log.read_text().endswith("sayso: The agent was removed from the room.\n")
