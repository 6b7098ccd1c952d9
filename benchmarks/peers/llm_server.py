"""The peers' LLM: SmolLM3 on a stock llama-server from PATH, with its own tool calls and thinking off.

It is greedy, has as many threads as Sayso, and keeps its prompt cached from one request to the next. Flash attention is
off, since it is slower on a CPU. The chat template is smollm3.jinja, which says what it mends.

conda-forge builds llama.cpp without AVX2, which handicaps the peers. Check `system_info` in the log before you quote a
time. wheel/llama-server runs a build that has it.
"""

import asyncio
import os
import shutil
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import httpx

from sayso.cores import THREADS

TEMPLATE = Path(__file__).with_name("smollm3.jinja")
CONTEXT = 8192
MAX_TOKENS = 200  # room for four calls, or a minute of speech
TIMEOUT = 300  # seconds; enough to load the model, or to read a long prompt on busy cores


@dataclass(frozen=True)
class Server:
    url: str
    pid: int

    async def warm(self, instructions: str, schemas: list[dict[str, Any]]) -> None:
        """Has the instructions and tools read, so that no timed turn pays for them."""
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": "Hi."}]
        tools = [{"type": "function", "function": schema} for schema in schemas]
        async with httpx.AsyncClient(trust_env=False, timeout=TIMEOUT) as http:
            request = {"messages": messages, "tools": tools, "max_tokens": 1}
            (await http.post(f"{self.url}/chat/completions", json=request)).raise_for_status()


def free_url() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"http://127.0.0.1:{probe.getsockname()[1]}/v1"


@asynccontextmanager
async def llama_server(gguf: Path, url: str, log: IO[str]) -> AsyncIterator[Server]:
    if not (program := shutil.which("llama-server")):
        raise SystemExit("llama-server is not on PATH. .ci/run shows how to install llama.cpp.")
    if not gguf.is_file():
        raise SystemExit(f"{gguf} is not a file.")
    address = httpx.URL(url)
    options = ["--model", gguf, "--host", address.host, "--port", address.port, "--offline"]
    options += ["--jinja", "--chat-template-file", TEMPLATE, "--temp", 0, "--n-predict", MAX_TOKENS]
    options += ["--threads", THREADS, "--flash-attn", "off", "--ctx-size", CONTEXT, "--parallel", 1]
    options += ["--no-mmap", "--cache-ram", 0]  # either would count against the peers' memory and gain them nothing
    environment = {key: value for key, value in os.environ.items() if not key.startswith("LLAMA_")}
    process = await asyncio.create_subprocess_exec(program, *map(str, options), stdout=log, stderr=log, env=environment)
    try:
        async with asyncio.timeout(TIMEOUT), httpx.AsyncClient(trust_env=False) as http:
            while not await _is_ready(http, url):
                if process.returncode is not None:
                    raise SystemExit(f"llama-server did not start. See {log.name}.")
                await asyncio.sleep(0.1)
        yield Server(url, process.pid)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _is_ready(http: httpx.AsyncClient, url: str) -> bool:
    try:
        return (await http.get(f"{url}/health")).is_success
    except httpx.TransportError:
        return False
