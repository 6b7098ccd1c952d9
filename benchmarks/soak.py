"""Whether memory, threads and file handles level off, with the real models.

    uv run python benchmarks/soak.py [--turns 500] [--calls 200] [--minutes 60]

One conversation of spoken turns and then silence, followed by short phone calls. Audio runs faster than real time.
"""

import argparse
import asyncio
import gc
import json
import logging
from itertools import cycle

import numpy as np
import psutil
from caller import speak
from calls import questions
from peers.questions import TALK
from rigs import HERE, Asterisk, Talk, caller_voice, until

from sayso import Agent
from sayso.cli.app import load_app
from sayso.conversation import Conversation
from sayso.conversation.events import Finished
from sayso.languages import ENGLISH
from sayso.service.server import serve
from sayso.service.settings import Settings
from sayso.transports.audio import Samples
from sayso.transports.file import FileLine

TALK_EVERY, LARGE_EVERY = 20, 100  # turns
AT_ONCE = 8  # calls


def read_report() -> str:
    """Read out the latest report."""
    return "The river rose by two metres in the night, and the lower field is under water. " * 250  # 20 kB


class RushedLine(FileLine):
    speed = 20  # frames to a tick

    def _tick(self, playing: Samples | None) -> None:
        for _ in range(self.speed):
            super()._tick(self.output.tick())


def report(stage: str, done: int, **more: object) -> None:
    gc.collect()
    process = psutil.Process()
    figures = {"mb": round(process.memory_info().rss / 1e6), "threads": process.num_threads()}
    figures |= {"handles": process.num_fds(), "tasks": len(asyncio.all_tasks())}
    print(json.dumps({stage: done} | figures | more), flush=True)


async def turns(talk: Talk, count: int) -> None:
    say, quick, slow, failed = caller_voice().speak_for_whisper, cycle(questions()), cycle(TALK), 0
    for done in range(1, count + 1):
        text = "Read out the latest report." if done % LARGE_EVERY == 1 else next(quick if done % TALK_EVERY else slow)
        talk.events.clear()
        await talk.line.play(await asyncio.to_thread(say, text))
        await until(lambda: any(isinstance(event, Finished) for event in talk.events), 120)
        failed += ENGLISH.say.no_answer in talk.turns[0].reply or not talk.turns[0].reply
        if done % (count // 5) == 0:
            report("turns", done, failed=failed)


async def calls(agent: Agent, count: int) -> None:
    question = np.concatenate(speak(caller_voice(), "Hello there."))

    async def call(port: int, number: int) -> None:
        """Hangs up during the greeting, or just after speaking."""
        phone = await Asterisk().dial(port)
        await until(lambda: phone.seconds_heard, 60)
        if number % AT_ONCE == 0:
            await phone.say(np.pad(question, (0, 4000)))
        await phone.drop()

    async with serve(agent, Settings(port=0, audiosocket=0, max_calls=AT_ONCE)) as server:
        for done in range(AT_ONCE, count + 1, AT_ONCE):
            await asyncio.gather(*(call(server.audiosocket_port, number) for number in range(AT_ONCE)))
            await until(lambda: not server.board.calls, 60)
            if done % (5 * AT_ONCE) == 0:
                report("calls", done)


async def silence(line: RushedLine, minutes: int) -> None:
    for done in range(1, minutes + 1):
        await line.play(np.zeros(60 * 16000, np.float32))
        if done % 15 == 0:
            report("minutes of silence", done)


async def main(args: argparse.Namespace) -> None:
    logging.getLogger("livekit").setLevel(logging.ERROR)
    agent = Agent(tools=[load_app([str(HERE / "calls_app.py")]).tools, read_report])
    await agent.start()
    talk = Talk(RushedLine())
    running = asyncio.create_task(Conversation(agent, talk.line, on_event=talk.events.append).run())
    await turns(talk, args.turns)
    talk.line.speed = 200
    await silence(talk.line, args.minutes)
    talk.line.close()
    await running
    await calls(agent, args.calls)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=500)
    parser.add_argument("--calls", type=int, default=200)
    parser.add_argument("--minutes", type=int, default=60)
    asyncio.run(main(parser.parse_args()))
