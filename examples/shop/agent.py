"""A bike shop's phone line."""

from datetime import date
from typing import Literal

from sayso import Agent, Context, ToolError, tool

FRONT_DESK = "+15550100123"
ORDERS = {1042: "is out for delivery", 1043: "is ready to collect", 2077: "ships on Monday"}

Job = Literal["brakes", "gears", "puncture", "service"]
repairs: list[tuple[Job, date]] = []


@tool(effect="read", ask={"order_id": "What's the order number?"})
def order_status(order_id: int) -> str:
    """Look up where an order is, and whether it has shipped or arrived."""
    if order_id not in ORDERS:
        raise ToolError("I can't find that order.")
    return f"Order {order_id} {ORDERS[order_id]}."


@tool(effect="read")
def opening_hours() -> str:
    """Look up the opening hours: which days the shop is open and when it closes."""
    return "We're open from nine to six, Monday to Saturday."


@tool(effect="write", confirm=True, read_back="book you in for {job} on {day}")
def book_repair(job: Job, day: date) -> str:
    """Book a day to bring a bike in to be repaired, fixed, serviced or looked at."""
    if day.weekday() == 6:
        raise ToolError("We're closed on Sundays.")
    repairs.append((job, day))
    return f"You're booked in for {job} on {day:%A, %B} {day.day}."


@tool(effect="write")
def talk_to_a_person(context: Context) -> str:
    """Transfer the caller to speak to a person, a human at the front desk."""
    context.transfer(FRONT_DESK)
    return "Putting you through."


@tool(effect="write")
def hang_up(context: Context) -> str:
    """Say goodbye and hang up."""
    context.hang_up()
    return "Thanks, goodbye now."


agent = Agent(
    "You answer calls for a bike shop.",
    tools=[order_status, opening_hours, book_repair, talk_to_a_person, hang_up],
    greeting="Bike shop, how can I help?",
)
