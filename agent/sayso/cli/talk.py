"""Talk to the agent through the microphone and speaker."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from sayso.errors import SaysoError

if TYPE_CHECKING:
    from sayso.agent import Agent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--input-device", metavar="DEVICE", help="microphone, by number or part of its name")
    parser.add_argument("--output-device", metavar="DEVICE", help="speaker, by number or part of its name")
    parser.add_argument("--list-devices", action="store_true", help="list the sound devices and exit")
    parser.add_argument("--no-echo-cancel", action="store_true", help="for headphones, or a device that does its own")
    when = parser.add_mutually_exclusive_group()
    when.add_argument("--wake", metavar="PHRASE", help='answer only to this, as "Hey Sayso" (also SAYSO_WAKE)')
    when.add_argument("--push-to-talk", action="store_true", help="listen only between two presses of Enter")


async def run(args: argparse.Namespace, agent: Agent) -> None:
    from sayso.transports.devices import list_devices

    if args.list_devices:
        print(list_devices())
        return

    from sayso.cli.live_view import LiveView
    from sayso.conversation import Conversation
    from sayso.conversation.attention import Attention, PushToTalk, WakePhrase
    from sayso.transports.microphone import MicrophoneLine

    attention, opening = Attention(), "Listening. Say something"
    wake = (os.environ.get("SAYSO_WAKE") or None) if args.wake is None else args.wake
    if args.push_to_talk:
        attention, opening = PushToTalk(), "Ready. Press Enter, speak and press Enter again"
    elif wake is not None:
        attention, opening = WakePhrase(wake), f'Listening. Begin with "{wake}"'

    # The devices come before the models, so that a bad one is reported at once.
    with closing(MicrophoneLine(args.input_device, args.output_device, cancel_echo=not args.no_echo_cancel)) as line:
        await agent.start()
        line.start()
        tools, opening = [tool.name for tool in agent.tools], f"{opening}, or press Ctrl+C to stop."
        with LiveView(tools, lambda: None if attention.is_deaf else line.level, opening=opening) as view:
            if isinstance(attention, PushToTalk):
                _on_each_line([attention.press, view.take_back_line], line.close)
            await Conversation(agent, line, on_event=view.show, attention=attention).run()
    if line.fault:
        raise SaysoError(f"{line.fault} See what is connected with `sayso talk --list-devices`.")


def _on_each_line(pressed: list[Callable[[], None]], ended: Callable[[], None]) -> None:
    """A terminal reports no key's release, so Enter is pressed twice in place of being held."""
    import asyncio
    import threading

    loop = asyncio.get_running_loop()

    def read() -> None:
        with suppress(RuntimeError):  # the loop has closed
            while key := os.read(sys.stdin.fileno(), 1):  # a buffered read would hold a lock that the exit needs
                for action in pressed if key == b"\n" else ():
                    loop.call_soon_threadsafe(action)
            loop.call_soon_threadsafe(ended)

    threading.Thread(target=read, name="keys", daemon=True).start()
