"""The page's socket: 16-bit audio as binary messages, at the browser's own rate, and JSON for the rest."""

from sayso.transports.audio import Samples
from sayso.transports.network import TEXT_COST, ProtocolError
from sayso.transports.websocket import WebSocketLine, receive, text_at

RATES = range(8000, 192001)
MAX_TEXT = 1000  # characters


class BrowserLine(WebSocketLine):
    """The browser cancels its own echo."""

    async def _read(self) -> None:
        message = await receive(self._socket)
        if isinstance(message, bytes):
            self._receive_pcm(message)
        elif (kind := text_at(message, "type")) == "mark":
            self._marked.set()
        elif kind == "text":
            self._type(text_at(message, "text"))
        else:
            raise ProtocolError("a message of an unknown type")

    def _type(self, text: str) -> None:
        if len(text) > MAX_TEXT:
            raise ProtocolError(f"text longer than {MAX_TEXT} characters")
        self._spend(TEXT_COST)
        if text := text.encode(errors="ignore").decode().strip():  # JSON can carry half a surrogate pair
            self.on_text(text)

    def _send(self, frame: Samples) -> None:
        self.post(frame.astype("<i2").tobytes())

    def _recall(self) -> None:
        self.post({"type": "clear"})

    async def _played_out(self) -> None:
        await self._await_mark({"type": "mark"})
