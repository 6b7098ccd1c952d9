"""The tools for conversations.jsonl. `sayso eval` never runs them."""

import datetime
from typing import Literal

from sayso import tool


def get_forecast(city: str) -> str:
    """Get the weather forecast for a city."""
    raise NotImplementedError


def convert_money(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount of money to another currency."""
    raise NotImplementedError


def start_timer(minutes: float) -> str:
    """Start a timer."""
    raise NotImplementedError


def book_table(guests: int, date: datetime.date, time: datetime.time) -> str:
    """Book a table at the restaurant."""
    raise NotImplementedError


def order_pizza(
    topping: Literal["margherita", "pepperoni", "mushroom", "four cheese"], size: Literal["small", "medium", "large"]
) -> str:
    """Order a pizza."""
    raise NotImplementedError


def track_parcel(number: int) -> str:
    """Look up where a parcel is."""
    raise NotImplementedError


def find_city(person: str) -> str:
    """Find out which city a person lives in."""
    raise NotImplementedError


def account_balance() -> str:
    """Tell the balance of the user's account."""
    raise NotImplementedError


def send_message(recipient: str, text: str) -> str:
    """Send someone a text message."""
    raise NotImplementedError


@tool(confirm=True)
def cancel_order(number: int) -> str:
    """Cancel an order."""
    raise NotImplementedError


@tool(confirm=True)
def pay(recipient: str, amount: float) -> str:
    """Pay someone money."""
    raise NotImplementedError
