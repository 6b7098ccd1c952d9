"""Customer line for a rail and airline company."""

from datetime import date, time
from typing import Literal


def search_trains(origin: str, destination: str, day: date, after: time | None = None) -> str:
    """Find trains between two stations.

    Args:
        origin: Departure station.
        destination: Arrival station.
        day: Travel date.
        after: Earliest departure time.
    """
    return "There are four trains."


def search_flights(
    origin: str,
    destination: str,
    day: date,
    passengers: int = 1,
    cabin: Literal["economy", "business", "first"] = "economy",
) -> str:
    """Find flights between two cities."""
    return "There are two flights."


def flight_status(flight_number: str) -> str:
    """Live status and gate for a flight."""
    return "It is on time at gate six."


def check_in(reference: str, seat: Literal["window", "aisle"] | None = None) -> str:
    """Check in for a flight by booking reference."""
    return "You are checked in."


def cancel_booking(reference: str) -> str:
    """Cancel a booking."""
    return "The booking is cancelled."


def add_bags(reference: str, count: int = 1) -> str:
    """Add checked bags to a booking.

    Args:
        reference: Booking reference.
        count: How many bags to add.
    """
    return "The bags are added."


def station_departures(station: str) -> str:
    """Live departure board for a rail station."""
    return "The next train leaves in ten minutes."


def points_balance() -> str:
    """Get the caller's loyalty points."""
    return "You have nine thousand points."


def transfer_to_agent() -> str:
    """Hand the call to a human."""
    return "Putting you through."
