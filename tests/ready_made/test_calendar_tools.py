import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, time, timedelta

import pytest

from sayso import Agent, Call, Context, ToolError
from sayso_tools import add_event, list_events, remove_event

DAY = date(2099, 3, 6)


@pytest.fixture(autouse=True)
def calendar(tmp_path, monkeypatch):
    monkeypatch.setenv("SAYSO_DATA_DIR", str(tmp_path))
    return tmp_path / "calendar.db"


def test_add_list_and_remove():
    tomorrow = date.today() + timedelta(days=1)
    assert list_events() == "You have nothing coming up."
    assert add_event("Dentist", date=DAY, time=time(15, 30)) == "Added Dentist on Friday, March 6, 2099 at 3:30 PM."
    assert add_event("Ann's run", date=tomorrow, time=time(0)) == "Added Ann's run tomorrow at 12 AM."
    assert add_event("Bins", date=tomorrow) == "Added Bins tomorrow."
    assert add_event("bins", date=tomorrow) == "You already have bins tomorrow."
    assert list_events(tomorrow) == "You have Bins and Ann's run at 12 AM tomorrow."
    assert remove_event("my dentist appointment") == "Removed Dentist on Friday, March 6, 2099 at 3:30 PM."
    assert list_events() == "You have Bins tomorrow and Ann's run tomorrow at 12 AM."


def test_removal_never_guesses():
    add_event("Call Ann", date=DAY, time=time(9))
    add_event("Call Ann", date=DAY, time=time(12))
    with pytest.raises(ToolError, match="Which one"):
        remove_event("call")
    for title in ("Call Anna", "the event", ""):
        with pytest.raises(ToolError, match="can't find"):
            remove_event(title)
    remove_event("call ann", DAY, time(12))
    assert list_events() == "You have Call Ann on Friday, March 6, 2099 at 9 AM."


def test_a_past_date_is_refused():
    with pytest.raises(ToolError, match="Monday, May 1, 2023 is in the past"):
        add_event("Lunch", date=date(2023, 5, 1))


def test_many_writers_at_once_lose_nothing():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: add_event(f"Job {number:02}", date=DAY), range(16)))
    assert list_events(DAY) == "You have Job 00, Job 01, Job 02, Job 03 and 12 more on Friday, March 6, 2099."


def test_events_outlast_a_process_that_dies_while_writing(calendar):
    script = f"""
import datetime, os, sqlite3
from sayso_tools import add_event
add_event("Kept", date=datetime.date(2099, 3, 6))
database = sqlite3.connect({str(calendar)!r})
database.execute("PRAGMA cache_size = 1")
database.executemany("INSERT INTO events VALUES (?, '2099-03-06', '')", ([str(n)] for n in range(5000)))
os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert list_events() == "You have Kept on Friday, March 6, 2099."


def test_a_damaged_or_newer_file_is_left_alone(calendar):
    with closing(sqlite3.connect(calendar)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(ToolError, match="newer version"):
        add_event("Lunch", date=DAY)
    calendar.write_text("not a database" * 20)
    with pytest.raises(ToolError, match="can't use the calendar"):
        add_event("Lunch", date=DAY)
    assert calendar.read_text() == "not a database" * 20


def test_nothing_crosses_between_callers_even_with_the_same_number():
    add_event("Board meeting", date=DAY)
    first, second = (Context(caller="+15550100123", remote=True) for _ in range(2))
    assert add_event("Doctor", date=DAY, context=first).endswith("2099, for this call only.")
    assert list_events(context=second) == "You have nothing coming up."
    for title in "Doctor", "Board meeting":
        with pytest.raises(ToolError, match="can't find"):
            remove_event(title, context=second)
    assert list_events(context=Context()) == "You have Board meeting on Friday, March 6, 2099."
    assert remove_event("doctor", context=first) == "Removed Doctor on Friday, March 6, 2099."
    assert list_events(context=first) == "You have nothing coming up."


def test_the_owner_can_share_the_calendar(monkeypatch):
    monkeypatch.setenv("SAYSO_SHARE_CALENDAR", "1")
    add_event("Bins", date=DAY, context=Context(remote=True))
    assert list_events() == "You have Bins on Friday, March 6, 2099."


@pytest.mark.parametrize("version", [1, 0], ids=["as saved", "restored from a dump"])
def test_the_owners_existing_file_opens(calendar, version):
    with closing(sqlite3.connect(calendar)) as database:
        database.executescript(f"""
            CREATE TABLE events (title TEXT COLLATE NOCASE, date TEXT, time TEXT, UNIQUE (date, time, title));
            INSERT INTO events VALUES ('Dentist', '2099-03-06', '09:00');
            PRAGMA user_version = {version};""")
    assert list_events(context=Context()) == "You have Dentist on Friday, March 6, 2099 at 9 AM."


@pytest.mark.parametrize("context", [None, Context(caller="+15550100123")])
async def test_a_livekit_session_does_not_reach_the_owners_calendar(context):
    from sayso import livekit

    add_event("Board meeting", date=DAY)
    agent = Agent(tools=list_events)
    (exported,) = livekit.tools(agent, context)
    assert await exported({}) == "You have nothing coming up."
    assert "Board meeting" in (await agent.toolbox.run(Call("list_events", {}))).result
