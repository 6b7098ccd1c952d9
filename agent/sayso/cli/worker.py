"""Take the rooms and SIP calls that a LiveKit server dispatches."""

from __future__ import annotations

import argparse
import asyncio
from contextlib import aclosing
from typing import TYPE_CHECKING

from sayso.cli.room import ENVIRONMENT, configure_calls, read_settings
from sayso.rooms.settings import RoomSettings

if TYPE_CHECKING:
    from sayso.agent import Agent


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("worker", ENVIRONMENT)
    group.add_argument("--agent-name", default="", metavar="NAME", help="take only rooms that ask for this name")
    group.add_argument("--max-calls", type=int, metavar="N", help=f"rooms at a time ({RoomSettings.max_calls})")
    group.add_argument("--host", metavar="ADDRESS", help=f"address of health and metrics ({RoomSettings.host})")
    group.add_argument("--port", type=int, help=f"their port; 0 picks a free one ({RoomSettings.port})")
    configure_calls(parser, RoomSettings.silence_limit, RoomSettings.call_limit)


async def run(args: argparse.Namespace, agent: Agent) -> None:
    from sayso.rooms.account import Account

    settings, account = read_settings(args), Account.from_environment()
    async with account.server() as server:  # before the models, so that a mistake is reported at once
        from sayso.rooms.logs import log_as_json
        from sayso.rooms.status import serve_status
        from sayso.rooms.worker import Worker
        from sayso.service.lifetime import until_stopped
        from sayso.service.logs import log
        from sayso.service.switchboard import Switchboard

        await agent.start()
        log_as_json(settings.log_transcripts)
        board = Switchboard(agent, settings)
        worker = Worker(board, account, server, args.agent_name)
        async with serve_status(board, lambda: worker.is_registered) as port, aclosing(worker):
            log("ready", port=port, max_calls=settings.max_calls)
            await until_stopped(board, asyncio.create_task(worker.run()))
    log("stopped")
