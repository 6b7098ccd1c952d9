"""The date and time in the agent's time zone."""

from sayso import Context, tool
from sayso_tools.wording import calendar_day, clock_time


@tool(effect="read")
def get_time(context: Context | None = None) -> str:
    """Tell the current time."""
    return f"It's {clock_time((context or Context()).now().time())}."


@tool(effect="read")
def get_date(context: Context | None = None) -> str:
    """Tell today's date."""
    today = (context or Context()).now().date()
    return f"Today is {calendar_day(today)}, {today.year}."
