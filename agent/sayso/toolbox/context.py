"""What a tool can know about, and do to, the conversation that called it."""

import datetime as dt
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Any

from sayso.errors import ToolError


def _cannot_transfer(number: str) -> None:
    raise ToolError("I can't transfer this call.")


@dataclass
class Context:
    """Give a tool a parameter of this type and it is filled in, unseen by the model.

    `say`, `hang_up` and `transfer` return at once and may be called from any thread, also after the tool has returned.
    """

    caller: str | None = None
    state: dict[str, Any] = field(default_factory=dict)
    say: Callable[[str], None] = lambda text: None
    hang_up: Callable[[], None] = lambda: None
    transfer: Callable[[str], None] = _cannot_transfer
    cleanup: AsyncExitStack = field(default_factory=AsyncExitStack)  # unwound when the conversation ends
    remote: bool = False  # they came by page, phone or room, so they may be anyone, whatever `caller` says
    timezone: dt.tzinfo | None = None  # the agent's; None for this machine's

    def now(self) -> dt.datetime:
        """The date and time in the agent's time zone."""
        return dt.datetime.now(dt.UTC).astimezone(self.timezone)
