"""What a plugin call costs, and whether memory stays flat.

uv run python benchmarks/plugins.py [--calls 20000]
"""

import argparse
import asyncio
import logging
import statistics
import tempfile
import threading
import time
from pathlib import Path

import psutil
from wasmtime import wat2wasm

from sayso.toolbox import Call, Toolbox
from sayso_tools import GREETINGS

TRAPPING = '(module (func (export "work") (result i32) (i32.const 0)) (func (export "trap") (result i32) unreachable))'


def megabytes() -> float:
    """This process and its plugin workers."""
    process = psutil.Process()
    return sum(each.memory_info().rss for each in (process, *process.children())) / 2**20


async def latency(label: str, calls: int, pause: float) -> None:
    """Through the whole runner: checking arguments, the deadline, the worker process and a fresh instance."""
    async with Toolbox(GREETINGS) as box:
        times = []
        for _ in range(calls):
            await asyncio.sleep(pause)
            start = time.perf_counter()
            call = await box.run(Call("hello", {"name": "Bob"}))
            times.append((time.perf_counter() - start) * 1000)
            assert call.result == "👋 Hello, Bob!", call
    print(f"{label}: median {statistics.median(times):.2f} ms, p99 {statistics.quantiles(times, n=100)[98]:.2f} ms")


async def memory(path: Path, calls: int) -> None:
    async with Toolbox(path) as box:
        for number in range(1, calls + 1):
            traps = number % 10 == 0
            call = await box.run(Call("trap" if traps else "work", {"text": "x"}))
            assert (call.failure == "crashed") == traps, call
            if number == calls // 20 or number % (calls // 4) == 0:
                print(
                    f"after {number} calls, one in ten a trap: {megabytes():.1f} MB, {threading.active_count()} threads"
                )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=20_000)
    calls = max(parser.parse_args().calls, 100)
    logging.disable(logging.ERROR)

    await latency("calls 5 ms apart", calls // 40, 0.005)
    await latency("calls back to back", calls // 10, 0)
    start = time.perf_counter()
    async with Toolbox(GREETINGS):
        print(f"starting a worker: {(time.perf_counter() - start) * 1000:.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "trapping.wasm")
        path.write_bytes(wat2wasm(TRAPPING))
        await memory(path, calls)


if __name__ == "__main__":
    asyncio.run(main())
