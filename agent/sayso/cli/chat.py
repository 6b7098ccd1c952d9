"""Type to the agent: one conversation, a turn for each line."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING

from sayso.cli.output import add_json, print_turn

if TYPE_CHECKING:
    from sayso.agent import Agent


def configure(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


async def run(args: argparse.Namespace, agent: Agent) -> None:
    import asyncio

    from sayso.toolbox import Context

    await agent.start(speech=False)
    ended = asyncio.Event()
    dialogue = agent.dialogue(Context(hang_up=ended.set))

    def announce(text: str) -> None:
        turn = dialogue.announce(text)
        if args.json:  # standard output keeps to one turn for each line of input
            print(text, file=sys.stderr)
        else:
            print_turn(args, turn)

    dialogue.context.say = announce
    if agent.greeting:
        announce(agent.greeting)
    try:
        while not ended.is_set():
            if sys.stdin.isatty():
                print("You:   ", end="", file=sys.stderr, flush=True)
            line = (await asyncio.to_thread(sys.stdin.buffer.readline)).decode("utf-8-sig", "replace")
            if not line:
                break
            if line.strip():
                print_turn(args, await dialogue.reply(line))
    finally:
        await dialogue.aclose()
