"""Admission: a set number of seats, shared by every transport."""

import asyncio
import logging
import uuid
from collections.abc import Callable
from contextlib import suppress

from sayso.agent import Agent
from sayso.service.call import GOODBYE_WAIT, Observer, ServedCall
from sayso.service.logs import call_id, log
from sayso.service.metrics import Metrics
from sayso.service.settings import Settings
from sayso.transports.paced import FarLine

HANDSHAKE = 5.0  # seconds that a connection has to say which call it is


class Seat:
    """The right to one call. It is given back when the call ends, or by `release`."""

    def __init__(self, transport: str, on_release: Callable[["Seat"], None]) -> None:
        self.transport = transport
        self.call: ServedCall | None = None
        self._on_release = on_release

    def release(self) -> None:
        self._on_release(self)


class Switchboard:
    def __init__(self, agent: Agent, settings: Settings) -> None:
        self.agent, self.settings = agent, settings
        self.metrics = Metrics()
        self.draining = False
        self._seats: set[Seat] = set()
        self.metrics.active.set_function(lambda: self.calls)

    @property
    def calls(self) -> int:
        return len(self._seats)

    @property
    def busy(self) -> bool:
        return self.draining or self.calls >= self.settings.max_calls

    def reserve(self, transport: str) -> Seat | None:
        if self.busy:
            self.metrics.calls.labels(transport, "busy").inc()
            log("caller turned away as busy", transport=transport)
            return None
        seat = Seat(transport, self._seats.discard)
        self._seats.add(seat)
        return seat

    def refuse(self, kind: str, why: str, peer: str | None) -> None:
        """Record a connection that never became a call."""
        self.metrics.errors.labels(kind).inc()
        log("connection refused", logging.WARNING, why=why, peer=peer)

    async def connect(
        self, seat: Seat, line: FarLine, name: str | None = None, observer: Observer = lambda event: None
    ) -> None:
        """Hold a conversation on the line until it closes. `name` is the carrier's id for the call, for the logs."""
        call_id.set(name or uuid.uuid4().hex)
        try:
            seat.call = ServedCall(self.agent, line, seat.transport, self.settings, self.metrics, observer)
            await seat.call.run()
        finally:
            line.close()
            seat.call = None
            seat.release()

    async def drain(self) -> None:
        """Take no more calls, give those in progress time to finish, then say goodbye to the rest."""
        self.draining = True
        log("draining", calls=self.calls)
        await self._until_empty(self.settings.drain)
        for call in self._in_progress():
            call.end("shutdown")
        await self._until_empty(GOODBYE_WAIT)

    def drop_all(self) -> None:
        self.draining = True
        for call in self._in_progress():
            call.line.close()

    def _in_progress(self) -> list[ServedCall]:
        return [seat.call for seat in self._seats if seat.call]

    async def _until_empty(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._seats:
                    await asyncio.sleep(0.05)
