"""One call as the service sees it: a conversation on a line, with its limits, logs and metrics."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sayso.agent import Agent
from sayso.conversation import Conversation
from sayso.conversation.events import Called, Event, Finished, Heard, State
from sayso.languages import find_language
from sayso.service.logs import log, logger
from sayso.service.metrics import Metrics
from sayso.service.settings import Settings
from sayso.transports.paced import FarLine

GOODBYE_WAIT = 8.0  # seconds, after which the line is dropped whatever is playing
CHECK_EVERY = 0.1


@dataclass(frozen=True)
class Ending:
    """The service is about to end the call."""

    reason: str


Observer = Callable[[Event | Ending], None]


class ServedCall:
    def __init__(
        self, agent: Agent, line: FarLine, transport: str, settings: Settings, metrics: Metrics, observer: Observer
    ) -> None:
        self.line = line
        self._transport, self._settings, self._metrics, self._observer = transport, settings, metrics, observer
        self._tools = {tool.name for tool in agent.tools}
        self._say = find_language(agent.language).say
        # Silence after the ringing sounds like a dead line.
        greeting = settings.greeting or agent.greeting or (None if transport == "browser" else self._say.greeting)
        self._conversation = Conversation(agent, line, on_event=self._on_event, greeting=greeting)
        self._started = self._active_at = time.monotonic()
        self._state = "listening"
        self._outcome: str | None = None
        self._drop_at = float("inf")

    async def run(self) -> None:
        log("call started", transport=self._transport, **self._private(caller=self.line.caller))
        watching = asyncio.create_task(self._watch())
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._converse())
                tasks.create_task(self.line.run())
        except* Exception as errors:
            self._crashed(errors.exceptions[0])
        finally:
            watching.cancel()
            self._record_end()

    def end(self, reason: Literal["silence", "length", "shutdown"]) -> None:
        """Say why, then hang up."""
        if self._outcome is None and not self.line.closed.is_set():
            self._outcome, self._drop_at = reason, time.monotonic() + GOODBYE_WAIT
            self._observer(Ending(reason))
            self._conversation.say(getattr(self._say, reason))
            self._conversation.hang_up()

    async def _converse(self) -> None:
        try:
            await self._conversation.run()
        except Exception as error:  # ends this call and no other
            self._crashed(error)
        finally:
            self.line.close()

    def _crashed(self, error: Exception) -> None:
        logger.error("call failed", exc_info=error)
        self._outcome = "error"
        self._metrics.errors.labels("internal").inc()
        self._observer(Ending("error"))

    async def _watch(self) -> None:
        while (now := time.monotonic()) < self._drop_at:
            if self._state in ("thinking", "speaking"):
                self._active_at = now
            if now - self._started > self._settings.call_limit:
                self.end("length")
            elif now - self._active_at > self._settings.silence_limit and self._state == "listening":
                self.end("silence")
            await asyncio.sleep(CHECK_EVERY)
        self.line.close()

    def _on_event(self, event: Event) -> None:
        match event:
            case State(name):
                self._state = name
            case Heard():  # words keep a call alive; noise does not
                self._active_at = time.monotonic()
            case Called(call):
                tool = call.name if call.name in self._tools else "unknown"
                outcome = call.failure or "ok"
                self._metrics.tool_calls.labels(tool, outcome).inc()
                if call.failure:
                    self._metrics.errors.labels("tool").inc()
                details = self._private(arguments=call.arguments, result=call.result, error=call.error)
                log("tool called", tool=tool, outcome=outcome, **details)
            case Finished(turn):
                for stage, seconds in turn.timings.items():
                    self._metrics.stages.labels(stage).observe(seconds)
                words = self._private(transcript=turn.transcript, reply=turn.reply)
                log("turn finished", timings=turn.describe()["timings"], cut_off=turn.cut_off, **words)
        self._observer(event)

    def _record_end(self) -> None:
        fault = self.line.fault
        outcome = "dropped" if fault else self._outcome or "completed"
        self._metrics.calls.labels(self._transport, outcome).inc()
        if fault:
            self._metrics.errors.labels("protocol").inc()
        seconds = round(time.monotonic() - self._started, 1)
        log("call ended", logging.WARNING if fault else logging.INFO, outcome=outcome, fault=fault, seconds=seconds)

    def _private(self, **fields: object) -> dict[str, object]:
        return fields if self._settings.log_transcripts else {}
