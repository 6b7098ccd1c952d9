"""All of an agent's tools, from whatever source."""

import atexit
import os
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from typing import Any, Self, TypeAlias

from sayso.errors import SaysoError
from sayso.toolbox import runner
from sayso.toolbox.context import Context
from sayso.toolbox.functions import from_function
from sayso.toolbox.sources import Plugin, Provider
from sayso.toolbox.threads import in_thread
from sayso.toolbox.tool import Call, Tool

Source: TypeAlias = "Callable[..., Any] | Tool | Provider | str | os.PathLike[str] | Iterable[Source]"


class Toolbox:
    """Python functions are ready at once; plugins and MCP servers add their tools on `open`.

    One toolbox can serve many conversations, on any number of event loops.
    """

    def __init__(self, sources: Source = ()) -> None:
        self.sources = list(_flatten(sources))
        self._own_tools = _distinct([source for source in self.sources if isinstance(source, Tool)])
        self.tools: list[Tool] = self._own_tools
        self._cleanup: ExitStack | None = None
        self._lock = threading.Lock()

    async def open(self) -> None:
        """Load the plugins and connect to the servers, unless that has been done."""
        if self._cleanup is None:
            await in_thread(self._open)

    async def aclose(self) -> None:
        await in_thread(self._close)

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    def get(self, name: str) -> Tool | None:
        return next((tool for tool in self.tools if tool.name == name), None)

    def check(self, call: Call) -> bool:
        """Whether the call could run. If so its arguments are tidied ("3" becomes 3); if not it gets an error."""
        if call.error is not None:
            return False
        if tool := self.get(call.name):
            return runner.check(tool, call)
        names = ", ".join(tool.name for tool in self.tools) or "none"
        call.error, call.failure = f"There is no tool named {call.name!r}. The tools are: {names}.", "arguments"
        return False

    async def run(self, call: Call, context: Context | None = None) -> Call:
        """Check the call and run it. Whatever the tool does, the call comes back with a result or an error."""
        if self.check(call) and (tool := self.get(call.name)):
            await runner.run(tool, call, context or Context())
        return call

    def _open(self) -> None:
        with self._lock, ExitStack() as cleanup:
            if self._cleanup is None:
                groups = [[source] if isinstance(source, Tool) else source.load(cleanup) for source in self.sources]
                self.tools = _distinct([tool for group in groups for tool in group])
                self._cleanup = cleanup.pop_all()
                atexit.register(self._close)  # left to the garbage collector, an MCP connection hangs the exit

    def _close(self) -> None:
        with self._lock:
            cleanup, self._cleanup, self.tools = self._cleanup, None, self._own_tools
            if cleanup:
                atexit.unregister(self._close)
                cleanup.close()


def _flatten(source: Source) -> Iterator[Tool | Provider]:
    if isinstance(source, Tool | Provider):
        yield source
    elif isinstance(source, str | os.PathLike):
        if not os.fspath(source).lower().endswith(".wasm"):
            raise SaysoError(f"{os.fspath(source)!r} is not a .wasm file. For an MCP server, write MCP(...).")
        yield Plugin(source)
    elif callable(source):
        yield from_function(source)
    elif isinstance(source, Iterable):
        for item in source:
            yield from _flatten(item)
    else:
        raise SaysoError(f"{source!r} is not a tool. Give a function, a .wasm path, a Plugin or an MCP server.")


def _distinct(tools: list[Tool]) -> list[Tool]:
    for name, count in Counter(tool.name for tool in tools).items():
        if count > 1:
            raise SaysoError(
                f"{count} tools are named {name!r}. Rename a function with @tool(name=...), "
                "or pick among a plugin's or server's tools with only=[...]."
            )
    return tools
