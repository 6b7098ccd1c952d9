"""MCP servers as tools. The SDK ties a connection to one task, so each runs on an event loop of its own."""

import asyncio
import math
import sys
from contextlib import AsyncExitStack, ExitStack
from typing import Any

import anyio
import httpx2
from anyio.abc import TaskGroup, TaskStatus
from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError

from sayso.errors import SaysoError
from sayso.toolbox.described import described_tools
from sayso.toolbox.sources import MCP
from sayso.toolbox.tool import Tool


def load_server(server: MCP, cleanup: ExitStack) -> list[Tool]:
    if not server.url and not server.command:
        raise SaysoError("MCP needs a URL, or the command that starts the server.")
    portal = cleanup.enter_context(start_blocking_portal(name="sayso-mcp"))
    cleanup.callback(portal.call, portal.stop, True)  # leaving the portal would otherwise wait for its tasks
    _, tasks = portal.start_task(_keep_tasks)
    connection = _Connection(server, tasks)

    async def call(name: str, arguments: dict[str, Any]) -> Any:
        return await asyncio.wrap_future(portal.start_task_soon(connection.call, name, arguments))

    return described_tools(str(server), portal.call(connection.list_tools), call)


async def _keep_tasks(task_status: TaskStatus[TaskGroup]) -> None:
    async with anyio.create_task_group() as tasks:
        task_status.started(tasks)
        await anyio.sleep_forever()


class _Connection:
    """After the server goes away, the next call connects again. No call is ever sent twice."""

    def __init__(self, server: MCP, tasks: TaskGroup) -> None:
        self._server, self._tasks = server, tasks
        self._client: asyncio.Future[Client | SaysoError] | None = None
        self._broken = asyncio.Event()

    async def list_tools(self) -> list[Any]:
        client = await self._connected()
        tools: list[Any] = []
        cursor = None
        try:
            with anyio.fail_after(self._server.connect_timeout):
                while True:
                    page = await client.list_tools(cursor=cursor)
                    tools += [tool.model_dump(mode="json", by_alias=True) for tool in page.tools]
                    if not (cursor := page.next_cursor):
                        return tools
        except (MCPError, TimeoutError, ValueError) as error:
            raise SaysoError(f"{self._server} did not list its tools: {self._cause(error)}") from None

    async def call(self, name: str, arguments: dict[str, Any]) -> Any:
        client = await self._connected()
        broken = self._broken
        try:
            result = await client.call_tool(name, arguments)
        except MCPError as error:
            if isinstance(error, ConnectionClosedError | SessionNotFoundError):
                broken.set()
            raise SaysoError(f"{self._server}: {self._cause(error)}") from None
        return result.model_dump(mode="json", by_alias=True)

    async def _connected(self) -> Client:
        if self._client is None or self._broken.is_set():
            self._client, self._broken = asyncio.Future(), asyncio.Event()
            self._tasks.start_soon(self._hold, self._client, self._broken)
        outcome = await asyncio.shield(self._client)  # one caller's deadline does not end it for the others
        if isinstance(outcome, SaysoError):
            raise outcome
        return outcome

    async def _hold(self, ready: asyncio.Future[Client | SaysoError], broken: asyncio.Event) -> None:
        try:
            with anyio.fail_after(self._server.connect_timeout) as scope:
                async with AsyncExitStack() as stack:
                    client = Client(await self._transport(stack), validate_tool_results=False)
                    ready.set_result(await stack.enter_async_context(client))
                    scope.deadline = math.inf
                    await broken.wait()
        except Exception as error:  # the SDK passes on whatever its transport raised
            if not ready.done():
                ready.set_result(SaysoError(f"Cannot connect to {self._server}: {self._cause(error)}"))
        finally:
            broken.set()

    async def _transport(self, stack: AsyncExitStack) -> Any:
        if url := self._server.url:
            # No read time-out: each tool has its own deadline.
            http = httpx2.AsyncClient(headers=dict(self._server.headers), timeout=httpx2.Timeout(10, read=None))
            await stack.enter_async_context(http)
            return streamable_http_client(url, http_client=http, keep_open_on_network_error=True)
        command, *arguments = self._server.command
        parameters = StdioServerParameters(command=command, args=arguments, env=dict(self._server.env))
        return stdio_client(parameters, errlog=sys.__stderr__ or sys.stderr)

    def _cause(self, error: BaseException) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, TimeoutError):
            return f"no answer within {self._server.connect_timeout:g} seconds"
        return str(error) or type(error).__name__
