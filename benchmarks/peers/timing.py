"""Puts one question to a stack, in a call of its own."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass
from typing import Any

from caller import Caller, dial

from peers.rows import Question
from peers.stacks import Stack
from sayso.evaluation.trial import is_right
from sayso.toolbox import Call

LOOK_EVERY = 0.1  # seconds
AFTER_GREETING = 0.4  # seconds of quiet
IDLE = 0.3  # of a core; listening and playing take less, and any model takes more
SETTLED = 0.3  # seconds idle, once the answer has begun, after which its calls are all made
GIVEN_UP = 5.0  # seconds idle with no answer
LIMIT = 45.0  # seconds


@dataclass
class Turn:
    stack: str
    row: str
    question: str
    answer_s: float | None  # None if it was not answered, or if the stack cut in
    cut_in: bool  # it spoke before the question was over
    right: bool
    calls: list[dict[str, Any]]
    heard: str | None  # known for the peers only
    said: str
    cpu_s: float  # from the question's first frame until the whole answer is ready to play
    peak_mb: int
    start_s: float  # from launch to listening
    wall_s: float


async def ask(stack: Stack, question: Question) -> Turn:
    dialled = time.monotonic()
    async with dial(stack.port) as caller:
        await _greeted(caller)
        stack.news()
        began = time.monotonic()
        caller.say(question.speech, question.after)
        cpu, memory = await _work_done(stack, caller)
        news = stack.news()
    calls = [entry for entry in news if "name" in entry]
    cut_in = any(at <= caller.spoke_at for at in caller.heard_after(began))
    # What is said before a chain's last call cannot be the answer yet.
    earliest = max([caller.spoke_at, *(call["at"] for call in calls if question.row == "chain")])
    answer = None if cut_in else next(iter(caller.heard_after(earliest)), None)
    return Turn(
        stack=stack.name,
        row=question.row,
        question=question.name,
        answer_s=answer and round(answer - caller.spoke_at, 3),
        cut_in=cut_in,
        right=is_right([Call(call["name"], call["arguments"]) for call in calls], question.expect),
        calls=[call | {"at": round(call["at"] - caller.spoke_at, 3)} for call in calls],
        heard=" ".join(entry["heard"] for entry in news if "heard" in entry) or None,
        said=" ".join(entry["said"].strip() for entry in news if "said" in entry),
        cpu_s=round(cpu, 2),
        peak_mb=round(memory / 1e6),
        start_s=round(stack.start_s, 2),
        wall_s=round(time.monotonic() - dialled, 1),
    )


async def _greeted(caller: Caller) -> None:
    async with asyncio.timeout(LIMIT):
        while not caller.answer_is_over(AFTER_GREETING):
            await asyncio.sleep(LOOK_EVERY / 2)


async def _work_done(stack: Stack, caller: Caller) -> tuple[float, int]:
    """Wait until nothing is left but to play the answer. Gives the CPU seconds used and the peak of memory."""
    first, peak = stack.usage()
    looks = deque([(time.monotonic(), first)], maxlen=3)
    busy_at = time.monotonic()
    while True:
        await asyncio.sleep(LOOK_EVERY)
        now, (cpu, memory) = time.monotonic(), stack.usage()
        peak = max(peak, memory)
        looks.append((now, cpu))
        if caller.to_say or cpu - looks[0][1] > IDLE * (now - looks[0][0]):
            busy_at = now
        # One that cut in may be idle only because it is waiting to see whether the caller goes on.
        answered = caller.replied_at() and caller.replied_at()[0] - caller.spoke_at > 2 * LOOK_EVERY
        if now - busy_at > (SETTLED if answered else GIVEN_UP) or now - caller.spoke_at > LIMIT:
            return cpu - first, peak
