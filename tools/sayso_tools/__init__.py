"""Ready-made tools. `TOOLS` is what an agent gets when it is given none; each can also be imported by itself."""

from pathlib import Path

from sayso.toolbox import Source
from sayso_tools.calculator import calculate
from sayso_tools.clock import get_date, get_time
from sayso_tools.currency import convert_currency
from sayso_tools.events import add_event, list_events, remove_event
from sayso_tools.timers import cancel_timers, check_timers, set_timer
from sayso_tools.weather import get_weather

_HERE = Path(__file__).parent
_PACKAGED = _HERE / "greetings.wasm"  # a wheel has it here, a checkout beside its source
GREETINGS = _PACKAGED if _PACKAGED.exists() else _HERE.parent.parent / "plugins" / "greetings" / "greetings.wasm"

TOOLS: list[Source] = [
    get_weather,
    convert_currency,
    calculate,
    add_event,
    list_events,
    remove_event,
    get_time,
    get_date,
    set_timer,
    check_timers,
    cancel_timers,
    GREETINGS,
]

__all__ = [
    "GREETINGS",
    "TOOLS",
    "add_event",
    "calculate",
    "cancel_timers",
    "check_timers",
    "convert_currency",
    "get_date",
    "get_time",
    "get_weather",
    "list_events",
    "remove_event",
    "set_timer",
]
