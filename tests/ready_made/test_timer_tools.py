import asyncio
from datetime import datetime, timedelta

import pytest

from sayso import Context, ToolError
from sayso.toolbox import Toolbox
from sayso_tools import TOOLS, cancel_timers, check_timers, get_date, get_time, set_timer


async def test_a_timer_speaks_unless_it_was_cancelled_or_its_conversation_ended():
    said = asyncio.Queue()
    cancelled, ended, waiting = (Context(say=said.put_nowait) for _ in range(3))
    for context in (cancelled, ended, waiting):
        assert await set_timer(1 / 60, context) == "Timer set for 1 second."
    assert await cancel_timers(cancelled) == "Timer cancelled."
    await ended.cleanup.aclose()
    assert await asyncio.wait_for(said.get(), 10) == "Your timer for 1 second is done."
    assert await check_timers(waiting) == "No timer is running."
    assert said.empty()


async def test_several_timers():
    context = Context()
    assert await set_timer(190, context) == "Timer set for 3 hours and 10 minutes."
    assert await set_timer(1.5, context) == "Timer set for 1 minute and 30 seconds."
    assert await check_timers(context) == "You have 2 timers, and the next has 1 minute and 30 seconds left."
    with pytest.raises(ToolError, match="No timer of that length"):
        await cancel_timers(context, 5)
    await cancel_timers(context, 1.5)
    assert await check_timers(context) == "Your timer has 3 hours and 10 minutes left."
    await set_timer(5, context)
    assert await cancel_timers(context) == "Cancelled 2 timers."


@pytest.mark.parametrize("minutes", [0, -5, 1441])
async def test_an_impossible_length_is_refused(minutes):
    with pytest.raises(ToolError, match="one second to 24 hours"):
        await set_timer(minutes, Context())


def test_date_and_time():
    now = datetime.now()
    said = f"{get_date()} {get_time()}"
    heard = datetime.strptime(said, f"Today is %A, %B %d, %Y. It's %I{':%M' if ':' in said else ''} %p.")
    assert abs(heard - now) < timedelta(minutes=2)


async def test_the_default_list_includes_the_plugin_and_guards_removal():
    async with Toolbox(TOOLS) as box:
        assert {"get_weather", "hello", "hey"} <= {tool.name for tool in box.tools}
        assert [tool.name for tool in box.tools if tool.confirm] == ["remove_event"]
