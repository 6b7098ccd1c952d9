"""Days are counted where the agent is, wherever its machine is."""

import datetime as dt
import json

import pytest
import time_machine
from dialogues import call

from sayso import Agent, Context
from sayso.errors import SaysoError
from sayso_tools import add_event, get_date, get_time
from scripted import Scripted

EVE = dt.datetime(2031, 3, 4, 14, 59, tzinfo=dt.UTC)  # a minute to midnight in Tokyo


async def test_the_day_turns_at_the_agents_midnight(tmp_path):
    model = Scripted({"Go": [[call("get_date"), call("get_time"), call("add_event", title="Tea", date="2031-03-05")]]})
    agent = Agent(tools=[get_date, get_time, add_event], llm=model, timezone="Asia/Tokyo", transcripts=tmp_path / "t")
    await agent.start(speech=False)
    talk = agent.dialogue(Context(remote=True))
    with time_machine.travel(EVE.timestamp(), tick=False) as clock:
        before = await talk.reply("Go")
        clock.shift(120)
        after = await talk.reply("Go")
    assert before.reply.startswith("Today is Tuesday, March 4, 2031. It's 11:59 PM. Added Tea tomorrow")
    assert after.reply == "Today is Wednesday, March 5, 2031. It's 12:01 AM. You already have Tea today."
    assert (model.requests[0].today.day, model.requests[-1].today.day) == (4, 5)
    lines = (tmp_path / "t").read_text().splitlines()
    assert [json.loads(line)["today"] for line in lines] == ["2031-03-04", "2031-03-05"]


async def test_a_replayed_day_outranks_the_zone(monkeypatch):
    monkeypatch.setenv("SAYSO_TIMEZONE", "Asia/Tokyo")
    agent = Agent(llm=(model := Scripted({})))
    await agent.start(speech=False)
    talk = agent.dialogue()
    talk.today = dt.date(2020, 2, 2)
    await talk.reply("Hello")
    assert (model.requests[0].today, talk.context.now().tzname()) == (talk.today, "JST")


@pytest.mark.parametrize("name", ["Mars/Olympus", "Europe", "../London"])
async def test_an_unknown_zone_is_named(name):
    with pytest.raises(SaysoError, match=f"no time zone named '{name}'"):
        await Agent(llm=Scripted({}), timezone=name).start(speech=False)
