"""Phone line for the Alder Street public library."""

from datetime import date, time
from typing import Literal


def search_catalog(query: str, format: Literal["ebook", "audiobook", "dvd", "large_print"] | None = None) -> str:
    """Look up a title, author or subject in the catalog."""
    return "I found three matches."


def place_hold(title: str, branch: Literal["central", "riverside", "hillcrest"] | None = None) -> str:
    """Put a hold on an item.

    Args:
        title: Title of the item.
        branch: Where to pick it up, home branch if not given.
    """
    return "Your hold is placed."


def cancel_hold(title: str) -> str:
    """Cancel a hold."""
    return "That hold is cancelled."


def renew_loan(title: str, weeks: int = 3) -> str:
    """Renew a borrowed item."""
    return "It is renewed."


def list_loans() -> str:
    """What the caller has checked out, with due dates."""
    return "You have two items out."


def get_fines() -> str:
    """Get the outstanding fines on the account."""
    return "You owe four dollars."


def pay_fine(amount: float) -> str:
    """Pay toward fines using the card on file."""
    return "Payment received."


def book_study_room(day: date, start: time, people: int = 1) -> str:
    """Reserve a study room.

    Args:
        day: Day of the booking.
        start: Start time.
        people: Group size.
    """
    return "The room is booked."


def opening_hours(branch: Literal["central", "riverside", "hillcrest"] = "central") -> str:
    """Opening hours for a branch."""
    return "It is open from nine to six."
