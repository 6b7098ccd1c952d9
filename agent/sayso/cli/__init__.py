"""The `sayso` command. Nothing heavy is imported before the arguments have been read."""

import argparse
import io
import os
import sys
import threading
from collections.abc import Sequence
from importlib import import_module

from sayso.errors import SaysoError

COMMANDS = ("demo", "talk", "chat", "ask", "serve", "room", "worker", "sip", "tools", "eval", "models", "doctor")
EXIT_WITHIN = 1.0  # seconds
WITHOUT_APP = ("demo", "sip", "models", "doctor")
OPTIONS = {
    "llm": ("NAME", "language model: a catalogue name, a hub name, a path, or the server's name for it"),
    "llm_url": ("URL", "an OpenAI-compatible server to use in place of the embedded model"),
    "stt": ("NAME", "Whisper model: a catalogue name, a hub name or a path"),
    "voice": ("NAME", "Piper voice: its name, a hub name or a path"),
    "language": ("CODE", "the language of the conversation, such as de (default: en)"),
    "timezone": ("NAME", "the time zone for dates and times, such as Europe/London (default: this machine's)"),
    "instructions": ("TEXT", "who the agent is and what it knows"),
    "transcripts": ("FILE.jsonl", "add each turn to this file, as a case for `sayso eval`"),
}


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot take an emoji
        sys.stdout.reconfigure(errors="replace")
    status = run(sys.argv[1:])
    sys.stdout.flush()
    # Leave in good order, so that a tool's files are closed, unless a download or a stuck tool holds that up.
    deadline = threading.Timer(EXIT_WITHIN, os._exit, [status])
    deadline.daemon = True
    deadline.start()
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    args = parse(arguments)
    try:
        from sayso.cli.launch import launch

        return launch(args, OPTIONS)
    except SaysoError as error:
        print(f"sayso: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `sayso tools list | head`
        os._exit(141)


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("sayso", description="A voice agent that runs your functions, on your machine.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    parsers = {}
    for name in COMMANDS:
        module = import_module(f"sayso.cli.{name}")
        parsers[name] = command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run, json=False)
        module.configure(command)
        if name not in WITHOUT_APP:
            command.add_argument(
                "app", nargs="*", metavar="APP", help=".py and .wasm files (default: ready-made tools)"
            )
        shared = command.add_argument_group("the agent (also SAYSO_LLM and so on)")
        for option, (metavar, text) in OPTIONS.items():
            shared.add_argument("--" + option.replace("_", "-"), metavar=metavar, help=text)
    if arguments and arguments[0] in parsers:  # files may stand on either side of the options
        return parsers[arguments[0]].parse_intermixed_args(arguments[1:])
    return parser.parse_args(arguments or ["--help"])
