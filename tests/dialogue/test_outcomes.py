"""How calls are run, and how their outcomes are told."""

import asyncio

import pytest
from dialogues import call, dialogue, replies, returning

from sayso import Agent, Call, ToolError, tool
from sayso.errors import LLMError
from scripted import Scripted


@pytest.mark.parametrize(
    ("value", "options", "reply"),
    [
        ("👋 It is **open**", {}, "It is open."),
        (None, {}, "Done."),
        ({"open": True}, {}, "Worded."),
        (42, {}, "Worded."),
        ("Very long. " * 40, {}, "Worded."),
        ("It is open.", {"speak": "worded"}, "Worded."),
        (42, {"speak": "verbatim"}, "42."),
        ({"is_open": True, "until": "six"}, {"speak": "verbatim"}, "Is open: yes, until: six."),
        (ToolError("We are shut"), {}, "We are shut."),
        (KeyError("secret"), {}, "Sorry, that didn't work."),
    ],
)
async def test_only_results_that_are_not_short_sentences_are_worded(value, options, reply):
    class Wording(Scripted):
        async def respond(self, request):
            if request.untold or not request.turn.calls:
                yield "Worded." if request.untold else Call("look", {})

    async with Agent(tools=[returning(value, **options)], llm=Wording({})) as agent:
        assert (await agent.reply("Open?")).reply == reply


async def test_look_ups_of_one_round_run_together_and_are_told_in_order():
    both = asyncio.Barrier(2)

    @tool(effect="read")
    async def meet(name: str):
        await both.wait()
        return f"{name} is here."

    talk = await dialogue([meet], {"Meet": [[Call("meet", {"name": "Al"}), Call("meet", {"name": "Bo"})]]})
    assert (await talk.reply("Meet")).reply == "Al is here. Bo is here."


async def test_a_missed_deadline_is_an_apology():
    @tool(deadline=0.05)
    async def hang():
        await asyncio.Event().wait()

    turn = await (await dialogue([hang], {"Go": [[Call("hang", {})]]})).reply("Go")
    assert turn.reply.startswith("Sorry, that took too long")


@pytest.mark.parametrize(
    ("retry", "reply"), [([Call("double", {"n": 2})], "It is 4."), ([], "Sorry, that doesn't seem right. What is n?")]
)
async def test_bad_arguments_are_retried_or_asked_for_again(retry, reply):
    @tool(ask={"n": "What is n?"})
    def double(n: int):
        return f"It is {2 * n}."

    turn = await (await dialogue([double], {"Go": [[Call("double", {"n": "lots"})], retry]})).reply("Go")
    assert (turn.calls[0].failure, turn.reply) == ("arguments", reply)


async def test_a_model_that_fails_mid_reply_is_apologised_for():
    talk = await dialogue([], {"Hi": [["Well, hello there. ", LLMError("down")]], "Again": [["Hello."]]})
    assert (await talk.reply("Hi")).reply == "Well, hello there. Sorry, I can't answer right now."
    assert (await talk.reply("Again")).reply == "Hello."


async def test_calls_in_a_turn_are_bounded():
    ran = []

    def note(n: int):
        ran.append(n)

    rounds = [[Call("note", {"n": 10 * round + n}) for n in range(5)] for round in range(9)]
    turn = await (await dialogue([note], {"Go": rounds})).reply("Go")
    assert len(ran) == len(turn.calls) == 8
    assert "That's all I can do in one go." in turn.reply


async def test_an_overlong_turn_is_refused_and_forgotten():
    talk = await dialogue([], {})
    assert "too long" in (await talk.reply("word " * 100_000)).reply
    assert not talk.history


@pytest.mark.parametrize("wrong", [call("look", colour="red"), call("peek")])
async def test_a_call_with_no_value_to_blame_is_apologised_for_unless_it_is_put_right(wrong):
    talk = await dialogue([returning("It is open.")], {"Go": [[wrong]], "Again": [[wrong], [call("look")]]})
    assert await replies(talk, "Go", "Again") == ["Sorry, I can't use those details.", "It is open."]


async def test_calls_that_may_change_things_run_in_order():
    log = []

    async def work(name: str):
        log.append(f"{name} begins")
        await asyncio.sleep(0.02)
        log.append(f"{name} ends")

    tools = [work, tool(work, name="read", effect="read")]
    await (
        await dialogue(tools, {"Go": [[call("work", name="a"), call("work", name="b"), call("read", name="c")]]})
    ).reply("Go")
    assert log == ["a begins", "a ends", "b begins", "b ends", "c begins", "c ends"]


async def test_what_was_done_is_told_even_if_the_model_then_fails():
    answers = {"Early": [[call("look"), LLMError("down")]], "Late": [[call("look")], [LLMError("down")]]}
    talk = await dialogue([returning({"is_open": True})], answers)
    assert await replies(talk, "Early", "Late") == ["Is open: yes. Sorry, I can't answer right now."] * 2
