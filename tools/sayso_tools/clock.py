"""The date and time on this machine."""

import datetime

from sayso import tool
from sayso_tools.wording import calendar_day, clock_time


@tool(effect="read")
def get_time() -> str:
    """Tell the current time."""
    return f"It's {clock_time(datetime.datetime.now().time())}."


@tool(effect="read")
def get_date() -> str:
    """Tell today's date."""
    today = datetime.date.today()
    return f"Today is {calendar_day(today)}, {today.year}."
