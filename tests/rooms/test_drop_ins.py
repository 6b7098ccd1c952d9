"""Sayso's models and tools in someone else's AgentSession."""

import asyncio
import sys

import aiohttp
import pytest
from guest import RATE
from livekit import agents
from stack import ROOT, Program

from sayso import Agent, Call, SaysoError, ToolError, tool
from sayso import livekit as local
from sounds import sounds_like, until


class Scripted:
    """Makes the call that the user spells out, such as `stock item=bell`, and words what it is asked to."""

    def __init__(self):
        self.scenes = []

    async def warm(self, instructions, tools): ...

    async def aclose(self): ...

    async def respond(self, scene):
        self.scenes.append(scene)
        for call in scene.untold:
            yield f"Worded {call.result}."
        if not scene.turn.calls:
            scene.memory["turns"] = scene.memory.get("turns", 0) + 1
            name, *arguments = scene.turn.transcript.split()
            yield Call(name, dict(argument.split("=") for argument in arguments))


def stock(item: str, boxes: int = 1) -> object:
    """Count an item."""
    if item == "tandem":
        raise ToolError("We don't sell those.")
    if item == "crash":
        raise RuntimeError("password hunter2")
    return {"left": 4 * boxes}


@agents.function_tool
async def ring(times: int) -> str:
    """Ring the bell."""
    return f"Rang {times} times."


async def test_the_session_runs_our_tools_and_its_own_through_our_model():
    model = Scripted()
    async with Agent(tools=[stock], llm=model) as shop, agents.AgentSession() as session:
        await shop.start(speech=False)
        await session.start(
            agents.Agent(instructions="Be brief.", llm=local.LLM(shop), tools=[*local.tools(shop), ring]), record=False
        )

        async def reply(text):
            return (await session.run(user_input=text)).events[-1].item.text_content.strip()

        assert await reply("stock item=bell boxes=2") == 'Worded {"left":8}.'
        assert await reply("ring times=3") == "Rang 3 times."
        assert await reply("stock item=tandem") == "We don't sell those."
        assert await reply("stock item=crash") == "Sorry, that didn't work."
        assert await reply("stock item=bell boxes=many") == "Sorry, that didn't work."
    last = model.scenes[-1]
    assert (last.instructions, last.memory) == ("Be brief.", {"turns": 5})
    assert {tool.name: list(tool.parameters["properties"]) for tool in last.tools} == {
        "stock": ["item", "boxes"],
        "ring": ["times"],
    }
    assert [(turn.transcript, turn.reply) for turn in last.history][1] == ("ring times=3", "Rang 3 times.")
    assert last.history[0].calls == [Call("stock", {"item": "bell", "boxes": "2"}, '{"left":8}')]


def test_a_tool_that_needs_a_spoken_yes_is_not_exported():
    @tool(confirm=True)
    def refund() -> None:
        """Refund the order."""

    with pytest.raises(SaysoError, match="refund must be confirmed aloud"):
        local.tools(Agent(tools=[refund]))


@pytest.mark.parametrize("part", [local.STT, local.LLM, local.TTS])
def test_a_part_of_an_agent_that_has_not_started_says_so(part):
    with pytest.raises(SaysoError, match=r"await agent\.start\(\)"):
        part(Agent())


@pytest.mark.models
async def test_what_the_voice_says_the_ear_hears_and_an_emoji_is_silence():
    async with Agent(llm=Scripted()) as agent:
        await agent.start()
        voice = local.TTS(agent)
        event = await local.STT(agent).recognize(await voice.synthesize("The **bicycle** is ready.").collect())
        assert sounds_like(event.alternatives[0].text, "The bicycle is ready.")
        assert not any((await voice.synthesize("👍").collect()).data)


@pytest.mark.livekit
@pytest.mark.models
async def test_the_example_answers_in_a_room(stack, join, transcribe):
    with Program(stack.folder, [sys.executable, ROOT / "examples/livekit_session.py"], stack.environment, 8081):
        async with aiohttp.ClientSession() as http, asyncio.timeout(30):
            while (await http.get("http://127.0.0.1:8081/")).status != 200:
                await asyncio.sleep(0.1)
        ann = await join("example")
        await until(lambda: ann.agent and ann.agent.attributes.get("lk.agent.state") == "listening", 40)
        await ann.say("What's the weather in London?")
        assert await ann.answer() == "It is sunny in London."
        assert sounds_like(transcribe(await ann.heard(), RATE), "It is sunny in London.")
        assert await ann.ask("Where is order 42?") == "Order 42 is out for delivery."
