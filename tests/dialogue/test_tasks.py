"""Requests that take several turns."""

from itertools import permutations
from typing import Annotated

import pytest
from dialogues import call, dialogue, replies, returning
from pydantic import Field

from sayso import ToolError, tool
from sayso.llm import DialogueAct
from scripted import Scripted

ASK = {"town": "Which town?", "nights": "How many nights?", "guest": "Who is it for?", "floor": "Which floor?"}
ANSWERS = {
    "A room": [[call("reserve")]],
    "Leeds": [[call("reserve", town="Leeds")]],
    "York": [[call("reserve", town="York")]],
    "Two": [[call("reserve", nights=2)]],
    "Ninety": [[call("reserve", nights=90)]],
    "Ada": [[call("reserve", guest="Ada")]],
    "Ada in Leeds": [[call("reserve", guest="Ada", town="Leeds")]],
    "Two, floor fifty": [[call("reserve", nights=2, floor=50)]],
    "Floor three": [[call("reserve", floor=3)]],
    "A room and a taxi": [[call("reserve"), call("taxi")]],
    "Noon": [[call("taxi", when="noon")]],
    "Join": [[call("join")]],
    **{key: [[call("join", **{key: "x"})]] for key in "abcde"},
    "Pets?": [["Dogs are welcome."]],
    "Open?": [[call("look")]],
    "Leave it": [[DialogueAct("no")]],
    "Pardon?": [[DialogueAct("repeat")]],
}
DONE = "Ada has 2 nights in Leeds, floor 1."


class Desk(Scripted):
    """Takes every failure to mean that another step must come first."""

    async def respond(self, request):
        for failed in request.turn.calls[-1:]:
            if failed.error:
                yield DialogueAct("blocked", failed)
        async for output in super().respond(request):
            yield output


async def hotel(members_only=False, error=None, **options):
    members = []

    @tool(ask=ASK, **options)
    def reserve(town: str, nights: Annotated[int, Field(le=30)], guest: str, floor: Annotated[int, Field(le=9)] = 1):
        if members_only and not members:
            raise error or ToolError("Please join first.")
        return f"{guest} has {nights} nights in {town}, floor {floor}."

    def join(a: str, b: str, c: str, d: str, e: str):
        members.append(a)
        return "You have joined."

    @tool(ask={"when": "When is the taxi for?"})
    def taxi(when: str):
        return f"A taxi comes at {when}."

    return await dialogue([reserve, join, taxi, returning("We are open.", effect="read")], Desk(ANSWERS))


@pytest.mark.parametrize("order", list(permutations(["Leeds", "Two", "Ada"])))
async def test_values_come_in_any_order_and_none_is_asked_for_once_given(order):
    questions = {"Leeds": ASK["town"], "Two": ASK["nights"], "Ada": ASK["guest"]}
    expected = [next(ask for value, ask in questions.items() if value not in order[:given]) for given in range(3)]
    assert await replies(await hotel(), "A room", *order) == [*expected, DONE]


async def test_several_values_come_at_once_and_the_one_asked_for_is_expected():
    talk = await hotel()
    assert (await replies(talk, "Ada in Leeds"), talk.expected["type"]) == ([ASK["nights"]], "integer")
    assert (await replies(talk, "Two"), talk.expected) == ([DONE], {})


async def test_a_value_is_corrected_and_the_others_are_kept():
    assert await replies(await hotel(), "Ada in Leeds", "York", "Two") == [
        ASK["nights"],
        ASK["nights"],
        DONE.replace("Leeds", "York"),
    ]


async def test_a_dropped_task_leaves_no_value_behind():
    assert (await replies(await hotel(), "Ada in Leeds", "Leave it", "Two"))[1:] == ["Okay, I won't.", ASK["town"]]


async def test_an_aside_is_answered_and_the_task_goes_on():
    said = await replies(await hotel(), "Ada in Leeds", "Pets?", "Open?", "Two")
    assert said[1:] == ["Dogs are welcome. How many nights?", "We are open. How many nights?", DONE]


async def test_two_tasks_are_asked_about_one_after_the_other():
    said = await replies(await hotel(), "A room and a taxi", "Pets?", "Leeds", "Two", "Ada", "Noon")
    assert said[:2] == ["Which town?", "Dogs are welcome. Which town?"]
    assert said[4:] == [f"{DONE} When is the taxi for?", "A taxi comes at noon."]


async def test_dropping_one_task_keeps_the_other():
    assert (await replies(await hotel(), "A room and a taxi", "Leave it"))[1] == "Okay, I won't. When is the taxi for?"


async def test_a_repeat_is_the_last_reply_and_no_earlier_one():
    said = await replies(await hotel(), "Open?", "Pardon?", "A room", "Pardon?", "Pets?", "Pardon?")
    assert said[::2] == said[1::2] == ["We are open.", "Which town?", "Dogs are welcome. Which town?"]


async def test_a_value_that_fails_is_asked_for_again_alone():
    said = await replies(await hotel(), "Ada in Leeds", "Ninety", "Pets?", "Two")
    assert said[1:] == ["Sorry, that doesn't seem right. How many nights?", "Dogs are welcome. How many nights?", DONE]


async def test_an_optional_value_that_fails_is_asked_for_again():
    said = await replies(await hotel(), "Ada in Leeds", "Two, floor fifty", "Floor three")
    assert said[1:] == ["Sorry, that doesn't seem right. Which floor?", DONE.replace("1", "3")]


async def test_going_without_an_optional_value_that_failed_takes_a_yes():
    said = await replies(await hotel(), "Ada in Leeds", "Two, floor fifty", "A room", "Yes")
    assert (said[2].endswith("Shall I go ahead?"), said[3]) == (True, DONE)


async def test_a_blocked_call_resumes_by_itself_however_long_the_other_step_takes():
    said = await replies(await hotel(members_only=True), "Ada in Leeds", "Two", "Join", *"abcde", "Open?")
    assert (said[1], *said[-2:]) == ("Please join first.", f"You have joined. {DONE}", "We are open.")


async def test_a_blocked_call_that_needs_a_yes_is_read_back_again():
    said = await replies(await hotel(members_only=True, confirm=True), "Ada in Leeds", "Two", "Yes", *"abcde", "Yes")
    assert (said[2], *said[-2:]) == ("Please join first.", f"You have joined. {said[1]}", DONE)


async def test_a_call_that_crashed_is_never_tried_again_by_itself():
    said = await replies(await hotel(members_only=True, error=OSError()), "Ada in Leeds", "Two", *"abcde")
    assert (said[1], said[-1]) == ("Sorry, that didn't work.", "You have joined.")
