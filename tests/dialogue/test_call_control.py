"""Tools that speak, hang up or transfer."""

import pytest
from dialogues import call, dialogue, replies

from sayso import Agent, Context, tool
from scripted import Scripted


def leave(context: Context):
    context.hang_up()
    return "Goodbye for now."


def hand_over(context: Context):
    context.transfer("100")
    return "Putting you through."


def search(context: Context):
    context.say("Let me look.")
    return "We have some."


@tool(confirm=True, ask={"count": "How many?"}, read_back="send {count}")
def order(count: int):
    return "They are sent."


@pytest.mark.parametrize("task", [call("order"), call("order", count=2)])
@pytest.mark.parametrize(
    ("name", "reply", "ending"),
    [("leave", "Goodbye for now.", "hung up"), ("hand_over", "Putting you through.", "100")],
)
async def test_no_question_follows_the_end_of_the_call(task, name, reply, ending):
    ended = []
    context = Context(hang_up=lambda: ended.append("hung up"), transfer=ended.append)
    answers = {"Order": [[task]], "Enough": [[call(name)], ["Anything else?"]]}
    talk = await dialogue([order, leave, hand_over], answers, context)
    question = (await talk.reply("Order")).reply
    turn = await talk.reply("Enough")
    assert (turn.reply, turn.proposed, ended) == (reply, [], [ending])
    assert await replies(talk, "Yes") == [question]  # a line may fail to transfer, and then the task is still there


async def test_a_refused_transfer_leaves_the_task_open():
    talk = await dialogue([order, hand_over], {"Order": [[call("order")]], "A person": [[call("hand_over")]]})
    assert (await replies(talk, "Order", "A person"))[1] == "I can't transfer this call. How many?"


async def test_a_tool_may_speak_where_nobody_listens():
    async with Agent(tools=[search], llm=Scripted({"Any?": [[call("search")]]})) as agent:
        assert (await agent.reply("Any?")).reply == "We have some."


async def test_a_tool_may_announce_from_its_thread_in_mid_turn():
    talk = await dialogue([search], {"Any?": [[call("search")]]})
    talk.context.say = talk.announce
    await talk.reply("Any?")
    assert [turn.reply for turn in talk.history] == ["Let me look.", "We have some."]
