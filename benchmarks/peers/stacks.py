"""Starts a stack in processes of its own, and watches what they use."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import IO, Any

import psutil

from peers.journal import JOURNAL, PEER_INSTRUCTIONS, TOOLS
from peers.llm_server import free_url, llama_server
from sayso.cli.app import load_app
from sayso.cores import THREADS
from sayso.models import DEFAULTS, stt_path, voice_path

HERE = Path(__file__).resolve().parent
STACKS = {"sayso": "Sayso", "livekit": "LiveKit Agents", "pipecat": "Pipecat"}
# Settings that would change a stack's models, or send it to another host.
UNSET = re.compile(r"SAYSO_(LLM|STT|VOICE|LANGUAGE)|LIVEKIT_|OPENAI_|OTEL_|TWILIO_|(HTTPS?|ALL)_PROXY", re.IGNORECASE)


class Stack:
    def __init__(self, name: str, journal: IO[str]) -> None:
        self.name = name
        self.port = 0
        self.start_s = 0.0
        self.processes: list[psutil.Process] = []
        self._journal = journal

    def usage(self) -> tuple[float, int]:
        """CPU seconds so far, and resident bytes now."""
        seconds = sum(sum(process.cpu_times()[:4]) for process in self.processes)
        return seconds, sum(process.memory_info().rss for process in self.processes)

    def news(self) -> list[dict[str, Any]]:
        """The journal's entries since the last look."""
        return [json.loads(line) for line in self._journal.readlines()]


def interpreter(peer: str) -> str:
    """Each peer gets an environment of its own, from the metadata at the top of its file."""
    script = ["--quiet", "--script", str(HERE / f"{peer}_agent.py")]
    subprocess.run(["uv", "sync", "--compile-bytecode", *script], check=True)
    return subprocess.check_output(["uv", "python", "find", *script[1:]], text=True).strip()


def _peer_setup(schemas: list[dict[str, Any]], llm_url: str) -> str:
    models = {"stt": stt_path(DEFAULTS["stt"]), "voice": voice_path(DEFAULTS["voice"]), "llm_url": llm_url}
    return json.dumps(models | {"threads": THREADS, "schemas": schemas}, default=str)


@asynccontextmanager
async def launch(name: str, tools: Path, gguf: Path | None, log: IO[str]) -> AsyncIterator[Stack]:
    async with AsyncExitStack() as cleanup:
        file = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "journal.jsonl")
        journal = cleanup.enter_context(file.open("w+"))
        environment = {key: value for key, value in os.environ.items() if not UNSET.match(key)}
        environment |= {TOOLS: str(tools), JOURNAL: journal.name, "PYTHONPATH": str(HERE.parent)}

        async def start(ready: str, *command: str | Path) -> re.Match[str]:
            process = await asyncio.create_subprocess_exec(
                *command, env=environment, cwd=HERE.parent, stdout=subprocess.PIPE, stderr=log
            )
            cleanup.push_async_callback(_stop, process)
            async for line in process.stdout:
                if found := re.match(ready, line.decode()):
                    root = psutil.Process(process.pid)
                    stack.processes += [root, *root.children(recursive=True)]
                    return found
            raise ChildProcessError(f"{STACKS[name]} did not start. See {log.name}.")

        stack, listening = Stack(name, journal), r"AudioSocket: .*:(\d+)"
        if name == "sayso":
            command = [Path(sys.executable).with_name("sayso"), "serve", HERE / "sayso_agent.py"]
            starts = [start(listening, *command, "--port", "0", "--audiosocket", "0")]
        else:
            schemas, url = [tool.describe() for tool in load_app([str(tools)]).tools], free_url()
            starts = [
                start(listening, interpreter(name), "-m", f"peers.{name}_agent", _peer_setup(schemas, url)),
                cleanup.enter_async_context(llama_server(gguf, url, log)),
            ]
        launched = time.monotonic()
        found, *servers = await asyncio.gather(*starts)
        stack.port, stack.start_s = int(found[1]), time.monotonic() - launched
        for server in servers:
            stack.processes.append(psutil.Process(server.pid))
            await server.warm(PEER_INSTRUCTIONS, schemas)
        yield stack


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()
