"""In-car assistant."""

from typing import Literal


def navigate(destination: str, avoid_tolls: bool = False) -> str:
    """Start directions to a place."""
    return "Route started."


def cancel_navigation() -> str:
    """Stop the current route guidance."""
    return "Route ended."


def set_temperature(degrees: int) -> str:
    """Set cabin temp (Fahrenheit)."""
    return "Temperature set."


def set_seat_heater(seat: Literal["driver", "passenger"], level: int) -> str:
    """Set a heated seat.

    Args:
        seat: Which seat.
        level: 0 (off) to 3 (max).
    """
    return "Seat heater set."


def play_music(artist: str, shuffle: bool = False) -> str:
    """Play songs by an artist."""
    return "Playing."


def tune_radio(frequency: float) -> str:
    """Tune to an FM station."""
    return "Tuned."


def call_contact(name: str) -> str:
    """Phone someone from the contacts."""
    return "Calling."


def get_range() -> str:
    """Fuel level and miles left."""
    return "About 140 miles left."


def tire_pressure() -> str:
    """Read the tire pressures."""
    return "All four are at 34 psi."


def move_sunroof(position: Literal["open", "closed", "tilt"]) -> str:
    """Open, close or tilt the sunroof."""
    return "Done."
