"""The page, its socket, and the endpoints for health and metrics."""

from pathlib import Path
from typing import Any

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from sayso.conversation.events import Called, Event, Finished, Heard, Said, State
from sayso.service import guard
from sayso.service.call import Ending
from sayso.service.switchboard import Switchboard
from sayso.service.twilio_routes import TwilioRoutes
from sayso.transports import websocket
from sayso.transports.browser import RATES, BrowserLine

PAGE = Path(__file__).with_name("page")
# Probes and the page's own files hold nothing private, and Twilio signs its requests.
UNGUARDED = {"/healthz", "/readyz", "/page", "/twilio/voice", "/twilio/stream"}


class Routes:
    def __init__(self, board: Switchboard) -> None:
        self._board = board

    def application(self) -> web.Application:
        @web.middleware
        async def guarded(request: web.Request, handler: guard.Handler) -> web.StreamResponse:
            self._check(request)
            return await handler(request)

        app = web.Application(middlewares=[guarded], client_max_size=websocket.MAX_MESSAGE)
        app.on_response_prepare.append(guard.add_headers)
        app.router.add_get("/", self._page)
        app.router.add_static("/page", PAGE)
        app.router.add_get("/tools", self._tools)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/healthz", self._health)
        app.router.add_get("/readyz", self._readiness)
        app.router.add_get("/metrics", self._metrics)
        if self._board.settings.twilio_auth_token:
            app.add_routes(TwilioRoutes(self._board).routes())
        return app

    def _check(self, request: web.Request) -> None:
        resource = request.match_info.route.resource
        if resource is None or resource.canonical in UNGUARDED:
            return
        try:
            guard.check(request, self._board.settings)
        except web.HTTPClientError as refusal:
            self._board.refuse("denied", refusal.text or refusal.reason, request.remote)
            raise

    async def _page(self, request: web.Request) -> web.StreamResponse:
        return web.FileResponse(PAGE / "index.html")

    async def _tools(self, request: web.Request) -> web.Response:
        return web.json_response([tool.describe() for tool in self._board.agent.tools])

    async def _health(self, request: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def _readiness(self, request: web.Request) -> web.Response:
        board = self._board
        status, code = ("draining", 503) if board.draining else ("ready", 200)
        return web.json_response(
            {"status": status, "calls": board.calls, "max_calls": board.settings.max_calls}, status=code
        )

    async def _metrics(self, request: web.Request) -> web.Response:
        body = generate_latest(self._board.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        try:
            rate = int(request.query.get("rate", "16000"))
        except ValueError:
            rate = 0
        if rate not in RATES:
            raise web.HTTPBadRequest(text=f"rate must be a whole number from {RATES[0]} to {RATES[-1]}.")
        socket, transport = await websocket.accept(request)
        line = BrowserLine(socket, transport, rate)
        if seat := self._board.reserve("browser"):
            await self._board.connect(seat, line, observer=lambda event: line.post(_for_page(event)))
        else:  # said inside the socket, since a page cannot see why a handshake failed
            line.post(_for_page(Ending("shutdown" if self._board.draining else "busy")))
            line.close()
            await line.run()
        return socket


def _for_page(event: Event | Ending) -> dict[str, Any]:
    match event:
        case State(name):
            return {"type": "state", "name": name}
        case Heard(text):
            return {"type": "heard", "text": text}
        case Called(call):
            return {"type": "called", **call.describe()}
        case Said(text):
            return {"type": "said", "text": text}
        case Finished(turn):
            return {"type": "finished", "reply": turn.reply, "timings": turn.timings, "cut_off": turn.cut_off}
        case Ending(reason):
            return {"type": "ending", "reason": reason}
