import datetime as dt
import json

import pytest

from sayso import Agent, Call, SaysoError, ToolError, tool
from sayso.evaluation import Channel, read_suite, try_cases
from scripted import Scripted
from sounds import until
from talking import talking


@tool(confirm=True)
def order(count: int):
    return f"Ordered {count}."


def stock(item: str):
    raise ToolError("We have none.")


ANSWERS = {"Two candles": [[Call("order", {"count": 2})]], "Any café tables?": [[Call("stock", {"item": "café"})]]}


def lines(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


async def test_nothing_is_written_unless_asked_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with Agent(tools=[order], llm=Scripted(ANSWERS)) as agent:
        await agent.reply("Two candles")
    assert list(tmp_path.iterdir()) == []


async def test_conversations_become_a_suite_in_which_a_bad_call_can_be_put_right(tmp_path):
    file = tmp_path / "calls.jsonl"
    async with Agent(tools=[order, stock], llm=Scripted(ANSWERS), transcripts=file) as agent:
        await agent.reply("Two candles")
        await agent.dialogue().reply("Any café tables?")
        file.write_bytes(file.read_bytes().rstrip())  # as an editor may save it
        await agent.reply("Yes")
        cases = lines(file)
        assert [case["expect"] for case in cases] == [
            [],
            [{"name": "stock", "arguments": {"item": ["café"]}, "error": "We have none."}],
            [{"name": "order", "arguments": {"count": [2]}, "result": "Ordered 2."}],
        ]
        assert file.stat().st_mode & 0o077 == 0

        async def score():
            return [outcome.right async for outcome in try_cases(agent, read_suite(file), Channel())]

        assert await score() == [True, True, True]
        assert lines(file) == cases
        file.write_text(file.read_text("utf-8").replace('"count": [2]', '"count": [3]'), "utf-16")
        assert await score() == [True, True, False]


async def test_a_file_that_cannot_be_written_is_named_at_the_start(tmp_path):
    with pytest.raises(SaysoError, match=r"gone.calls\.jsonl: No such file"):
        await Agent(llm=Scripted({}), transcripts=tmp_path / "gone" / "calls.jsonl").start(speech=False)


@pytest.mark.models
async def test_tomorrow_is_replayed_as_the_day_that_it_was(tmp_path):
    def book_table(date: dt.date):
        """Book a table."""

    expect = [{"name": "book_table", "arguments": {"date": ["2020-03-01"]}}]
    case = {"id": 1, "today": "2020-02-29", "text": "Book a table for tomorrow.", "expect": expect}
    (tmp_path / "calls.jsonl").write_text(json.dumps(case))
    async with Agent(tools=[book_table]) as agent:
        await agent.start(speech=False)
        assert (await anext(try_cases(agent, read_suite(tmp_path / "calls.jsonl"), Channel()))).right


@pytest.mark.models
async def test_a_spoken_turn_is_kept_even_if_the_caller_hangs_up_on_its_answer(tmp_path, speak):
    file = tmp_path / "calls.jsonl"
    model = Scripted(lambda text: [["We are open from nine in the morning until six in the evening."]])
    async with talking(Agent(llm=model, transcripts=file)) as call:
        await call.line.play(speak("When are you open?"))
        await until(lambda: call.state == "speaking")
    (case,) = lines(file)
    assert "open" in case["text"]
