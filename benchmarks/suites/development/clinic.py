"""Doctor's reception. The caller is already identified."""

from datetime import date, time
from typing import Literal


def book_appointment(day: date, at: time, doctor: str | None = None) -> str:
    """Book an appointment.

    Args:
        day: Day of the visit.
        at: Start time.
        doctor: Doctor's surname, if the patient has a preference.
    """
    return "You are booked in."


def check_availability(day: date, doctor: str | None = None) -> str:
    """Free slots on a given day."""
    return "There are two free slots."


def cancel_appointment(day: date) -> str:
    """Cancel the patient's appointment on that day."""
    return "It is cancelled."


def my_appointments() -> str:
    """List the patient's upcoming appointments."""
    return "You have one appointment coming up."


def refill_prescription(medication: str) -> str:
    """Request a repeat prescription."""
    return "Refill requested."


def get_test_results(test: Literal["blood", "urine", "xray", "mri"]) -> str:
    """Look up test results."""
    return "The results are with your doctor."


def opening_hours() -> str:
    """When the clinic is open."""
    return "Eight to six on weekdays."


def report_running_late(minutes: int) -> str:
    """Tell the desk the patient will be late."""
    return "The desk knows."


def set_text_reminders(enabled: bool) -> str:
    """Switch SMS appointment reminders on/off."""
    return "Preference saved."
