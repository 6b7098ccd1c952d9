"""The local model behind the `Model` protocol. Its passes run in threads, and stop when nobody waits for them."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from weakref import WeakValueDictionary

from sayso.cores import Work
from sayso.llm.local import prompt
from sayso.llm.local.cache import Abandoned, Cache
from sayso.llm.local.descriptions import only_read
from sayso.llm.local.fixed_prompt import read_fixed_prompt
from sayso.llm.local.planner import Planner
from sayso.llm.local.reader import Reader, history_end
from sayso.llm.local.runtime import KeyValues, load_runtime
from sayso.llm.local.shortlist import MOST_IN_PROMPT, Embedder
from sayso.llm.protocol import LLMRequest, Output
from sayso.models import embedder_path
from sayso.toolbox import Tool


class LocalModel:
    """Shared by every agent and conversation in the process. A conversation's cache lives in its own `memory`."""

    def __init__(self, folder: Path) -> None:
        self._runtime = load_runtime(folder)
        self._prompts: WeakValueDictionary[str, KeyValues] = WeakValueDictionary()
        self._latest: KeyValues | None = None  # stays in memory between two conversations
        self._reads: dict[tuple[str, str], bool] = {}
        self._preparing = threading.Lock()

    async def warm(self, instructions: str, tools: Sequence[Tool]) -> None:
        await _in_thread(lambda abandoned: self._prepare(instructions, tools, abandoned))

    def only_reads(self, tool: Tool) -> bool:
        return tool.effect == "read" if tool.effect else self._reads.get((tool.name, tool.description), False)

    async def respond(self, request: LLMRequest) -> AsyncGenerator[Output]:
        loop, outputs = asyncio.get_running_loop(), asyncio.Queue[Output | None]()

        def plan(abandoned: threading.Event) -> None:
            with self._cache(request, Work.CALLS, abandoned) as cache:
                shortlist = self._embedder.shortlist(request) if len(request.tools) > MOST_IN_PROMPT else None
                for output in Planner(Reader(cache, request, shortlist), self.only_reads).plan():
                    if not abandoned.is_set():
                        loop.call_soon_threadsafe(outputs.put_nowait, output)

        planning = asyncio.create_task(_in_thread(plan))
        planning.add_done_callback(lambda _: outputs.put_nowait(None))
        try:
            while (output := await outputs.get()) is not None:
                yield output
            await planning
        finally:
            planning.cancel()

    async def read_ahead(self, request: LLMRequest) -> None:
        def read(abandoned: threading.Event) -> None:
            with self._cache(request, Work.AHEAD, abandoned) as cache:
                end = history_end(cache, request).then(self._runtime.encode(prompt.USER))
                cache.prune(end)
                cache.read([end])

        await _in_thread(read)

    async def aclose(self) -> None:
        """The weights stay loaded for the next agent."""

    @cached_property
    def _embedder(self) -> Embedder:
        return Embedder(embedder_path())

    @contextmanager
    def _cache(self, request: LLMRequest, work: Work, abandoned: threading.Event) -> Iterator[Cache]:
        fixed = self._prepare(request.instructions, request.tools, abandoned)
        cache: Cache | None = request.memory.get("cache")
        if cache is None or cache.fixed is not fixed:
            cache = request.memory["cache"] = Cache(self._runtime, fixed)
        with cache.lock:
            cache.work, cache.abandoned = work, abandoned
            yield cache

    def _prepare(self, instructions: str, tools: Sequence[Tool], abandoned: threading.Event) -> KeyValues:
        text = prompt.fixed(instructions, tools if len(tools) <= MOST_IN_PROMPT else ())
        with self._preparing:
            if new := [tool for tool in tools if not tool.effect and (tool.name, tool.description) not in self._reads]:
                verdicts = only_read(self._runtime.folder, new)
                self._reads.update(zip([(tool.name, tool.description) for tool in new], verdicts, strict=True))
            if len(tools) > MOST_IN_PROMPT:
                self._embedder.of_tools(tools)
            self._latest = self._prompts.get(text) or read_fixed_prompt(self._runtime, text, abandoned)
            return self._prompts.setdefault(text, self._latest)


async def _in_thread(work: Callable[[threading.Event], object]) -> None:
    """Cancelling this sets the event, at which the work stops before its next pass."""
    abandoned = threading.Event()

    def run() -> None:
        with suppress(Abandoned):
            work(abandoned)

    try:
        await asyncio.to_thread(run)
    finally:
        abandoned.set()
