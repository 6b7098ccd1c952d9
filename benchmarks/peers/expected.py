"""Short ways to write the calls that a question expects, in the format of `sayso eval` suites."""

from typing import Any

Expected = dict[str, Any]


def _call(tool: str, **accepted: list[object]) -> Expected:
    return {"name": tool, "arguments": accepted}


def weather(*places: str) -> Expected:
    return _call("get_weather", location=list(places))


def timer(minutes: float) -> Expected:
    return _call("set_timer", minutes=[minutes])


def money(amount: float, source: str, target: str) -> Expected:
    return _call("convert_currency", amount=[amount], from_currency=[source], to_currency=[target])


def arithmetic(*forms: str) -> Expected:
    return _call("calculate", expression=list(forms))


def event(hour: int) -> Expected:
    """Only the time is checked, since a title and a date can be right in too many ways."""
    short, half = hour % 12 or 12, "am" if hour < 12 else "pm"
    return _call("add_event", time=[f"{hour:02}:00", f"{hour:02}:00:00", f"{short}{half}", f"{short}:00{half}"])


def hello(name: str) -> Expected:
    return _call("hello", name=[name])


def hey(name: str) -> Expected:
    return _call("hey", name=[name])


def order(number: int) -> Expected:
    return _call("track_order", order_number=[number])


def shares(*names: str) -> Expected:
    return _call("stock_quote", company=list(names))


def contact(name: str) -> Expected:
    return _call("find_contact", name=[name])


def cooking(*foods: str) -> Expected:
    return _call("cooking_time", food=list(foods))
