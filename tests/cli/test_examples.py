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
