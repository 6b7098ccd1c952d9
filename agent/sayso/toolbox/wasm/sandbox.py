"""A plugin's worker processes.

Only ending a process stops a plugin for certain: Extism's time-out misses a WASI sleep and start-up code, and when
it does fire it stops every call to that plugin at once.
"""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from sayso.errors import SaysoError
from sayso.toolbox.described import failure
from sayso.toolbox.threads import in_thread

MAX_WORKERS = 8
LOAD_SECONDS = 30
_PATIENCE = 0.05  # most calls end sooner than another process would start


class _Worker:
    def __init__(self) -> None:
        self.ready = False
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "sayso.toolbox.wasm.worker"],  # -P: a user's own json.py is not ours
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for the agent, which then closes its plugins
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, message: object) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()
            reply: dict[str, Any] = json.loads(self._process.stdout.readline())
        except (OSError, ValueError):
            self.close()
            return {"fault": "its process ended, most likely for want of memory"}
        return reply

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


class _Job:
    worker: _Worker | None = None
    abandoned = False


class Sandbox:
    """Workers start on demand and are kept. All of its methods raise SaysoError for a plugin's faults."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        self._changed = threading.Condition()
        self._idle: list[_Worker] = []
        self._busy: set[_Job] = set()
        self._closed = False

    def start(self) -> list[str]:
        """Compile the plugin, and return the exports that can be called."""
        return list(self._run_blocking(None)["exports"])

    def call_blocking(self, export: str, text: str) -> str:
        return str(self._run_blocking([export, text])["output"])

    async def call(self, export: str, text: str) -> str:
        """Cancelling this stops the plugin, whatever it is doing."""
        job = _Job()
        try:
            return str((await in_thread(lambda: self._run(job, [export, text])))["output"])
        finally:
            self._abandon(job)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for job in self._busy:
                self._abandon(job)
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._busy)
            while self._idle:
                self._idle.pop().close()

    def _run_blocking(self, message: list[str] | None) -> dict[str, Any]:
        job = _Job()
        timer = threading.Timer(LOAD_SECONDS, self._abandon, [job])
        timer.daemon = True
        timer.start()
        try:
            return self._run(job, message)
        except SaysoError:
            if job.abandoned:
                raise SaysoError(f"it did not start within {LOAD_SECONDS:g} seconds") from None
            raise
        finally:
            timer.cancel()

    def _run(self, job: _Job, message: list[str] | None) -> dict[str, Any]:
        worker = self._take(job)
        try:
            reply = {} if worker.ready else worker.ask(self._settings)
            worker.ready = "fault" not in reply
            if worker.ready and message:
                reply = worker.ask(message)
        finally:
            self._give_back(job, worker)
        if "fault" in reply:
            raise SaysoError(reply["fault"])
        if "error" in reply:
            raise failure(reply["error"])
        return reply

    def _take(self, job: _Job) -> _Worker:
        with self._changed:
            self._changed.wait_for(lambda: self._idle or not self._busy, _PATIENCE)
            self._changed.wait_for(lambda: len(self._busy) < MAX_WORKERS or job.abandoned or self._closed)
            if job.abandoned or self._closed:
                raise SaysoError("the plugin has been closed")
            while self._idle and not self._idle[-1].alive:
                self._idle.pop().close()
            job.worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(job)
            return job.worker

    def _give_back(self, job: _Job, worker: _Worker) -> None:
        with self._changed:
            if worker.ready and worker.alive and not job.abandoned:
                self._idle.append(worker)
            else:
                worker.close()
            job.worker = None
            self._busy.remove(job)
            self._changed.notify_all()

    def _abandon(self, job: _Job) -> None:
        with self._changed:
            job.abandoned = True
            if job.worker:
                job.worker.kill()
            self._changed.notify_all()
