"""The agent that the tests with real models call."""

from sayso import Agent, Context


def get_weather(location: str) -> str:
    """Get the weather for a location."""
    return f"It is sunny in {location}."


def order_status(order_id: int) -> str:
    """Look up where an order is, by its number."""
    return f"Order {order_id} is out for delivery."


def opening_hours() -> str:
    """Tell the opening hours of the shop."""
    return (
        "We open early on Monday and stay open until the evening. The rest of the week is much the same. "
        "On Saturday we close at noon, and on Sunday we go fishing."
    )


def end_call(context: Context) -> str:
    """Hang up the call."""
    context.hang_up()
    return "Thanks for calling, goodbye."


agent = Agent(
    "You answer calls for a bike shop.",
    tools=[get_weather, order_status, opening_hours, end_call],
    greeting="Hello, this is the bike shop.",
)
