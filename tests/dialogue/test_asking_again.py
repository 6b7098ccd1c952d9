"""Details that do not come through, and those that must be checked with the user."""

from typing import Annotated

import pytest
from dialogues import call, dialogue, replies
from pydantic import Field

from sayso import Email, PhoneNumber, ToolError, tool
from sayso.languages import FILES, find_language
from sayso.llm import DialogueAct
from sayso.phrases import Parameter, allowed_range, another_way

RANGE = "It can be from 5 to 30."


async def asking_for(hint, answers=None, **options):
    @tool(ask={"detail": "Well?"}, **options)
    def note(detail: hint):
        return "It is noted."

    return await dialogue([note], lambda said: (answers or {}).get(said, [[call("note")]]))


@pytest.mark.parametrize(
    ("hint", "has_keypad", "again"),
    [
        (PhoneNumber, True, "Well? Could you say it digit by digit, or key it in?"),
        (PhoneNumber, False, "Well? Could you say it digit by digit?"),
        (Annotated[str, Field(pattern=r"^\d{6}$")], False, "Well? Could you say it digit by digit?"),
        (Email, True, "Well? Could you spell it?"),
        (str, True, "Well? Could you spell it?"),
        (Annotated[int, Field(gt=4, le=30)], True, f"{RANGE} Well?"),
        (int, True, "Well?"),
    ],
)
async def test_the_second_question_gives_more_help(hint, has_keypad, again):
    talk = await asking_for(hint)
    talk.has_keypad = has_keypad
    assert await replies(talk, "Take a note", "Mumble") == ["Well?", again]


async def test_a_value_that_fails_gets_help_at_once():
    talk = await asking_for(Email, {"Bad": [[call("note", detail="jo at")]]})
    assert await replies(talk, "Bad") == ["Sorry, that doesn't seem right. Well? Could you spell it?"]


@pytest.mark.parametrize(
    ("words", "reply"),
    [("Make it 45", f"{RANGE} Well?"), ("Make it forty five", f"{RANGE} Well?"), ("On May 31st at 4 pm", "Well?")],
)
async def test_a_number_out_of_bounds_gets_the_range_at_once(words, reply):
    assert await replies(await asking_for(Annotated[float, Field(ge=5, le=30)]), words) == [reply]


@pytest.mark.parametrize("code", FILES)
def test_every_language_has_the_help(code):
    language = find_language(code)
    helps = {another_way(Parameter(name, {}), language, keys) for name in ("pin", "town") for keys in (True, False)}
    assert len(helps) == 3
    assert "30" in allowed_range(Parameter("n", {"minimum": 5, "maximum": 30}), language)


@pytest.mark.parametrize(
    ("hint", "value"), [(PhoneNumber, "+442079460958"), (Email | None, "jo@example.org"), (list[Email], ["a@b.org"])]
)
async def test_a_contact_detail_needs_a_yes_unless_the_tool_only_reads(hint, value):
    answers = {"Go": [[call("note", detail=value)]]}
    asked, done = await replies(await asking_for(hint, answers), "Go", "Yes")
    assert (asked.endswith("Shall I go ahead?"), str(value) in asked, done) == (True, False, "It is noted.")
    assert await replies(await asking_for(hint, answers, effect="read"), "Go") == ["It is noted."]


@pytest.mark.parametrize("other", [call("post"), call("post", town="York")])
async def test_a_refusal_that_asks_for_another_step_ends_the_turn(other):
    def borrow():
        raise ToolError("What is your card number?")

    @tool(confirm=True)
    def post(town: str):
        return "It is posted."

    rounds = [[call("borrow"), other], [DialogueAct("blocked", call("borrow"))]]
    talk = await dialogue([borrow, post], {"Both": rounds})
    refusal, later = await replies(talk, "Both", "Yes")
    assert refusal == "What is your card number?"
    assert later.endswith("Shall I go ahead?" if other.arguments else "Which town?")
