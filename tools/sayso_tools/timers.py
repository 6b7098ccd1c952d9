"""Timers that speak up when they end. They belong to one conversation, and end with it."""

import asyncio
import math

from sayso import Context, ToolError, tool
from sayso.phrases import series
from sayso_tools.wording import count

_MAX_TIMERS = 20
_MAX_MINUTES = 24 * 60


@tool(effect="write")
async def set_timer(minutes: float, context: Context) -> str:
    """Start a countdown timer."""
    if not 0 < minutes <= _MAX_MINUTES:
        raise ToolError("A timer can run from one second to 24 hours.")
    running = _running(context)
    if len(running) >= _MAX_TIMERS:
        raise ToolError(f"I can only run {_MAX_TIMERS} timers at once.")
    seconds = max(1, round(minutes * 60))

    def ring() -> None:
        del running[timer]
        context.say(f"Your timer for {_duration(seconds)} is done.")

    timer = asyncio.get_running_loop().call_later(seconds, ring)
    running[timer] = seconds
    return f"Timer set for {_duration(seconds)}."


@tool(effect="read")
async def check_timers(context: Context) -> str:
    """Tell how long is left on the timers."""
    now = asyncio.get_running_loop().time()
    left = [_duration(max(1, math.ceil(timer.when() - now))) for timer in sorted(_running(context))]
    if not left:
        return "No timer is running."
    if len(left) == 1:
        return f"Your timer has {left[0]} left."
    return f"You have {len(left)} timers, and the next has {left[0]} left."


@tool(effect="write")
async def cancel_timers(context: Context, minutes: float | None = None) -> str:
    """Cancel timers.

    Args:
        minutes: Only the timer of this length
    """
    running = _running(context)
    if not running:
        return "No timer is running."
    chosen = [timer for timer, seconds in running.items() if minutes is None or abs(seconds - minutes * 60) < 1]
    if not chosen:
        raise ToolError("No timer of that length is running.")
    for timer in chosen:
        timer.cancel()
        del running[timer]
    return "Timer cancelled." if len(chosen) == 1 else f"Cancelled {len(chosen)} timers."


def _running(context: Context) -> dict[asyncio.TimerHandle, int]:
    """Each timer, with its length in seconds."""
    if __name__ not in context.state:
        context.state[__name__] = {}
        context.cleanup.push_async_callback(cancel_timers, context)
    running: dict[asyncio.TimerHandle, int] = context.state[__name__]
    return running


def _duration(seconds: int) -> str:
    parts = {"hour": seconds // 3600, "minute": seconds // 60 % 60, "second": seconds % 60}
    return series([count(number, unit) for unit, number in parts.items() if number])
