"""Twilio Media Streams: mu-law at 8 kHz inside JSON, and the REST calls that move or place a call."""

import asyncio
import base64
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from aiohttp import web
from twilio.base.exceptions import TwilioException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client
from twilio.twiml.voice_response import VoiceResponse

from sayso.errors import ToolError
from sayso.transports import mulaw
from sayso.transports.audio import Samples
from sayso.transports.network import ProtocolError
from sayso.transports.websocket import Message, WebSocketLine, receive, text_at

logger = logging.getLogger(__name__)

RATE = 8000
API_TIMEOUT = 10.0


class TwilioAccount:
    """Both requests raise `ToolError` if Twilio refuses or cannot be reached."""

    def __init__(self, sid: str, auth_token: str, api_url: str) -> None:
        self._client = Client(
            sid, auth_token, http_client=TwilioHttpClient(pool_connections=False, timeout=API_TIMEOUT)
        )
        self._client.api.base_url = api_url

    async def redirect(self, call_sid: str, number: str) -> None:
        twiml = VoiceResponse()
        twiml.dial(number)
        await _request("transfer", lambda: self._client.calls(call_sid).update(twiml=str(twiml)))

    async def dial(self, number: str, from_number: str, webhook: str) -> str:
        """Ring a number and return the call's id. Twilio asks the webhook what to do once it is answered."""
        call = await _request("place", lambda: self._client.calls.create(to=number, from_=from_number, url=webhook))
        return str(call.sid)


async def _request(verb: str, send: Callable[[], Any]) -> Any:
    try:
        return await asyncio.to_thread(send)
    except (TwilioException, OSError) as error:
        # Twilio's message may hold phone numbers; its code is enough to look the cause up.
        logger.warning("Twilio did not %s the call: %s", verb, getattr(error, "code", None) or type(error).__name__)
        raise ToolError(f"I couldn't {verb} the call.") from error


@dataclass(frozen=True)
class TwilioCall:
    """What the signed webhook said about a call."""

    sid: str
    caller: str | None
    account: TwilioAccount


async def read_start(socket: web.WebSocketResponse) -> Message:
    """The `start` message, which Twilio sends straight after `connected`."""
    message = await receive(socket)
    if text_at(message, "event") == "connected":
        message = await receive(socket)
    if text_at(message, "event") != "start":
        raise ProtocolError("the stream did not begin with a start message")
    if text_at(message, "start", "mediaFormat", "encoding") != "audio/x-mulaw":
        raise ProtocolError("the stream is not mu-law")
    return message


class TwilioLine(WebSocketLine):
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        stream_sid: str,
        call: TwilioCall,
        transfer_to: Collection[str] = (),
    ) -> None:
        super().__init__(socket, transport, RATE, cancel_echo=True, caller=call.caller, transfer_to=transfer_to)
        self._stream_sid = stream_sid
        self._call = call

    async def _read(self) -> None:
        message = await receive(self._socket)
        match text_at(message, "event"):  # events that Twilio may add later are passed over
            case "media":
                try:
                    audio = base64.b64decode(text_at(message, "media", "payload"), validate=True)
                except ValueError:
                    raise ProtocolError("audio that is not base64") from None
                self._receive(mulaw.decode(audio))
            case "dtmf":
                self.press(text_at(message, "dtmf", "digit"))
            case "mark":
                self._marked.set()
            case "stop":
                self.close()

    def _event(self, name: str, **fields: object) -> Message:
        return {"event": name, "streamSid": self._stream_sid, **fields}

    def _send(self, frame: Samples) -> None:
        self.post(self._event("media", media={"payload": base64.b64encode(mulaw.encode(frame)).decode()}))

    def _recall(self) -> None:
        self.post(self._event("clear"))

    async def _played_out(self) -> None:
        await self._await_mark(self._event("mark", mark={"name": "played"}))

    async def _redirect(self, number: str) -> None:
        await self._call.account.redirect(self._call.sid, number)
