"""Requests that lie close to the wrong tool or the wrong value, put to the default model."""

import datetime as dt
from typing import Literal

import pytest

from sayso import Agent

pytestmark = pytest.mark.models


def freeze_card(card: Literal["debit", "credit"]):
    """Block a card."""
    return "It is blocked."


def set_alarm(time: dt.time):
    """Set an alarm."""
    return "It is set."


def cancel_alarm(time: dt.time):
    """Cancel an alarm."""
    return "It is cancelled."


def reset_password(system: Literal["email", "payroll"]):
    """Reset a password."""
    return "It is reset."


def plan_route(city: str, avoid_ferries: bool = False):
    """Plan a route to a city."""
    return "It is planned."


def forecast(city: str, units: Literal["celsius", "fahrenheit"] = "celsius"):
    """Get the weather forecast."""
    return "It is mild."


def free_slots(day: dt.date):
    """List the free appointments on a day."""
    return "There are none."


@pytest.fixture
async def agent():
    tools = [freeze_card, set_alarm, cancel_alarm, reset_password, plan_route, forecast, free_slots]
    async with Agent(tools=tools) as agent:
        yield agent


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("Block my debit card.", [("freeze_card", {"card": "debit"})]),
        ("How is a credit card different from a debit card?", []),
        ("no don't block my debit card", []),
        ("Increase the limit on my credit card.", []),
        ("Pay off my credit card.", []),
        ("Stop my credit card, it was stolen.", [("freeze_card", {"card": "credit"})]),
        ("Thanks a lot, see you Monday.", []),
        ("Switch off the 7 am alarm.", [("cancel_alarm", {"time": "07:00"})]),
        ("Plan a route to Oban with no ferries.", [("plan_route", {"city": "Oban", "avoid_ferries": True})]),
        (
            "The forecast for Oslo and Riga in Fahrenheit.",
            [("forecast", {"city": city, "units": "fahrenheit"}) for city in ("Oslo", "Riga")],
        ),
    ],
)
async def test_the_call_is_the_one_asked_for(agent, text, calls):
    turn = await agent.reply(text)
    assert [(call.name, call.arguments) for call in turn.calls + turn.proposed] == calls


async def test_a_change_that_is_only_hinted_at_waits_for_a_yes(agent):
    turn = await agent.reply("I can't remember my payroll password.")
    assert (turn.calls, [call.arguments for call in turn.proposed]) == ([], [{"system": "payroll"}])
    assert (await agent.reply("Yes please.")).reply == "It is reset."
