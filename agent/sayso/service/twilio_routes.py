"""Twilio's webhook and media stream, and the endpoint that places a call."""

import asyncio
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from aiohttp import web
from twilio.request_validator import RequestValidator
from twilio.twiml.voice_response import VoiceResponse

from sayso.errors import ToolError
from sayso.service.logs import log
from sayso.service.switchboard import HANDSHAKE, Seat, Switchboard
from sayso.transports import websocket
from sayso.transports.network import ProtocolError
from sayso.transports.twilio import TwilioAccount, TwilioCall, TwilioLine, read_start

TICKET_LIFE = 15.0  # seconds for which a seat is held between the webhook and the stream


@dataclass(frozen=True)
class _Ticket:
    token: str
    call: TwilioCall
    seat: Seat
    expiry: asyncio.TimerHandle


class TwilioRoutes:
    def __init__(self, board: Switchboard) -> None:
        self._board, self._settings = board, board.settings
        self._validator = RequestValidator(self._settings.twilio_auth_token)
        self._tickets: dict[str, _Ticket] = {}  # by call id

    def routes(self) -> list[web.RouteDef]:
        outbound = [web.post("/twilio/calls", self._dial)] if self._settings.dial_to else []
        return [web.post("/twilio/voice", self._answer), web.get("/twilio/stream", self._stream), *outbound]

    async def _answer(self, request: web.Request) -> web.Response:
        form = await _read_form(request)
        self._check_signature(request, [self._base(request) + request.raw_path], form)
        if not (form.get("CallSid") and form.get("AccountSid")):
            raise web.HTTPBadRequest(text="The webhook has no CallSid or AccountSid.")
        outbound = form.get("Direction", "").startswith("outbound")
        twiml = VoiceResponse()
        # Twilio may repeat a webhook, which must not take a second seat.
        if ticket := self._tickets.get(form["CallSid"]) or self._issue(form, form.get("To" if outbound else "From")):
            twiml.connect().stream(url=self._stream_url(request)).parameter(name="token", value=ticket.token)
            twiml.hangup()
        elif outbound:
            twiml.hangup()
        else:
            twiml.reject(reason="busy")
        return web.Response(text=str(twiml), content_type="text/xml")

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        url = self._stream_url(request)
        self._check_signature(request, [url, url + "/"], {})
        socket, transport = await websocket.accept(request)
        try:
            start = await asyncio.wait_for(read_start(socket), HANDSHAKE)
            stream_sid = websocket.text_at(start, "start", "streamSid")
            ticket = self._redeem(start)
        except (ProtocolError, EOFError, TimeoutError) as error:
            self._board.refuse("protocol", str(error) or "the stream never started", request.remote)
            await socket.close(code=1008)
            return socket
        line = TwilioLine(socket, transport, stream_sid, ticket.call, self._settings.transfer_to)
        await self._board.connect(ticket.seat, line, ticket.call.sid)
        return socket

    async def _dial(self, request: web.Request) -> web.Response:
        settings = self._settings
        number = (await _read_form(request)).get("to")
        if number is None:
            raise web.HTTPBadRequest(text="Give the number to call as the form field `to`.")
        if number not in settings.dial_to:
            raise web.HTTPForbidden(text="That number is not listed in --dial-to.")
        if self._board.busy:
            raise web.HTTPServiceUnavailable(text="Every line is busy.")
        assert settings.twilio_account_sid and settings.twilio_number  # Settings requires them with dial_to
        account = self._account(settings.twilio_account_sid)
        try:
            sid = await account.dial(number, settings.twilio_number, f"{self._base(request)}/twilio/voice")
        except ToolError:
            raise web.HTTPBadGateway(text="Twilio did not place the call. The server's log has the cause.") from None
        log("call placed", call=sid)
        return web.json_response({"call": sid}, status=201)

    def _issue(self, form: Mapping[str, str], caller: str | None) -> _Ticket | None:
        seat = self._board.reserve("twilio")
        if seat is None:
            return None
        call = TwilioCall(form["CallSid"], caller, self._account(form["AccountSid"]))
        expiry = asyncio.get_running_loop().call_later(TICKET_LIFE, lambda: self._tickets.pop(call.sid).seat.release())
        self._tickets[call.sid] = _Ticket(secrets.token_urlsafe(), call, seat, expiry)
        return self._tickets[call.sid]

    def _redeem(self, start: websocket.Message) -> _Ticket:
        """The stream's signature is the same for every call, so only this token ties it to a webhook."""
        ticket = self._tickets.get(websocket.text_at(start, "start", "callSid"))
        token = websocket.text_at(start, "start", "customParameters", "token")
        if ticket is None or not (token.isascii() and secrets.compare_digest(token, ticket.token)):
            raise ProtocolError("the stream's token is wrong, used or expired")
        ticket.expiry.cancel()
        return self._tickets.pop(ticket.call.sid)

    def _check_signature(self, request: web.Request, urls: list[str], form: Mapping[str, str]) -> None:
        signature = request.headers.get("X-Twilio-Signature", "")
        try:
            if any(self._validator.validate(url, form, signature) for url in urls):
                return
        except (ValueError, TypeError):  # a Host or query that the library cannot parse
            pass
        why = "The Twilio signature is wrong. Check TWILIO_AUTH_TOKEN and, behind a proxy, --public-url."
        self._board.refuse("denied", why, request.remote)
        raise web.HTTPForbidden(text=why)

    def _base(self, request: web.Request) -> str:
        """This server as Twilio names it, which is what it signs."""
        return (self._settings.public_url or f"{request.scheme}://{request.host}").rstrip("/")

    def _stream_url(self, request: web.Request) -> str:
        return f"ws{self._base(request).removeprefix('http')}/twilio/stream"

    def _account(self, sid: str) -> TwilioAccount:
        assert self._settings.twilio_auth_token  # without it these routes do not exist
        return TwilioAccount(sid, self._settings.twilio_auth_token, self._settings.twilio_api_url)


async def _read_form(request: web.Request) -> dict[str, str]:
    try:
        return {name: value for name, value in (await request.post()).items() if isinstance(value, str)}
    except (ValueError, LookupError):
        raise web.HTTPBadRequest(text="The body is not a readable form.") from None
