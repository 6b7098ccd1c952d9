"""Answer time with several callers at once, measured from outside `sayso serve`.

    uv run python benchmarks/calls.py [--calls 1 2 4 8] [--turns 4]

Each caller is an AudioSocket call at 8 kHz that asks a question every 15 s, spoken by a second Piper voice.
Answer time runs from the last audible frame sent to the first audible frame received.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import time
from itertools import count, pairwise
from pathlib import Path

import numpy as np
import psutil
from caller import dial, speak
from rigs import caller_voice, served

from sayso.transports.audio import Samples

GAP = 0.06  # seconds between two frames of a reply that a phone's jitter buffer would not hide
GREETING = 4.0  # seconds left for it
CITIES = "London Madrid Oslo Paris Berlin Tokyo Chicago Dublin Rome Boston Vienna Sydney Lisbon Cairo Toronto Miami"


def questions() -> list[str]:
    """All different, so that no caller gains from what another has asked."""
    asked = []
    for number, city in enumerate(CITIES.split(), 2):
        asked += [
            f"What's the weather in {city}?",
            f"Set a timer for {number} minutes.",
            f"How warm is it in {city} today?",
            f"Convert {number * 10} dollars to euros.",
        ]
    return asked


async def call(port: int, script: list[list[Samples]], offset: float, every: float) -> tuple[list[float], list[float]]:
    """The time that each answer took, and the time between frames wherever both were audible."""
    answers = []
    async with dial(port) as caller:
        await asyncio.sleep(GREETING + offset)
        for turn, frames in enumerate(script, 1):
            caller.say(frames)
            next_question = time.monotonic() + every
            while time.monotonic() < next_question and not (turn == len(script) and caller.answer_is_over(2)):
                await asyncio.sleep(0.1)
            answers += [at - caller.spoke_at for at in caller.replied_at()[:1]]
    return answers, [b - a for (a, loud_a), (b, loud_b) in pairwise(caller.arrivals) if loud_a and loud_b]


async def measure(
    port: int, server: psutil.Process, scripts: list[list[list[Samples]]], args: argparse.Namespace
) -> dict:
    chance = random.Random(args.seed)
    offsets = [
        chance.uniform(0, args.every) if args.random else n * args.every / len(scripts) for n in range(len(scripts))
    ]
    calls = asyncio.gather(*(call(port, *plan, args.every) for plan in zip(scripts, offsets, strict=True)))
    memory = 0
    while not calls.done():
        memory = max(memory, server.memory_info().rss)
        await asyncio.wait([calls], timeout=0.5)
    answers = [seconds for own, _ in calls.result() for seconds in own]
    gaps = [gap for _, own in calls.result() for gap in own]
    return {
        "calls": len(scripts),
        "answered": f"{len(answers)}/{sum(map(len, scripts))}",
        "median_s": round(statistics.median(answers), 2) if answers else None,
        "p95_s": round(float(np.percentile(answers, 95)), 2) if answers else None,
        "gaps": sum(gap > GAP for gap in gaps),
        "longest_gap_ms": round(max(gaps, default=0) * 1000),
        "peak_mb": round(memory / 1e6),
    }


async def main(args: argparse.Namespace) -> None:
    voice = caller_voice()
    texts = args.questions.read_text().splitlines() if args.questions else questions()
    numbers = count()
    rounds = [
        [[speak(voice, texts[next(numbers) % len(texts)]) for _ in range(args.turns)] for _ in range(calls)]
        for calls in args.calls
    ]
    async with served(*args.app, "--max-calls", str(max(args.calls)), log=args.log) as server:
        for scripts in rounds:
            print(json.dumps(await measure(server.audiosocket, server.process, scripts, args)), flush=True)
            await asyncio.sleep(1)  # for the seats to come free


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("app", nargs="*", default=[str(Path(__file__).with_name("calls_app.py"))], metavar="APP")
    parser.add_argument("--questions", type=Path, help="a text file with one question a line")
    parser.add_argument("--calls", type=int, nargs="+", default=[1, 2, 4, 8], help="numbers of callers to try")
    parser.add_argument("--turns", type=int, default=4, help="questions per caller")
    parser.add_argument("--every", type=float, default=15, help="seconds between one caller's questions")
    parser.add_argument("--random", action="store_true", help="start callers at random moments, not evenly spread")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--log", type=Path, default=Path(os.devnull), help="file for the server's log")
    asyncio.run(main(parser.parse_args()))
