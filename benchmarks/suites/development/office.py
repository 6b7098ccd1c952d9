"""IT help desk and meetings."""

from datetime import date, time
from typing import Literal


def reset_password(system: Literal["email", "vpn", "laptop", "payroll"]) -> str:
    """Send the user a password reset link."""
    return "Reset link sent."


def open_ticket(summary: str, priority: Literal["low", "normal", "urgent"] = "normal") -> str:
    """Report a fault to IT."""
    return "Ticket opened."


def ticket_status(ticket_id: int) -> str:
    """Check on a ticket."""
    return "It is in progress."


def close_ticket(ticket_id: int) -> str:
    """Close a ticket that's no longer needed."""
    return "Ticket closed."


def install_software(app: str) -> str:
    """Push an app to the user's laptop."""
    return "Install queued."


def order_equipment(item: Literal["mouse", "keyboard", "monitor", "headset", "webcam"], quantity: int = 1) -> str:
    """Order hardware."""
    return "Ordered."


def schedule_meeting(attendees: list[str], day: date, start: time, minutes: int = 30) -> str:
    """Set up a meeting with colleagues.

    Args:
        attendees: Names of the people to invite.
        day: Meeting date.
        start: Start time.
        minutes: Length of the meeting.
    """
    return "Invites sent."


def get_agenda(day: date | None = None) -> str:
    """The user's meetings for a day (default today)."""
    return "You have three meetings."


def lookup_extension(name: str) -> str:
    """Find a colleague's phone extension."""
    return "Extension 214."
