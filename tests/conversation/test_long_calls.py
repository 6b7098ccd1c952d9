"""A conversation may go on for as long as it likes."""

import asyncio
import gc

import pytest
from livekit.agents import llm

from sayso import Agent
from scripted import Scripted
from sounds import until
from talking import talking

pytestmark = pytest.mark.models


async def test_thirty_tool_turns_and_a_huge_result_leave_tools_and_instructions_in_reach():
    def set_timer(minutes: int):
        """Set a timer."""
        return f"It will ring in {minutes} minutes."

    def read_report():
        """Read out the latest report."""
        return "The river rose by two metres in the night. " * 500

    async with Agent("You are Juniper.", [set_timer, read_report]) as agent:
        for minutes in range(2, 32):
            turn = await agent.reply(f"Set a timer for {minutes} minutes.")
            turn = await agent.reply("Yes.") if turn.proposed else turn
            assert turn.reply == f"It will ring in {minutes} minutes."
            if minutes == 27:
                assert "river" in (await agent.reply("Read out the latest report.")).reply
        assert "Juniper" in (await agent.reply("What is your name?")).reply


async def test_the_densest_turn_within_the_limit_fits_the_context():
    async with Agent() as agent:
        assert "Rome" in (await agent.reply("𠀀" * 1900 + " What is the capital of Italy?")).reply


async def test_spoken_turns_leave_nothing_behind():
    def held():
        gc.collect()
        return len(asyncio.all_tasks()), sum(type(one) is llm.ChatMessage for one in gc.get_objects())

    async with talking(Agent(llm=Scripted(lambda text: [["Yes."]]))) as call:
        counts = []
        for turn in range(1, 8):
            call.line.on_text("Again?")
            await until(lambda turn=turn: len(call.turns) == turn)
            await asyncio.sleep(0.05)
            counts += [held()] * (turn in (2, 7))
    assert all(late <= early + 2 for early, late in zip(*counts, strict=True)), counts
