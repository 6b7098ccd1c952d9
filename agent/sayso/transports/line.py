"""What a conversation needs from any transport: audio both ways, and call control."""

import asyncio
from collections.abc import Callable, Collection

from livekit.agents.voice import io

from sayso.errors import ToolError

KEYPAD_PAUSE = 2.0  # seconds without a key that end an entry
MAX_DIGITS = 32


class Line:
    """One caller. `input` gives 16 kHz mono frames; `output` takes mono frames at any rate."""

    remote = True  # only a line that is known to end at this machine says otherwise

    def __init__(
        self,
        input: io.AudioInput,
        output: io.AudioOutput,
        *,
        caller: str | None = None,
        transfer_to: Collection[str] = (),
    ) -> None:
        self.input = input
        self.output = output
        self.captions: io.TextOutput | None = None  # takes the agent's words as they are played
        self.caller = caller
        self.closed = asyncio.Event()
        self.on_text: Callable[[str], None] = lambda text: None  # typed text, or keypad digits
        self._transfer_to = transfer_to
        self._digits = ""
        self._keypad_timer: asyncio.TimerHandle | None = None

    def close(self) -> None:
        """Drop the line now."""
        self.closed.set()

    async def hang_up(self) -> None:
        """Drop the line once the far end has played what `output` gave it."""
        await self._played_out()
        self.close()

    def check_transfer(self, number: str) -> None:
        """Raise `ToolError` unless `transfer` may be called with this number."""
        if not self._transfer_to:
            raise ToolError("I can't transfer this call.")
        if number not in self._transfer_to:
            raise ToolError("I'm not allowed to transfer calls to that number.")

    async def transfer(self, number: str) -> None:
        """Hand the caller to a listed number and drop the line. On `ToolError` the call is still up."""
        self.check_transfer(number)
        await self._played_out()
        await self._redirect(number)
        self.close()

    def press(self, key: str) -> None:
        """Take one keypad key. Digits reach `on_text` together, after # or a pause."""
        if len(key) != 1 or key not in "0123456789*#":
            return
        if self._keypad_timer:
            self._keypad_timer.cancel()
        self._digits += key.strip("#")
        if key == "#" or len(self._digits) >= MAX_DIGITS:
            self._enter_digits()
        else:
            self._keypad_timer = asyncio.get_running_loop().call_later(KEYPAD_PAUSE, self._enter_digits)

    def _enter_digits(self) -> None:
        digits, self._digits = self._digits, ""
        if digits and not self.closed.is_set():
            self.on_text(digits)

    async def _played_out(self) -> None:
        """Wait, for a bounded time, until the far end has played all it was sent."""

    async def _redirect(self, number: str) -> None:
        """Ask the carrier to move the call. Lines that list numbers in `transfer_to` override this."""
        raise ToolError("I can't transfer this call.")
