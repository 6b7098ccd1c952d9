"""What the agent says of deeds and figures comes from the record, the instructions or the user."""

import asyncio

import pytest
from dialogues import call, dialogue, interrupted, replies, returning

from sayso import Agent, ToolError, tool
from sayso.llm import DialogueAct
from scripted import Scripted


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("A ticket is $12.", "A ticket is $12."),
        ("A ticket is $15.", "Sorry, I don't know that."),
        ("Let me see. There is one at 4:30. Come early.", "Let me see. Sorry, I don't know that."),
        ("Then 7:15 it is.", "Then 7:15 it is."),
        ("A spider has 8 legs.", "A spider has 8 legs."),
    ],
)
async def test_a_price_or_a_time_needs_a_source(words, reply):
    async with Agent("Tickets cost $12.", llm=Scripted(lambda text: [list(words)])) as agent:
        assert (await agent.reply("I could come at 7:15.")).reply == reply


@pytest.mark.parametrize(
    ("words", "reply"), [("We have 14 left.", "We have 14 left."), ("We have 40 left.", "Left: 14.")]
)
async def test_a_result_that_is_worded_with_another_figure_is_told_plainly(words, reply):
    talk = await dialogue([returning({"left": 14})], {"Stock?": [[call("look")], [words]]})
    assert await replies(talk, "Stock?") == [reply]


@pytest.mark.parametrize(
    ("outputs", "reply"),
    [
        ([DialogueAct("cannot")], "Sorry, I can't do that."),
        ([DialogueAct("unknown")], "Sorry, I have no way to look that up."),
        ([call("look"), DialogueAct("cannot")], "It is open. I can't do the rest."),
        ([], "Sorry, I didn't catch that."),
    ],
)
async def test_what_cannot_be_done_is_said(outputs, reply):
    assert await replies(await dialogue([returning("It is open.")], {"Go": [outputs]}), "Go") == [reply]


NOT_DONE = "I have not done that in this conversation."


@pytest.mark.parametrize(
    ("before", "asked", "status"),
    [
        ([], {}, NOT_DONE),
        ([call("rent", kind="canoe")], {}, "The canoe is yours."),
        ([call("rent", kind="canoe")], {"kind": "raft"}, NOT_DONE),
        ([call("rent", kind="canoe"), call("look")], {}, "The canoe is yours."),
        ([call("rent", kind="canoe"), call("give_back")], {}, "Yes, I did that earlier in this conversation."),
        ([call("rent", kind="yacht")], {}, "We have no yacht."),
        ([call("rent", colour="red", kind="canoe")], {}, NOT_DONE),
        ([call("rent")], {}, "Not yet. Which boat?"),
        ([call("rent", True, kind="canoe")], {}, "Not yet. I'm about to rent a canoe. Shall I go ahead?"),
    ],
)
async def test_whether_a_deed_is_done_is_told_from_the_record(before, asked, status):
    @tool(ask={"kind": "Which boat?"}, read_back="rent a {kind}")
    def rent(kind: str):
        if kind == "yacht":
            raise ToolError("We have no yacht.")
        return f"The {kind} is yours."

    def give_back(): ...

    answers = {"Go": [before], "Done?": [[DialogueAct("status", call("rent", **asked))]]}
    talk = await dialogue([rent, give_back, returning("It is calm.", effect="read")], answers)
    assert (await replies(talk, "Go", "Done?"))[1] == status


async def test_a_call_under_way_is_not_denied():
    finish = asyncio.Event()

    async def rent():
        await finish.wait()

    talk = await dialogue([rent], {"Go": [[call("rent")]], "Done?": [[DialogueAct("status", call("rent"))]]})
    await interrupted(talk, "Go", lambda turn: turn.calls)
    assert await replies(talk, "Done?") == ["Not yet."]
    finish.set()
    await talk.aclose()
