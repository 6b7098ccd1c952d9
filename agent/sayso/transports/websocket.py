"""A line over a WebSocket whose far end queues audio and says when it has played it."""

import asyncio
import json
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

from sayso.transports.network import NetworkLine, ProtocolError

AHEAD = 0.3
MAX_MESSAGE = 64 * 1024  # bytes
MAX_UNSENT = 250  # messages, about five seconds of speech
MARK_WAIT = 5.0
CLOSE_WAIT = 1.0

Message = dict[str, Any] | bytes


async def accept(request: web.Request) -> tuple[web.WebSocketResponse, asyncio.Transport]:
    socket = web.WebSocketResponse(max_msg_size=MAX_MESSAGE, heartbeat=20, compress=False, timeout=CLOSE_WAIT)
    await socket.prepare(request)
    if request.transport is None:
        raise web.HTTPBadRequest(text="The connection closed during the handshake.")
    return socket, request.transport


async def receive(socket: web.WebSocketResponse) -> Message:
    """The next binary message or JSON object."""
    message = await socket.receive()
    if message.type is WSMsgType.BINARY:
        return bytes(message.data)
    if message.type is WSMsgType.ERROR:
        raise ProtocolError(f"a broken WebSocket, or a message over {MAX_MESSAGE // 1024} kB")
    if message.type is not WSMsgType.TEXT:
        raise EOFError
    with suppress(ValueError, RecursionError):
        if isinstance(parsed := json.loads(message.data), dict):
            return parsed
    raise ProtocolError("a text message that is not a JSON object")


def text_at(message: Message, *path: str) -> str:
    value: object = message
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    if not isinstance(value, str):
        raise ProtocolError(f"a message without the text field {'.'.join(path)}")
    return value


class WebSocketLine(NetworkLine):
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        rate: int,
        *,
        cancel_echo: bool = False,
        caller: str | None = None,
        transfer_to: Collection[str] = (),
    ) -> None:
        super().__init__(transport, rate, ahead=AHEAD, cancel_echo=cancel_echo, caller=caller, transfer_to=transfer_to)
        self._socket = socket
        self._outbox: asyncio.Queue[Message] = asyncio.Queue()
        self._marked = asyncio.Event()
        self._writing = asyncio.create_task(self._write_all())

    def post(self, message: Message) -> None:
        """Send a message, in order with the audio, without waiting."""
        if self._outbox.qsize() >= MAX_UNSENT:
            self.fail("not reading what it is sent")
        elif not self.closed.is_set():
            self._outbox.put_nowait(message)

    async def _await_mark(self, mark: Message) -> None:
        """Send a message that the far end returns once the audio before it has played. Setting `_marked` ends this."""
        self._marked.clear()
        self.post(mark)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._marked.wait(), MARK_WAIT)

    def close(self) -> None:
        super().close()
        self._marked.set()

    async def _write_all(self) -> None:
        while True:
            message = await self._outbox.get()
            try:
                if isinstance(message, bytes):
                    await self._socket.send_bytes(message)
                else:
                    await self._socket.send_json(message)
            except ConnectionError:
                self.close()
            finally:
                self._outbox.task_done()

    async def _disconnect(self) -> None:
        try:
            async with asyncio.timeout(2 * CLOSE_WAIT):
                await self._outbox.join()
                await self._socket.close(code=1008 if self.fault else 1000, message=(self.fault or "").encode())
        except TimeoutError:
            self._transport.abort()
        finally:
            self._writing.cancel()
