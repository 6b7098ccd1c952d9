"""What a stack calls and says, written down in the same way inside every stack."""

import functools
import inspect
import json
import os
import runpy
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

TOOLS, JOURNAL = "BENCHMARK_TOOLS", "BENCHMARK_JOURNAL"  # environment variables, each naming a file
INSTRUCTIONS = "You are a friendly voice assistant."
# What a stock agent has to be told, where Sayso needs no telling.
MANNER = (
    "Your words are spoken aloud, so answer in one or two short sentences. When a function can do or look up what is "
    "asked, call it at once, within <tool_call></tool_call> tags. Never say that something is done unless a function "
    "has done it."
)
PEER_INSTRUCTIONS = f"{INSTRUCTIONS} {MANNER}"
GREETING = "Hi."  # tells the caller that the call is set up, and takes little time to play


def note(**entry: object) -> None:
    with Path(os.environ[JOURNAL]).open("a") as journal:
        journal.write(json.dumps({"at": time.monotonic(), **entry}, default=str) + "\n")


def noted_tools() -> dict[str, Callable[..., Any]]:
    """The public functions of the tools file."""
    names = runpy.run_path(os.environ[TOOLS], run_name="benchmark_tools")
    return {
        name: _noted(value)
        for name, value in names.items()
        if inspect.isfunction(value) and value.__module__ == "benchmark_tools" and not name.startswith("_")
    }


def note_speech() -> None:
    """Every stack speaks through this method, so the saved results can show what each answer was."""
    from piper import PiperVoice

    phonemize = PiperVoice.phonemize

    def noted(voice: PiperVoice, text: str, *args: Any, **options: Any) -> Any:
        note(said=text)
        return phonemize(voice, text, *args, **options)

    PiperVoice.phonemize = noted


def _noted(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def noted(*args: Any, **options: Any) -> Any:
        note(name=function.__name__, arguments=inspect.signature(function).bind(*args, **options).arguments)
        return function(*args, **options)

    return noted
