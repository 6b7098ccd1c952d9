"""Route phone calls to workers through LiveKit's SIP service, or place one."""

from __future__ import annotations

import argparse
import json
import os
from typing import TYPE_CHECKING

from sayso.cli.room import ENVIRONMENT
from sayso.errors import SaysoError

if TYPE_CHECKING:
    from sayso.agent import Agent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["setup", "dial"], help=ENVIRONMENT)
    parser.add_argument("--name", default="sayso", help="of the trunks and the rule (default: sayso)")
    setup = parser.add_argument_group("setup", "Safe to repeat. SIP_USERNAME and SIP_PASSWORD add a password.")
    for name, metavar, text in [
        ("number", "NUMBER", "number that people call"),
        ("allow-peer", "NETWORK", "where calls may come from (without a password: loopback)"),
        ("dial-to", "NUMBER", "number that may be called"),
    ]:
        setup.add_argument(f"--{name}", action="append", default=[], metavar=metavar, help=f"{text}; may be repeated")
    setup.add_argument("--provider", metavar="HOST", help="SIP server that carries outgoing calls")
    setup.add_argument("--agent-name", default="", metavar="NAME", help="the named worker that takes the calls")
    parser.add_argument_group("dial").add_argument("--to", metavar="NUMBER", help="one of those given with --dial-to")


async def run(args: argparse.Namespace, agent: Agent) -> None:
    from sayso.rooms import sip
    from sayso.rooms.account import Account

    account = Account.from_environment()
    if args.action == "dial":
        if not args.to:
            raise SaysoError("Give the number to call with --to.")
        async with account.server() as server:
            print(json.dumps({"call": await sip.dial(server, args.name, args.to)}))
        return
    login = (os.environ.get(name, "") for name in ("SIP_USERNAME", "SIP_PASSWORD"))
    trunk = sip.Trunk(args.name, args.number, args.allow_peer, args.agent_name, args.provider, args.dial_to, *login)
    async with account.server() as server:
        print(json.dumps(await sip.set_up(server, trunk)))
