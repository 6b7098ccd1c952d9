"""The agent's stay in one room: it waits for people, and holds a call with them."""

import asyncio
import time
from contextlib import aclosing, suppress

from livekit import api, rtc

from sayso.conversation.events import Event, Heard, State
from sayso.errors import SaysoError
from sayso.service.call import Ending
from sayso.service.switchboard import Seat, Switchboard
from sayso.transports.room import LOOK_EVERY, RoomLine, is_phone, is_ringing, people
from sayso.transports.room_audio import Microphone

SUBSCRIBE_WAIT = 5.0  # seconds; a client that only reads text never takes the voice
SETTLE = 0.3  # from the subscription until sound flows, or the greeting loses its first word
MAX_RINGING = 120.0


class Visit:
    def __init__(self, board: Switchboard, server: api.LiveKitAPI) -> None:
        self.room = rtc.Room()
        self._board, self._server = board, server
        self._served: set[str] = set()  # connections whose call is over; they get no second greeting
        self.left_because = rtc.DisconnectReason.UNKNOWN_REASON
        self.room.on("disconnected", lambda reason: setattr(self, "left_because", reason))

    async def join(self, url: str, token: str) -> None:
        try:
            await self.room.connect(url, token, rtc.RoomOptions(auto_subscribe=False))  # video is never fetched
        except rtc.ConnectError as error:
            raise SaysoError(f"Cannot join the room at {url}: {error}. Are its WebRTC ports open?") from error

    async def aclose(self) -> None:
        await self.room.disconnect()

    @property
    def has_newcomer(self) -> bool:
        return any(person.sid not in self._served for person in people(self.room))

    async def wait_for_newcomer(self) -> bool:
        """False if the room is lost, or the process starts to drain, first."""
        while self.room.isconnected() and not self.has_newcomer and not self._board.draining:
            await asyncio.sleep(LOOK_EVERY)
        return self.room.isconnected() and self.has_newcomer

    async def converse(self, seat: Seat) -> None:
        """One call, until its people have left or the agent ends it."""
        try:
            async with aclosing(Microphone(self.room)) as microphone:
                if await self._pick_up(microphone):
                    line = RoomLine(self.room, microphone, self._server, self._board.settings.transfer_to)
                    await self._hold(seat, line)
        finally:
            seat.release()

    async def _pick_up(self, microphone: Microphone) -> bool:
        """Publishing is what answers an incoming phone call. An outgoing one is silent until they answer."""
        publication = await microphone.publish()
        with suppress(TimeoutError):
            await asyncio.wait_for(publication.wait_for_subscription(), SUBSCRIBE_WAIT)
        give_up = time.monotonic() + MAX_RINGING
        while self.room.isconnected() and (present := people(self.room)) and time.monotonic() < give_up:
            if not all(map(is_ringing, present)):
                await asyncio.sleep(SETTLE)
                return self.room.isconnected() and bool(people(self.room))
            await asyncio.sleep(LOOK_EVERY)
        self._served |= {person.sid for person in people(self.room)}
        return False

    async def _hold(self, seat: Seat, line: RoomLine) -> None:
        def show(event: Event | Ending) -> None:
            if isinstance(event, State):
                line.show_state("listening" if event.name == "hearing" else event.name)
            elif isinstance(event, Heard):
                line.show_heard(event.text)

        phone = next(filter(is_phone, line.met.values()), None)
        seat.transport = "sip" if phone else "room"
        # Not the room's name: one made for a phone call holds the caller's number.
        name = (phone and phone.attributes.get("sip.callID")) or await self.room.sid
        await self._board.connect(seat, line, name, show)
        self._served |= {person.sid for person in line.met.values()}
