"""What benchmarks share: a server to call, a voice to call it with, and the tests' phones and virtual room."""

import asyncio
import os
import re
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import psutil

from sayso.cli.demo import CALLER
from sayso.models import voice_path
from sayso.speech.voice import Voice

HERE = Path(__file__).resolve().parent
SAYSO = Path(sys.executable).with_name("sayso")
sys.path += [str(HERE.parent / "tests" / folder) for folder in ("", "service", "transports")]

from phones import AUTH_TOKEN, Asterisk, Phone, Twilio  # noqa: E402
from virtual_room import virtual_room  # noqa: E402

from scripted import Scripted  # noqa: E402
from sounds import rms, sounds_like, until  # noqa: E402
from talking import Talk, pause, talking  # noqa: E402

__all__ = ["Asterisk", "Phone", "Scripted", "Talk", "Twilio"]
__all__ += ["pause", "rms", "sounds_like", "talking", "until", "virtual_room"]


@cache
def caller_voice() -> Voice:
    return Voice(voice_path(CALLER), steady=True)


@dataclass
class Served:
    process: psutil.Process
    port: int
    audiosocket: int
    start_s: float


@asynccontextmanager
async def served(*arguments: str | Path, log: Path = Path(os.devnull), **variables: str) -> AsyncIterator[Served]:
    """`sayso serve` with every transport open, on free ports."""
    command = [SAYSO, "serve", *arguments, "--port", "0", "--audiosocket", "0"]
    environment = os.environ | {"TWILIO_AUTH_TOKEN": AUTH_TOKEN, "SAYSO_TOKEN": ""} | variables
    launched = time.monotonic()
    with log.open("w") as errors:
        server = await asyncio.create_subprocess_exec(
            *command, stdout=asyncio.subprocess.PIPE, stderr=errors, env=environment
        )
    try:
        ports = re.findall(rb":(\d+)", b"".join([await server.stdout.readline() for _ in range(3)]))
        if len(ports) != 3:
            raise SystemExit("The server did not start.")
        yield Served(psutil.Process(server.pid), int(ports[0]), int(ports[2]), time.monotonic() - launched)
    finally:
        if server.returncode is None:
            server.kill()
        await server.wait()
