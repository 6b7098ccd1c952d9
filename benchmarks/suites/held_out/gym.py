"""Front desk of the Ironleaf fitness club."""

from datetime import date, time
from typing import Literal

Activity = Literal["yoga", "spin", "pilates", "boxing", "zumba"]


def class_schedule(day: date, activity: Activity | None = None) -> str:
    """List the classes running on a day."""
    return "There is one at seven and one at noon."


def book_class(activity: Activity, day: date) -> str:
    """Sign the member up for a class."""
    return "You are signed up."


def cancel_class(activity: Activity, day: date | None = None) -> str:
    """Cancel a class booking (the next one if no day)."""
    return "That booking is cancelled."


def book_trainer(trainer: str, day: date, start: time, minutes: int = 60) -> str:
    """Book a personal training session.

    Args:
        trainer: Trainer's first name.
        day: Session date.
        start: Start time.
        minutes: Session length.
    """
    return "Your session is booked."


def freeze_membership(months: int) -> str:
    """Put the membership on hold."""
    return "Your membership is frozen."


def change_plan(plan: Literal["basic", "premium", "family", "student"], annual: bool = False) -> str:
    """Switch membership plan.

    Args:
        plan: The new plan.
        annual: Bill yearly instead of monthly.
    """
    return "Your plan is changed."


def get_occupancy(area: Literal["pool", "weights", "cardio", "sauna"] | None = None) -> str:
    """How busy the club is right now."""
    return "It is about half full."


def guest_pass(guest_name: str) -> str:
    """Issue a day pass for a guest."""
    return "The pass is at the desk."


def report_lost_item(item: str) -> str:
    """Log something with lost and found."""
    return "We will look out for it."
