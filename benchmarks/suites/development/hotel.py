"""Guest-room assistant."""

from datetime import date, time
from typing import Literal


def set_wake_up_call(at: time) -> str:
    """Schedule a wake-up call."""
    return "Wake-up call set."


def request_supplies(item: Literal["towel", "pillow", "blanket", "shampoo", "toothbrush"], quantity: int = 1) -> str:
    """Have housekeeping bring something to the room."""
    return "On its way."


def order_room_service(dishes: list[str]) -> str:
    """Order food and drinks to the room."""
    return "Order placed."


def report_problem(description: str) -> str:
    """Tell maintenance something in the room is broken."""
    return "Maintenance has been told."


def do_not_disturb(on: bool) -> str:
    """Toggle the do not disturb sign."""
    return "Sign updated."


def request_late_checkout(until: time) -> str:
    """Ask for a later checkout."""
    return "Late checkout requested."


def book_table(people: int, at: time, day: date | None = None) -> str:
    """Reserve a table in the hotel restaurant.

    Args:
        people: Party size.
        at: Time of the booking.
        day: Defaults to today.
    """
    return "Table reserved."


def facility_hours(facility: Literal["pool", "gym", "spa", "restaurant", "bar"]) -> str:
    """Opening times of a hotel facility."""
    return "Seven in the morning to ten at night."


def get_bill() -> str:
    """Charges on the room so far."""
    return "The total is 412 dollars."
