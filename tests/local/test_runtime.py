"""The default model's cache, its fixed prompt, and what it may say and do."""

import threading
from typing import Literal

import numpy as np
import pytest

from sayso import Agent, ToolError, tool
from sayso.llm.local.cache import Cache
from sayso.llm.local.fixed_prompt import read_fixed_prompt
from sayso.llm.local.runtime import load_runtime
from sayso.models import DEFAULTS, llm_path

pytestmark = pytest.mark.models


@pytest.fixture
def runtime():
    return load_runtime(llm_path(DEFAULTS["llm"]))


def next_word(cache, text):
    (odds,) = cache.odds([cache.root.then(cache.runtime.encode(text))])
    return cache.runtime.decode([int(np.argmax(odds))]).strip()


def test_branches_read_in_one_pass_do_not_see_each_other_and_outlast_pruning(runtime):
    cache = Cache(runtime)
    texts = {f"My favourite word is {word}. Once more: my favourite word is": word for word in ("gravel", "lantern")}
    ends = [cache.root.then(runtime.encode(text)) for text in texts]
    cache.read(ends)
    assert {text: next_word(cache, text) for text in texts} == texts
    cache.prune(ends[1])
    assert next_word(cache, f"{list(texts)[1]} lantern. A third time: my favourite word is") == "lantern"


def test_a_fixed_prompt_comes_back_from_disk_without_a_pass(runtime, tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_CACHE_DIR", str(tmp_path))
    text, stop = "The boat is called Marigold.", threading.Event()
    read_fixed_prompt(runtime, text, stop)
    stop.set()  # a pass would now raise
    assert next_word(Cache(runtime, read_fixed_prompt(runtime, text, stop)), " The boat is called") == "Mar"


def glaze_pot(colour: Literal["celadon", "tenmoku", "white"]):
    """Glaze the customer's pot."""
    return f"Your pot is glazed in {colour}."


def shelf_space(row: int):
    """Tell how much room is left in a row of shelves."""
    return f"Row {row} has room for six pots."


async def test_an_undeclared_tool_only_reads_if_its_description_says_so():
    declared = tool(shelf_space, name="audit_row", effect="write")
    async with Agent(tools=[glaze_pot, shelf_space, declared]) as agent:
        await agent.start(speech=False)
        assert [agent.model.only_reads(one) for one in agent.tools] == [False, True, False]


async def test_conversations_do_not_see_each_other():
    async with Agent(tools=[glaze_pot, shelf_space]) as agent:
        await agent.start(speech=False)
        one, other = agent.dialogue(), agent.dialogue()
        await one.reply("My dog is called Ferdinand.")
        assert "Ferdinand" not in (await other.reply("What is my dog called?")).reply


def test_caches_that_share_a_fixed_prompt_do_not_see_each_other(runtime):
    fixed = read_fixed_prompt(runtime, "Notes.", threading.Event())
    one, other = Cache(runtime, fixed), Cache(runtime, fixed)
    again = " Once more: my favourite word is"
    assert next_word(one, " My favourite word is gravel." + again) == "gravel"
    assert next_word(other, again) != "gravel"


async def test_a_deed_is_told_from_the_record():
    async with Agent(tools=[glaze_pot, shelf_space]) as agent:
        before = await agent.reply("Have you glazed my pot?")
        assert (before.calls, before.reply) == ([], "I have not done that in this conversation.")
        assert (await agent.reply("Glaze it in white, please.")).reply == "Your pot is glazed in white."


async def test_a_task_resumes_after_the_step_that_a_tool_asked_for():
    known = []

    def sign_in(member_number: int):
        """Sign the caller in by their member number."""
        known.append(member_number)
        return "You are signed in."

    def renew_membership():
        """Renew the caller's membership."""
        if not known:
            raise ToolError("I have to sign you in first. What is your member number?")
        return "It is renewed."

    async with Agent(tools=[sign_in, renew_membership]) as agent:
        await agent.reply("Please renew my membership.")
        assert (await agent.reply("It's 5120.")).reply == "You are signed in. It is renewed."


async def test_an_agent_with_too_many_tools_for_the_prompt_finds_the_right_one():
    fillers = [tool(shelf_space, name=f"shed_{n}", description=f"Inspect shed {n}.", effect="read") for n in range(60)]
    async with Agent(tools=[*fillers, glaze_pot]) as agent:
        turn = await agent.reply("Glaze my pot in celadon.")
    assert [(call.name, call.arguments) for call in turn.calls + turn.proposed] == [
        ("glaze_pot", {"colour": "celadon"})
    ]
