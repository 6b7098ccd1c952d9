"""Join one LiveKit room and talk with whoever comes."""

from __future__ import annotations

import argparse
import asyncio
import math
import os
from dataclasses import fields
from typing import TYPE_CHECKING

from sayso.errors import SaysoError
from sayso.rooms.settings import RoomSettings

if TYPE_CHECKING:
    from sayso.agent import Agent

ENVIRONMENT = "Set LIVEKIT_URL, LIVEKIT_API_KEY and LIVEKIT_API_SECRET. See docs/rooms.md."
LEAVE_WAIT = 3.0


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("room", ENVIRONMENT)
    group.add_argument("--room", required=True, metavar="NAME", help="made if it does not exist")
    group.add_argument("--identity", default="sayso", metavar="NAME", help="the agent's (default: sayso)")
    group.add_argument("--invite", metavar="PERSON", help="only print a token with which this person can join")
    group.add_argument("--agent-name", default="", metavar="NAME", help="with --invite: a named worker to call in")
    configure_calls(parser, math.inf, math.inf)


def configure_calls(parser: argparse.ArgumentParser, silence_limit: float, call_limit: float) -> None:
    group = parser.add_argument_group("calls")
    for name, default, text in [
        ("silence-limit", silence_limit, "end a call after this long without words"),
        ("call-limit", call_limit, "end any call after this long"),
        ("drain", RoomSettings.drain, "how long calls may go on after SIGTERM"),
    ]:
        shown = "never" if default == math.inf else f"{default:g}"
        group.add_argument(f"--{name}", type=float, default=default, metavar="SECONDS", help=f"{text} ({shown})")
    group.add_argument("--greeting", metavar="TEXT", help="said at the start of each call")
    group.add_argument("--transfer-to", action="append", metavar="NUMBER", help="or sip: address; may be repeated")
    group.add_argument("--log-transcripts", action="store_true", help="log what is said, and callers' numbers")


def read_settings(args: argparse.Namespace) -> RoomSettings:
    given = {field.name: getattr(args, field.name, None) for field in fields(RoomSettings)}
    given["token"] = os.environ.get("SAYSO_TOKEN") or None
    return RoomSettings(**{name: value for name, value in given.items() if value is not None})


async def run(args: argparse.Namespace, agent: Agent) -> None:
    from sayso.rooms.account import Account

    settings, account = read_settings(args), Account.from_environment()
    for option in "room", "identity", "invite":
        if (value := getattr(args, option)) is not None and not value.strip():
            raise SaysoError(f"--{option} is empty.")
    if args.invite:
        print(account.person_token(args.room, args.invite, args.agent_name))
        return
    if args.agent_name:
        raise SaysoError("--agent-name goes with --invite. To take named dispatches, run `sayso worker`.")
    async with account.server() as server:  # before the models, so that a mistake is reported at once
        from sayso.rooms.logs import log_as_json
        from sayso.rooms.resident import reside
        from sayso.service.lifetime import until_stopped
        from sayso.service.logs import log
        from sayso.service.switchboard import Switchboard

        await agent.start()
        log_as_json(settings.log_transcripts)
        board = Switchboard(agent, settings)
        residing = asyncio.create_task(reside(board, account, server, args.room, args.identity))
        await until_stopped(board, residing)
        await asyncio.wait([residing], timeout=LEAVE_WAIT)
    log("stopped")
