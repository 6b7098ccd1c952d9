"""A worker's health and metrics, at the same paths as `sayso serve`."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from sayso.service import guard
from sayso.service.server import listening
from sayso.service.switchboard import Switchboard


@asynccontextmanager
async def serve_status(board: Switchboard, is_registered: Callable[[], bool]) -> AsyncIterator[int]:
    """Gives the port."""
    settings = board.settings
    export = make_aiohttp_handler(board.metrics.registry)

    async def health(request: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def readiness(request: web.Request) -> web.Response:
        status = "draining" if board.draining else "ready" if is_registered() else "connecting"
        body = {"status": status, "calls": board.calls, "max_calls": settings.max_calls}
        return web.json_response(body, status=200 if status == "ready" else 503)

    async def metrics(request: web.Request) -> web.StreamResponse:
        guard.check(request, settings)
        return await export(request)

    app = web.Application()
    app.add_routes([web.get("/healthz", health), web.get("/readyz", readiness), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        with listening(settings.host, settings.port, "--port"):
            await web.TCPSite(runner, settings.host, settings.port).start()
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
