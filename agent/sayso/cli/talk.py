"""Talk to the agent through the microphone and speaker."""

from __future__ import annotations

import argparse
from contextlib import closing
from typing import TYPE_CHECKING

from sayso.errors import SaysoError

if TYPE_CHECKING:
    from sayso.agent import Agent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--input-device", metavar="DEVICE", help="microphone, by number or part of its name")
    parser.add_argument("--output-device", metavar="DEVICE", help="speaker, by number or part of its name")
    parser.add_argument("--list-devices", action="store_true", help="list the sound devices and exit")
    parser.add_argument("--no-echo-cancel", action="store_true", help="for headphones, or a device that does its own")


async def run(args: argparse.Namespace, agent: Agent) -> None:
    from sayso.transports.devices import list_devices

    if args.list_devices:
        print(list_devices())
        return

    from sayso.cli.live_view import LiveView
    from sayso.conversation import Conversation
    from sayso.transports.microphone import MicrophoneLine

    # The devices come before the models, so that a bad one is reported at once.
    with closing(MicrophoneLine(args.input_device, args.output_device, cancel_echo=not args.no_echo_cancel)) as line:
        await agent.start()
        line.start()
        with LiveView([tool.name for tool in agent.tools], lambda: line.level) as view:
            await Conversation(agent, line, on_event=view.show).run()
    if line.fault:
        raise SaysoError(f"{line.fault} See what is connected with `sayso talk --list-devices`.")
