"""The tools behind calls.py. They answer at once and use no network, so that only Sayso is timed."""


def get_weather(location: str) -> str:
    """Get the weather for a location."""
    return f"It is 22 degrees and sunny in {location}."


def set_timer(minutes: float) -> str:
    """Start a countdown timer."""
    return f"Timer set for {minutes:g} minutes."


def convert_currency(amount: float, from_currency: str, to_currency: str) -> str:
    """Convert an amount between two currencies, given by codes such as USD."""
    return f"{amount:g} {from_currency} is {amount * 0.9:.2f} {to_currency}."
