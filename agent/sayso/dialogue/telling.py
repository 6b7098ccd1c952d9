"""Sees to it that the user hears the outcome of every call, once, whenever they interrupt."""

import asyncio
import time
from collections.abc import Callable

from sayso.llm import Turn
from sayso.toolbox import Call

SLOW = 1.5  # seconds
Tell = Callable[[str], None]


class Outcomes:
    """`sentence` gives the words for an outcome that needs no model, and `words` gives some for any outcome."""

    def __init__(self, sentence: Callable[[Call], str | None], words: Callable[[Call], str]) -> None:
        self.words = words
        self.awaited: dict[asyncio.Task[Call], Call] = {}  # started in this turn, and not told yet
        self.unheard: list[Call] = []  # finished, but the user interrupted before hearing how
        self._promised: list[Call] = []  # of the last turn, and told by themselves as they finish
        self._sentence = sentence

    async def tell_in_order(self, turn: Turn, tell: Tell, on_slow: Callable[[], object]) -> list[Call]:
        """Speak each outcome that needs no wording as soon as its turn comes, and return the others."""
        untold = []
        slow = asyncio.get_running_loop().call_later(SLOW, on_slow)
        try:
            for task in list(self.awaited):
                started = time.monotonic()
                call = await asyncio.shield(task)
                del self.awaited[task]
                if not turn.reply.strip():
                    turn.timings["tools"] = turn.timings.get("tools", 0) + time.monotonic() - started
                if sentence := self._sentence(call):
                    slow.cancel()
                    tell(f" {sentence} ")
                elif call.error is None:
                    untold.append(call)
        finally:
            slow.cancel()
        return untold

    def tell_later(self, say: Tell) -> None:
        """The turn has ended. Whatever it still waited for is told as it finishes."""

        def tell(task: asyncio.Task[Call]) -> None:
            if not task.cancelled() and task.result().failure != "arguments":
                say(self.words(task.result()))

        awaited, self.awaited = self.awaited, {}
        self._promised = list(awaited.values())
        for task in awaited:
            task.add_done_callback(tell)

    def cut_off(self, turn: Turn) -> None:
        """Keep for the next turn each outcome that the played reply had not begun."""
        for call in turn.calls:
            words = (self._sentence(call) or "").split()
            begun = " ".join(words[: min(4, (len(words) + 1) // 2)]) in turn.reply if words else bool(turn.reply)
            if call not in (*self._promised, *self.unheard) and call.failure != "arguments" and not begun:
                self.unheard.append(call)
