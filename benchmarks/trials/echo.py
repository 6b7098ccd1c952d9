"""Fifty turns with the agent's own voice fed back: through a speaker and microphone, and on a phone."""

import argparse
import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import cycle

import numpy as np
from caller import telephone
from peers.questions import TALK
from rigs import Asterisk, Scripted, Talk, caller_voice, sounds_like, until, virtual_room

from sayso import Agent
from sayso.conversation import Conversation
from sayso.speech.vad import Audio
from sayso.transports import audiosocket
from sayso.transports.line import Line
from sayso.transports.microphone import MicrophoneLine
from trials.hearing import share

TURNS = 50
OVER_EVERY = 5  # turns; the next question then comes a second into the reply
LONG = "There is a great deal to say about that, and I would be glad to go through all of it with you."
REPLIES = ["Which room did you mean?", "Yes.", "The timer is set for ten minutes.", "Okay, done. Anything else?"]


async def converse(line: Line, say: Callable[[Audio], Awaitable[None]], where: str) -> str:
    talk, reply = Talk(line), [""]
    agent = Agent(llm=Scripted(lambda text: [[reply[0]]]), greeting="Hello, how can I help you today?")
    await agent.start()
    running = asyncio.create_task(Conversation(agent, line, on_event=talk.events.append).run())
    await until(lambda: talk.turns, 60)
    over: dict[str, object] = {}
    for number, question, short in zip(range(TURNS), cycle(TALK), cycle(REPLIES)):
        speech = 0.6 * await asyncio.to_thread(caller_voice().speak_for_whisper, question)
        is_over = talk.state == "speaking"
        reply[0] = LONG if number % OVER_EVERY == OVER_EVERY - 2 else short
        before = len(talk.heard)
        await say(speech)
        await asyncio.sleep(0.3)
        await until(lambda: talk.state in ("speaking", "listening"), 60)
        await asyncio.sleep(0.7)
        if reply[0] != LONG:
            await until(lambda: talk.state == "listening", 60)
            await asyncio.sleep(0.6)
        if is_over:
            heard = " ".join(talk.heard[before:])
            over[f"{where}, {number}: {question}"] = sounds_like(heard, question) or heard
        elif talk.heard[before + 1 :] or not sounds_like(" ".join(talk.heard[before:]), question):
            print(f"{where}, {number}: {question} -> {talk.heard[before:]}", file=sys.stderr)
    line.close()
    await running
    return f"{where}: {len(talk.heard)} turns taken for {TURNS} spoken; {share(over, 'heard over the agent')}"


async def in_a_room() -> str:
    with virtual_room(echo=-12) as room:
        os.environ.update(room.environment)
        with closing(MicrophoneLine()) as line:
            line.start()
            return await converse(line, room.say, "120 ms at -12 dB")


async def on_a_phone() -> str:
    calls: asyncio.Queue[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = asyncio.Queue()
    async with await asyncio.start_server(lambda *call: calls.put_nowait(call), "127.0.0.1", 0) as server:
        phone = await Asterisk(echo=(0.3, -18)).dial(server.sockets[0].getsockname()[1])
        reader, writer = await calls.get()
        await audiosocket.read_call_id(reader)
        line = audiosocket.AudioSocketLine(reader, writer)

        async def say(speech: Audio) -> None:
            await phone.say(np.concatenate(telephone(speech * 32767)))

        finding, _ = await asyncio.gather(converse(line, say, "300 ms at -18 dB"), line.run())
        await phone.drop()
        writer.close()
        return finding


async def run(args: argparse.Namespace) -> list[str]:
    return list(await asyncio.gather(in_a_room(), on_a_phone()))
