"""One owner for the processor: three runtimes that each use every core would starve each other and the audio."""

import heapq
import itertools
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from pathlib import Path

import psutil


def _count_cores() -> int:
    """Hyperthreads slow matrix work down, and a container may be allowed fewer cores than it can see."""
    limits = [8, psutil.cpu_count(logical=False) or 1]
    with suppress(AttributeError):
        limits.append(len(psutil.Process().cpu_affinity()))
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        limits.append(int(quota) // int(period))
    return max(1, min(limits))


THREADS = _count_cores()


class Work(IntEnum):
    """Most urgent first."""

    VOICE = 0
    HEARING = 1
    CALLS = 2
    TALK = 3
    AHEAD = 4  # reading a history before the next turn needs it


_changed = threading.Condition()
_waiting: list[tuple[Work, int]] = []
_tickets = itertools.count()
_busy = False


@contextmanager
def cores(work: Work) -> Iterator[None]:
    """Block until nothing is running and nothing more urgent is waiting."""
    global _busy
    with _changed:
        ticket = (work, next(_tickets))
        heapq.heappush(_waiting, ticket)
        _changed.wait_for(lambda: not _busy and _waiting[0] == ticket)
        heapq.heappop(_waiting)
        _busy = True
    try:
        yield
    finally:
        with _changed:
            _busy = False
            _changed.notify_all()
