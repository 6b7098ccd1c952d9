"""Ask one thing, typed or recorded."""

from __future__ import annotations

import argparse
import time
from typing import TYPE_CHECKING

from sayso.cli.output import add_json, print_turn
from sayso.errors import SaysoError

if TYPE_CHECKING:
    from sayso.agent import Agent


def configure(parser: argparse.ArgumentParser) -> None:
    question = parser.add_mutually_exclusive_group(required=True)
    question.add_argument("--text", help="the question")
    question.add_argument("--audio", metavar="FILE", help="a recording of it, in any common format")
    parser.add_argument("--out", metavar="FILE.wav", help="save the spoken reply")
    add_json(parser)


async def run(args: argparse.Namespace, agent: Agent) -> None:
    from pathlib import Path

    if args.text is not None and not args.text.strip():
        raise SaysoError("--text is empty.")
    if args.out and (Path(args.out).is_dir() or not Path(args.out).parent.is_dir()):  # known before any tool runs
        raise SaysoError(f"Cannot write {args.out}: name a file in a folder that exists.")
    if args.audio or args.out:
        from sayso.transports.file import read_audio, write_wav
    samples = read_audio(args.audio) if args.audio else None
    await agent.start(speech=bool(args.audio or args.out))
    turn = await (agent.reply(args.text) if samples is None else agent.hear(samples))
    if args.out:
        started = time.monotonic()
        speech = agent.speaker.speak(turn.reply)
        turn.timings["voice"] = time.monotonic() - started
        write_wav(args.out, speech, agent.speaker.rate)
    print_turn(args, turn, heard=bool(args.audio))
