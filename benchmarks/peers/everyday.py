"""The benchmark's tools. They answer at once and use no network, so that only the stack is timed."""

import ast
import operator
import zlib

_CONTACTS = {
    "anna": ("Oslo", "NOK"),
    "david": ("Tokyo", "JPY"),
    "maria": ("Madrid", "EUR"),
    "peter": ("London", "GBP"),
    "susan": ("Toronto", "CAD"),
    "james": ("Sydney", "AUD"),
    "laura": ("Zurich", "CHF"),
    "robert": ("Mumbai", "INR"),
}
_COOKING = {"egg": 7, "rice": 18, "pasta": 11, "salmon": 14, "potato": 25, "broccoli": 4, "chicken": 45, "pizza": 12}
_SIGNS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


def get_weather(location: str) -> str:
    """Get the current weather in a place."""
    return f"It is {_made_up(location, 30)} degrees and cloudy in {location}."


def calculate(expression: str) -> str:
    """Work out an arithmetic expression.

    Args:
        expression: The arithmetic, such as "2 * (3 + 4)"
    """
    try:
        return f"That comes to {_value(ast.parse(expression.strip(), mode='eval').body):g}."
    except (SyntaxError, KeyError, AttributeError, TypeError, ValueError, ArithmeticError):
        return "I could not work that out."


def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount of money to another currency.

    Args:
        amount: How much to convert
        from_currency: Three-letter code of the currency it is in
        to_currency: Three-letter code of the currency wanted
    """
    return f"{amount:g} {from_currency} is {amount * 1.25:g} {to_currency}."


def add_event(title: str, date: str, time: str) -> str:
    """Put an event in the calendar."""
    return f"{title} is in the calendar for {date} at {time}."


def set_timer(minutes: float) -> str:
    """Set a timer for a number of minutes."""
    return f"Your timer is set for {minutes:g} minutes."


def hello(name: str) -> str:
    """Say hello to a person by name."""
    return f"Hello there, {name}!"


def hey(name: str) -> str:
    """Say hey to a person by name."""
    return f"Hey {name}, how is it going?"


def track_order(order_number: int) -> dict[str, object]:
    """Get the delivery status of an order."""
    return {"status": "shipped", "carrier": "FedEx", "days_to_delivery": 1 + _made_up(order_number, 6)}


def stock_quote(company: str) -> dict[str, object]:
    """Get the share price of a company, given its name."""
    return {"company": company, "price_usd": 40 + _made_up(company, 300), "change_percent": _made_up(company, 9) - 4}


def find_contact(name: str) -> dict[str, object]:
    """Look up the city that a contact lives in and the currency that they use."""
    known = _CONTACTS.get(name.lower())
    return {"name": name, "city": known[0], "currency": known[1]} if known else {"name": name, "found": False}


def cooking_time(food: str) -> dict[str, object]:
    """Look up how many minutes a food takes to cook."""
    return {"food": food, "minutes": next((time for name, time in _COOKING.items() if name in food.lower()), 20)}


def _made_up(key: object, below: int) -> int:
    """Differs from one question to the next, so that no answer can be remembered."""
    return zlib.crc32(str(key).lower().encode()) % below


def _value(node: ast.expr) -> float:
    if isinstance(node, ast.Constant):
        return float(node.value)
    return _SIGNS[type(node.op)](_value(node.left), _value(node.right))
