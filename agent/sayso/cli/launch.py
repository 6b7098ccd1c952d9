"""Builds the agent that a command names, and runs the command with it."""

import argparse
import asyncio
import io
import logging
import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path

from dotenv import load_dotenv

from sayso.agent import Agent
from sayso.cli.app import load_app
from sayso.errors import SaysoError
from sayso.files import read_text


def launch(args: argparse.Namespace, options: Iterable[str]) -> int:
    if Path(".env").is_file():
        try:
            load_dotenv(stream=io.StringIO(read_text(Path(".env"), 1)))
        except ValueError as error:  # a null character
            raise SaysoError(f"Cannot read .env: {error}.") from error
    logging.getLogger("livekit").setLevel(logging.ERROR)
    args.stdout = sys.stdout
    # What a tool prints must not end up among the JSON.
    with redirect_stdout(sys.stderr if args.json else sys.stdout):
        agent = load_app(getattr(args, "app", []))
        for option in options:
            if value := getattr(args, option, None):
                setattr(agent, option, value)
        # Not `asyncio.run`, which on Ctrl-C would wait for a download or a conversion to finish.
        return asyncio.Runner().run(_run(args, agent))


async def _run(args: argparse.Namespace, agent: Agent) -> int:
    async with agent:
        return int(await args.run(args, agent) or 0)
