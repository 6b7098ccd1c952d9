"""What a LiveKit room adds to the answer time, measured from outside.

    tests/rooms/isolate.sh .venv/bin/python benchmarks/rooms.py [--turns 12]

Starts Redis and livekit-server on the files in deploy/, and an agent that both takes AudioSocket calls and sits in
a room. Each question, spoken by a second Piper voice at 8 kHz, is asked both ways, and each way goes first in turn.
Answer time runs from the last audible frame sent to the first audible frame received.
"""

import argparse
import asyncio
import json
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

import numpy as np
from caller import Caller, dial, speak
from livekit import rtc
from rigs import caller_voice

from sayso import Agent
from sayso.rooms.account import Account
from sayso.transports.audio import Samples, ticks
from sayso.transports.audiosocket import RATE

DEPLOY = Path(__file__).resolve().parents[1] / "deploy"
URL, AUDIOSOCKET = "ws://127.0.0.1:7880", 9092
CITIES = "London Madrid Oslo Paris Berlin Tokyo Chicago Dublin Rome Boston Vienna Sydney Lisbon Cairo Toronto Miami"
QUIET = 0.8  # seconds after which an answer is over


def get_weather(location: str) -> str:
    """Get the weather for a location."""
    return f"It is sunny in {location}."


async def be_the_agent(account: Account) -> None:
    """What `sayso serve` and `sayso room` run, in one process so that both have the same warm models."""
    from sayso.rooms.resident import reside
    from sayso.service.server import serve
    from sayso.service.settings import Settings

    agent = Agent(tools=[get_weather], greeting="Hello.")
    await agent.start()
    async with serve(agent, Settings(port=0, audiosocket=AUDIOSOCKET)) as served, account.server() as server:
        print("ready", flush=True)
        await reside(served.board, account, server, "benchmark", "sayso")


async def answered(caller: Caller) -> None:
    async with asyncio.timeout(30):
        while not caller.answer_is_over(QUIET):
            await asyncio.sleep(0.05)


async def ask(caller: Caller, frames: list[Samples]) -> float:
    caller.say(frames)
    await answered(caller)
    return caller.replied_at()[0] - caller.spoke_at


@asynccontextmanager
async def join(account: Account) -> AsyncIterator[Caller]:
    caller, room = Caller(), rtc.Room()
    source = rtc.AudioSource(RATE, 1, queue_size_ms=0)  # each frame goes to the encoder at once, as a microphone's
    tasks: list[asyncio.Task[None]] = []

    async def talk() -> None:
        async for _ in ticks():
            for half in np.split(caller.next_frame(), 2):
                await source.capture_frame(rtc.AudioFrame(half.tobytes(), RATE, 1, len(half)))

    async def listen(track: rtc.Track) -> None:
        async for event in rtc.AudioStream(track, sample_rate=RATE):
            caller.hear(np.frombuffer(event.frame.data, np.int16))

    room.on("track_subscribed", lambda track, *_: tasks.append(asyncio.create_task(listen(track))))
    await room.connect(account.url, account.person_token("benchmark", "caller"))
    track = rtc.LocalAudioTrack.create_audio_track("microphone", source)
    await room.local_participant.publish_track(track, rtc.TrackPublishOptions(source="SOURCE_MICROPHONE"))
    tasks.append(asyncio.create_task(talk()))
    try:
        yield caller
    finally:
        for task in tasks:
            task.cancel()
        await room.disconnect()


async def measure(account: Account, turns: int) -> None:
    voice = caller_voice()
    questions = [speak(voice, f"What's the weather in {city}?") for city in CITIES.split()]
    async with dial(AUDIOSOCKET) as phone, join(account) as room:
        await asyncio.gather(answered(phone), answered(room))
        times: dict[Caller, list[float]] = {phone: [], room: []}
        for turn in range(turns):
            for caller in (phone, room) if turn % 2 else (room, phone):
                times[caller].append(await ask(caller, questions[turn % len(questions)]))
    added = [there - here for here, there in zip(times[phone], times[room], strict=True)]
    for name, seconds in ("audiosocket", times[phone]), ("room", times[room]), ("added", added):
        figures = {"median_ms": statistics.median(seconds), "min_ms": min(seconds), "max_ms": max(seconds)}
        print(json.dumps({"way": name, "turns": turns} | {key: round(1000 * value) for key, value in figures.items()}))


def main(turns: int) -> None:
    account = Account(URL, "sayso", secrets.token_hex(32))
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:

        def start(*command: str | Path, **options: object) -> subprocess.Popen[bytes]:
            process = running.enter_context(subprocess.Popen(command, cwd=folder, **options))
            running.callback(process.kill)
            return process

        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        start("redis-server", DEPLOY / "redis.conf", **quiet)
        time.sleep(1)
        start("livekit-server", "--config", DEPLOY / "livekit.yaml", "--keys", f"sayso: {account.secret}", **quiet)
        agent = start(sys.executable, Path(__file__).resolve(), "--agent", account.secret, stdout=subprocess.PIPE)
        if not agent.stdout.readline():
            raise SystemExit("The agent did not start.")
        asyncio.run(measure(account, turns))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=12, help="questions to ask each way")
    parser.add_argument("--agent", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.agent:
        asyncio.run(be_the_agent(Account(URL, "sayso", args.agent)))
    else:
        main(args.turns)
