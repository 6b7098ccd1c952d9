"""Hear a spoken conversation go through the real pipeline. Needs no microphone."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sayso.agent import Agent

CALLER = "en_US-john-medium"
# Only tools that need no network and store nothing.
SCRIPT = [
    "Say hello to Bob.",
    "What about Jessica?",
    "What is twelve times fourteen?",
    "Set a timer for five minutes, and tell me today's date.",
    "Why is the sky blue?",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE.wav", help="save both sides of the conversation")
    parser.add_argument("--mute", action="store_true", help="do not play it through the speaker")


async def run(args: argparse.Namespace, agent: Agent) -> None:
    import asyncio

    from sayso.cli.live_view import LiveView
    from sayso.conversation import Conversation
    from sayso.models import voice_path
    from sayso.speech.voice import Voice
    from sayso.transports.file import write_wav
    from sayso.transports.overheard import RATE, OverheardLine

    await agent.start()
    caller = Voice(await asyncio.to_thread(voice_path, CALLER), steady=True)
    questions = [caller.speak_for_whisper(text) for text in SCRIPT]
    line = OverheardLine(aloud=not args.mute)
    opening = "A second voice plays the caller." + " `--out demo.wav` saves the sound." * (
        not line.aloud and not args.out
    )
    with LiveView([tool.name for tool in agent.tools], lambda: line.level, opening=opening) as view:
        conversation = asyncio.create_task(Conversation(agent, line, on_event=view.show).run())
        try:
            for question in questions:
                await line.play(question)
                await line.answer(quiet=0.6)
        finally:
            line.close()
            await conversation
    if args.out:
        write_wav(args.out, line.recording, RATE)
