"""Chat, transcripts and agent state, in the form that LiveKit's front ends expect."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable

from livekit import rtc
from livekit.agents.types import ATTRIBUTE_AGENT_STATE, TOPIC_CHAT
from livekit.agents.utils import aio
from livekit.agents.voice.room_io import _ParticipantTranscriptionOutput as Captions

logger = logging.getLogger(__name__)

MAX_READ = 4000  # characters of one message; enough for the conversation to answer that it is too long
READ_WAIT = 5.0
FLICKER = 0.03  # seconds; a state that lasts less is not shown
MAX_MESSAGES, PER = 10, 20.0  # in so many seconds; the rest are passed over


class RoomText:
    def __init__(self, room: rtc.Room, on_chat: Callable[[str, str], None]) -> None:
        """`on_chat` takes the sender's identity and the message."""
        self.captions = Captions(room=room, participant=room.local_participant.identity)
        self._room = room
        self._on_chat = on_chat
        self._state = ""
        self._arrivals: deque[float] = deque(maxlen=MAX_MESSAGES)
        self._readers: set[asyncio.Task[None]] = set()
        self._updates = aio.Chan[Callable[[], Awaitable[None]]]()
        self._publishing = asyncio.create_task(self._publish_all())
        room.register_text_stream_handler(TOPIC_CHAT, self._on_stream)

    def show_state(self, state: str) -> None:
        async def publish() -> None:
            await asyncio.sleep(FLICKER)
            if state == self._state:
                await self._room.local_participant.set_attributes({ATTRIBUTE_AGENT_STATE: state})

        self._state = state
        self._updates.send_nowait(publish)

    def show_heard(self, identity: str, text: str) -> None:
        async def publish() -> None:
            captions = Captions(room=self._room, participant=identity, is_delta_stream=False)
            await captions.capture_text(text)
            captions.flush()
            await captions.aclose()

        self._updates.send_nowait(publish)

    async def aclose(self) -> None:
        self._room.unregister_text_stream_handler(TOPIC_CHAT)
        await aio.cancel_and_wait(self._publishing, *self._readers)
        await self.captions.aclose()

    def _on_stream(self, reader: rtc.TextStreamReader, identity: str) -> None:
        now = time.monotonic()
        if len(self._arrivals) == MAX_MESSAGES and now - self._arrivals[0] < PER:
            reader.close()
            return
        self._arrivals.append(now)
        self._readers.add(task := asyncio.create_task(self._read(reader, identity)))
        task.add_done_callback(self._readers.discard)

    async def _read(self, reader: rtc.TextStreamReader, identity: str) -> None:
        text = ""
        try:
            async with asyncio.timeout(READ_WAIT):
                async for piece in reader:
                    text += piece
                    if len(text) > MAX_READ:
                        break
        except (TimeoutError, rtc.StreamError):
            return  # half a message could mean something else
        finally:
            reader.close()
        self._on_chat(identity, text[:MAX_READ].strip())

    async def _publish_all(self) -> None:
        async for update in self._updates:
            try:
                if self._room.isconnected():
                    await update()
            except Exception:  # the SDK's errors share no base, and the call is worth more than a caption
                logger.warning("Could not update the room", exc_info=True)
