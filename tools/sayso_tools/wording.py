"""Small pieces of English that several tools need."""

import datetime


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def clock_time(time: datetime.time) -> str:
    minutes = f":{time.minute:02}" if time.minute else ""
    return f"{time.hour % 12 or 12}{minutes} {'AM' if time.hour < 12 else 'PM'}"


def calendar_day(date: datetime.date) -> str:
    return f"{date:%A, %B} {date.day}"
