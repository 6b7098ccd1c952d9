"""The agents in examples/ pass their suites and do what they say."""

import runpy
from pathlib import Path

import pytest

from sayso.cli import run

pytestmark = pytest.mark.models

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("app", ["shop/agent.py", "home/agent.py", "speller/speller.wasm"])
def test_an_example_passes_its_suite(app):
    path = EXAMPLES / app
    assert not run(["eval", str(path), "--suite", str(path.with_name("cases.jsonl")), "--min", "1"])


async def test_the_shop_books_a_repair_only_after_a_yes():
    shop = runpy.run_path(str(EXAMPLES / "shop/agent.py"))
    async with shop["agent"] as agent:
        await agent.reply("My gears keep slipping, could you fix them on Wednesday?")
        assert shop["repairs"] == []
        await agent.reply("Yes please.")
    assert [(job, f"{day:%A}") for job, day in shop["repairs"]] == [("gears", "Wednesday")]


async def test_the_home_dims_a_light_and_unlocks_only_after_a_yes():
    home = runpy.run_path(str(EXAMPLES / "home/agent.py"))
    async with home["agent"] as agent:
        await agent.reply("Can you switch the bedroom light on?")
        await agent.reply("Dim it to 30 percent.")
        assert home["brightness"] == {"kitchen": 0, "living room": 0, "bedroom": 30, "hall": 0}
        await agent.reply("Unlock the door.")
        assert home["door"]["locked"]
        await agent.reply("Yep.")
        assert not home["door"]["locked"]


@pytest.mark.parametrize(
    ("example", "lines", "calls", "reply"),
    [
        ("home", ["Turn the heating up by 5 degrees."], [], "Sorry, I can't do that."),
        ("home", ["Set the thermostat to 45."], [], "It can be from 5 to 30. How many degrees?"),
        ("home", ["Set the thermostat to 45.", "22"], [{"degrees": 22}], None),
        ("home", ["Let the dog walker in"], [], "Sorry, I can't do that."),
        (
            "home",
            ["Kitchen lights on please", "I can't stand how bright the bedroom is", "dim it to 30 percent"],
            [{"room": "bedroom", "percent": 30}],
            None,
        ),
        ("shop", ["Do you sell e-bikes?"], [], "Sorry, I have no way to look that up."),
        (
            "shop",
            ["Book a service on 2099-01-05."],
            [],
            "book you in for service on the 5th of January 2099. Shall I go ahead?",
        ),
    ],
)
async def test_nothing_is_guessed_or_promised(example, lines, calls, reply):
    async with runpy.run_path(str(EXAMPLES / example / "agent.py"))["agent"] as agent:
        turn = [await agent.reply(line) for line in lines][-1]
        if calls and turn.proposed:
            turn = await agent.reply("Yes.")
    assert [call.arguments for call in turn.calls] == calls
    assert turn.reply.endswith(reply or "")
