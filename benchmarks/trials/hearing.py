"""Recorded noises, single words and interruptions, put to an agent whose replies are scripted."""

import argparse
import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from typing import TypeVar

import numpy as np
from rigs import Scripted, Talk, caller_voice, pause, talking, until

from sayso import Agent
from sayso.speech.vad import RATE, Audio
from sayso.transports.file import read_audio

T = TypeVar("T")
ASK = "Tell me the story."
STORY = "We were all rowing on a lonely yellow river when a wild wind rose and rolled us well away over the water."
MURMURS = ["Uh-huh.", "Mm-hmm.", "Yeah.", "Okay.", "Right.", "I see.", "Yes, yes.", "Got it."]


def clips(folder: Path) -> dict[str, Audio]:
    names = [json.loads(line)["audio"] for line in (folder / "manifest.jsonl").read_text("utf-8").splitlines()]
    return {name: read_audio(folder / name) for name in names}


async def each(sounds: dict[str, Audio], trial: Callable[[Talk, Audio], Awaitable[T]], lanes: int) -> dict[str, T]:
    """Every sound gets a conversation of its own, `lanes` at a time."""
    seats = asyncio.Semaphore(lanes)
    agent = Agent(llm=Scripted(lambda text: [[STORY if text == ASK else "Yes."]]))
    await agent.start()

    async def one(sound: Audio) -> T:
        async with seats, talking(agent.with_tools(())) as call:
            return await trial(call, sound)

    return dict(zip(sounds, await asyncio.gather(*map(one, sounds.values())), strict=True))


def share(passed: dict[str, object], what: str) -> str:
    """A miss is anything but True."""
    for name, outcome in passed.items():
        if outcome is not True:
            print(f"missed: {name}: {outcome}", file=sys.stderr)
    return f"{sum(outcome is True for outcome in passed.values())} of {len(passed)} {what}"


async def alone(call: Talk, sound: Audio) -> list[str]:
    await call.line.play(np.concatenate([pause(0.3), sound, pause(0.3)]))
    await until(lambda: call.state == "listening", 60)
    await asyncio.sleep(0.2)
    await until(lambda: call.state == "listening", 60)
    return [turn.transcript for turn in call.turns]


async def over_the_story(call: Talk, sound: Audio) -> object:
    call.line.on_text(ASK)
    await call.until_speaking()
    await call.line.play(np.concatenate([pause(0.5), sound]))
    await until(lambda: call.turns and call.state == "listening", 60)
    return [turn.reply for turn in call.turns] == [STORY] or [turn.transcript for turn in call.turns]


async def noise(args: argparse.Namespace) -> list[str]:
    noises = clips(args.data / "noise")
    return [
        share({name: heard or True for name, heard in (await each(noises, alone, 8)).items()}, "open no turn"),
        share(await each(noises, over_the_story, 8), "leave an answer in progress whole"),
    ]


async def digits(args: argparse.Namespace) -> list[str]:
    heard = await each(clips(args.data / "digits-8k"), alone, 4)
    return [share({name: len(turns) == 1 for name, turns in heard.items()}, "open a turn")]


async def interruptions(args: argparse.Namespace) -> list[str]:
    async def interrupt(call: Talk, speech: Audio) -> float:
        call.line.on_text(ASK)
        await call.until_speaking()
        await asyncio.sleep(0.3)
        began = time.monotonic()
        await call.line.play(speech[_onset(speech) :][:RATE])
        times = call.line.heard_at
        return (
            next((at for at, after in zip(times, [*times[1:], np.inf], strict=True) if after - at > 0.2), began) - began
        )

    times = list((await each(clips(args.data / "read-speech"), interrupt, 1)).values())
    murmurs = {text: caller_voice().speak_for_whisper(text) for text in MURMURS}
    return [
        f"silent {median(times):.2f} s after the first sound, {max(times):.2f} s at worst; "
        f"{sum(seconds <= 0.3 for seconds in times)} of {len(times)} within 0.3 s",
        share(await each(murmurs, over_the_story, 4), "murmurs leave the answer whole"),
    ]


def _onset(speech: Audio) -> int:
    """Where sound first stays for 80 ms within 20 dB of the loudest and 6 dB over the room: no click, and no hum."""
    levels = speech[: len(speech) // 320 * 320].reshape(-1, 320).std(axis=1)
    loud = levels > max(levels.max() / 10, 2 * np.percentile(levels, 10))
    return 320 * int(np.argmax(np.convolve(loud, np.ones(4), "valid") == 4))
