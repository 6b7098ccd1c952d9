"""Takes the rooms that LiveKit dispatches, up to the switchboard's number of seats."""

import asyncio
import contextvars
import os
import sys
from contextlib import aclosing

from livekit import api
from livekit.agents import AgentServer, JobContext, JobExecutorType, JobRequest

from sayso.rooms.account import Account
from sayso.rooms.visit import Visit
from sayso.service.logs import log, logger
from sayso.service.switchboard import Seat, Switchboard

# A server offers nothing to a worker whose load is 0.7, and hears of a change only every 2.5 s.
# Stopping just short of that lets every seat be used, and be used again the moment it is free.
FULL = 0.69
LEAVE_WAIT = 3.0


class Worker(AgentServer):
    """LiveKit gives each job a thread. Ours only waits there: every call runs on the loop that made the worker."""

    def __init__(self, board: Switchboard, account: Account, server: api.LiveKitAPI, name: str = "") -> None:
        os.environ["LIVEKIT_AGENTS_PRELOAD_LOCAL_INFERENCE"] = "0"  # 240 MB of a turn detector that is never used
        super().__init__(
            job_executor_type=JobExecutorType.THREAD,
            multiprocessing_context="spawn",  # nothing is spawned, but "forkserver" would be made ready
            num_idle_processes=1,
            initialize_process_timeout=60,
            load_fnc=lambda: FULL * board.calls / board.settings.max_calls,
            load_threshold=float("inf"),  # the seats decide
            max_retry=sys.maxsize,
            ws_url=account.url,
            api_key=account.key,
            api_secret=account.secret,
            http_proxy=None,
            host="127.0.0.1",  # the library's own status port cannot be turned off
            port=0,
        )
        self._board, self._server = board, server
        self._home = asyncio.get_running_loop()
        self._seats: dict[str, Seat] = {}  # by job, from its offer until its visit begins
        self._visits: set[asyncio.Task[None]] = set()
        self.rtc_session(self._on_job, agent_name=name, on_request=self._on_offer)
        self.on("worker_registered", lambda worker, _: log("registered", worker=worker, agent_name=name or None))

    @property
    def is_registered(self) -> bool:
        return self.id != "unregistered" and not self._connecting

    async def aclose(self) -> None:
        self._board.drop_all()
        if self._visits:
            await asyncio.wait(self._visits, timeout=LEAVE_WAIT)
        await super().aclose()

    async def _on_offer(self, offer: JobRequest) -> None:
        seat = self._board.reserve("room")
        if seat is None:
            await offer.reject(terminate=False)  # so that another worker is asked
            return
        self._seats[offer.id] = seat
        try:
            await offer.accept(name="Sayso")
        except BaseException:
            self._seats.pop(offer.id, seat).release()
            raise

    async def _on_job(self, job: JobContext) -> None:
        # An empty context hides the job from AgentSession, which would otherwise report to it.
        visit = contextvars.Context().run(asyncio.run_coroutine_threadsafe, self._attend(job), self._home)

        async def leave() -> None:
            visit.cancel()

        job.add_shutdown_callback(leave)  # the server may end a job too
        loop = asyncio.get_running_loop()
        visit.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(job.shutdown))

    async def _attend(self, job: JobContext) -> None:
        seat = self._seats.pop(job.job.id)
        if task := asyncio.current_task():
            self._visits.add(task)
            task.add_done_callback(self._visits.discard)
        try:
            async with aclosing(Visit(self._board, self._server)) as visit:
                await visit.join(job._info.url, job._info.token)
                if await visit.wait_for_newcomer():
                    await visit.converse(seat)
                while visit.has_newcomer and await visit.wait_for_newcomer() and (again := self._board.reserve("room")):
                    await visit.converse(again)
        except Exception:
            logger.exception("could not attend a room")
        finally:
            seat.release()
