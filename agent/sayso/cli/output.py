"""Prints turns and calls, for a person or for a program."""

from __future__ import annotations

import argparse
import json
import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sayso.llm import Turn
    from sayso.toolbox import Call


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print only JSON on standard output")


def print_json(args: argparse.Namespace, value: Any) -> None:
    print(json.dumps(value, default=str), file=args.stdout, flush=True)


def print_turn(args: argparse.Namespace, turn: Turn, *, heard: bool = False) -> None:
    if args.json:
        print_json(args, turn.describe())
        return
    lines = [f"You:   {turn.transcript or '(no speech)'}"] * heard
    lines += [f"       {signature(call)} -> {(call.error or call.result or '')[:300]}" for call in turn.calls]
    lines += [f"Agent: {turn.reply}"] * bool(turn.reply)
    for line in lines:
        print(printable(line), flush=True)


def signature(call: Call) -> str:
    arguments = ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in call.arguments.items())
    return f"{call.name}({arguments})"


def printable(text: str) -> str:
    """Without control characters, which a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", text)
