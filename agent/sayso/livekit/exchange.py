"""One turn of a `Dialogue`, spread over the `chat` calls between which the session runs its tools."""

import asyncio
import json
import secrets
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from livekit.agents import llm

from sayso.dialogue import Dialogue
from sayso.livekit.function_tools import Ticket, tickets
from sayso.livekit.items import MARK, STAND_IN, finished_calls, messages
from sayso.llm import Turn
from sayso.toolbox import Call, Context, Toolbox


@dataclass
class ReadBack:
    """Shared by every answer to one turn, so that only one of them can act on a yes."""

    answered_by: str | None = None


class Exchange:
    """It has a dialogue to itself. Later turns build on it only if its words or calls turn up in the session's chat."""

    def __init__(
        self, dialogue: Dialogue, toolbox: Toolbox, memory: dict[str, Any], turn: Turn, earlier: "Exchange | None"
    ) -> None:
        self.id = "sayso" + secrets.token_hex(10)
        self.follows = earlier.id if earlier else None
        self.dialogue, self.memory, self.turn = dialogue, memory, turn
        self.before = dialogue.state
        self.read_back = ReadBack()
        self.seen: set[str] = set()  # the chat's items
        self.last_words = ""  # their mark
        self.active_at = time.monotonic()
        self._answers = earlier.read_back if earlier else ReadBack()
        self._toolbox = toolbox
        self._loop = asyncio.get_running_loop()
        self._task: asyncio.Task[None] | None = None
        self._tickets: dict[str, Ticket] = {}
        self._handed: dict[str, asyncio.Future[Call]] = {}  # to the session, which has yet to give the output
        self._outbox: deque[str | tuple[Call, asyncio.Future[Call]]] = deque()
        self._waits_for: Sequence[Call] = ()
        self._changed = asyncio.Event()
        self._stopped = False
        dialogue.run, dialogue.on_wait = self._hand_over, self._wait

    @property
    def is_over(self) -> bool:
        return self._task is not None and self._task.done()

    def is_resumed_by(self, items: Sequence[llm.ChatItem]) -> bool:
        """Whether the session is back with outputs and wants the rest of this turn."""
        stand_ins = {item.call_id for item in items if isinstance(item, llm.FunctionCall) and STAND_IN in item.extra}
        return any(
            isinstance(item, llm.FunctionCallOutput)
            and item.call_id in self._handed.keys() - stand_ins
            and item.reply_required
            and not messages(items[at:], "user")
            for at, item in enumerate(items)
        )

    def is_left_by(self, items: Sequence[llm.ChatItem]) -> bool:
        """Whether the session has the outputs and wants no reply: it was interrupted, or the tools asked for none."""
        outputs = [item for item in items if isinstance(item, llm.FunctionCallOutput) and item.call_id in self._handed]
        return bool(outputs) and not any(item.reply_required for item in outputs)

    async def advance(self, items: Sequence[llm.ChatItem], send: Callable[[llm.ChoiceDelta], None]) -> None:
        """Send words and calls until the turn is over, or needs the output of a call."""
        self.seen, self.active_at = {item.id for item in items}, time.monotonic()
        self._take_outputs(items)
        if self._task is None:
            whole = not self.turn.transcript  # so it is never taken for the second half of a request
            self._task = asyncio.create_task(self.dialogue.answer(self.turn, self._post, typed=whole, unasked=True))
            self._task.add_done_callback(lambda _: self._changed.set())
        mark, spaced = self._new_mark(), True
        try:
            while True:
                while self._outbox:
                    piece = self._outbox.popleft()
                    if not isinstance(piece, str):
                        self._ask_session(*piece, send)
                    elif text := piece.lstrip() if spaced else piece:
                        self.last_words, spaced = mark, text[-1].isspace()
                        send(llm.ChoiceDelta(role="assistant", content=text, extra={MARK: mark}))
                if self._task.done():
                    self._task.result()  # raises what the dialogue could not handle
                    return
                if any(self._tickets[one].call is call for one in self._handed for call in self._waits_for):
                    return
                self._changed.clear()
                await self._changed.wait()
        except asyncio.CancelledError:
            self._stop()
            raise

    def stop(self) -> None:
        """From any thread."""
        self._in_own_loop(self._stop)

    def stop_reading_ahead(self) -> None:
        """From any thread."""
        if self.is_over:
            self._in_own_loop(self.dialogue.forget_early)

    def _in_own_loop(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has closed, and its tasks have gone with it
            self._loop.call_soon_threadsafe(work)

    def _stop(self) -> None:
        self._stopped = True
        self.dialogue.forget_early()
        unsent = [piece[1] for piece in self._outbox if not isinstance(piece, str)]
        if self._task:
            self._task.cancel()
        for waiting in (*self._handed.values(), *unsent):
            waiting.cancel()
        self._handed.clear()
        self._outbox.clear()

    def _new_mark(self) -> str:
        return f"{self.id}-{secrets.randbelow(10**9)}"

    def _post(self, piece: str | tuple[Call, asyncio.Future[Call]]) -> None:
        self._outbox.append(piece)
        self._changed.set()

    def _wait(self, calls: Sequence[Call]) -> None:
        self._waits_for = calls
        self._changed.set()

    async def _hand_over(self, call: Call, context: Context) -> Call:
        if self._stopped:
            raise asyncio.CancelledError
        if self._toolbox.check(call):
            self._post((call, finished := self._loop.create_future()))
            outcome = await finished
            call.result, call.error, call.failure = outcome.result, outcome.error, outcome.failure
        return call

    def _ask_session(self, call: Call, finished: asyncio.Future[Call], send: Callable[[llm.ChoiceDelta], None]) -> None:
        if not self.dialogue.may_call:  # the session would drop it without a word
            finished.set_result(Call(call.name, {}, error=self.dialogue.language.say.too_many, failure="refused"))
            return
        mark = self._new_mark()
        self._tickets[mark] = tickets[mark] = Ticket(call, self._spend_yes)
        self._handed[mark] = finished
        request = llm.FunctionToolCall(name=call.name, arguments=json.dumps(call.arguments), call_id=mark)
        send(llm.ChoiceDelta(role="assistant", tool_calls=[request]))

    def _spend_yes(self) -> bool:
        self._answers.answered_by = self._answers.answered_by or self.id
        return self._answers.answered_by == self.id

    def _take_outputs(self, items: Sequence[llm.ChatItem]) -> None:
        calls = finished_calls(items, self.dialogue.language.say)
        outcomes = {item.call_id: calls.get(item.id) for item in items if isinstance(item, llm.FunctionCallOutput)}
        handed, self._handed = self._handed, {}
        for mark, finished in handed.items():
            finished.set_result(
                outcomes.get(mark) or Call("", {}, error="The session did not run it.", failure="crashed")
            )
