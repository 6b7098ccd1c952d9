"""The people in a LiveKit room, at a browser or on the phone, as one line."""

import asyncio
import contextvars
import logging
import time
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from weakref import WeakSet

import aiohttp
from livekit import api, rtc
from livekit.agents.job import DEFAULT_PARTICIPANT_KINDS
from livekit.protocol.sip import SIPTransferStatus

from sayso.errors import ToolError
from sayso.transports.audio import RATE, Samples
from sayso.transports.paced import FarLine
from sayso.transports.room_audio import RATE_OUT, Microphone, Mixer
from sayso.transports.room_text import MAX_MESSAGES, RoomText

logger = logging.getLogger(__name__)

AHEAD = 0.2
JITTER_BUFFER = 0.5  # seconds allowed for the far end to play the last frame; a room has no way to ask
REJOIN = 20.0  # seconds for which an empty room's conversation is kept; LiveKit keeps the room as long
LOOK_EVERY = 0.05
API_ERRORS = (api.ServerError, aiohttp.ClientError, TimeoutError)


def people(room: rtc.Room) -> list[rtc.RemoteParticipant]:
    """Not other agents, recorders or streams."""
    return [person for person in room.remote_participants.values() if person.kind in DEFAULT_PARTICIPANT_KINDS]


def is_phone(person: rtc.RemoteParticipant) -> bool:
    return person.kind == rtc.ParticipantKind.PARTICIPANT_KIND_SIP


def is_ringing(person: rtc.RemoteParticipant) -> bool:
    return is_phone(person) and person.attributes.get("sip.callStatus") != "active"


class RoomLine(FarLine):
    """One conversation, shared by everyone who is in the room while it lasts."""

    def __init__(
        self, room: rtc.Room, microphone: Microphone, server: api.LiveKitAPI, transfer_to: Collection[str]
    ) -> None:
        self.met = {person.identity: person for person in people(room)}
        phone = next(filter(is_phone, self.met.values()), None)
        caller = phone.attributes.get("sip.phoneNumber") if phone else None
        # Browsers and apps cancel their own echo.
        super().__init__(RATE, RATE_OUT, ahead=AHEAD, cancel_echo=bool(phone), caller=caller, transfer_to=transfer_to)
        self._room, self._microphone, self._server = room, microphone, server
        self._mixer = Mixer(self._receive)
        self._text = RoomText(room, self._chatted)
        self.captions = self._text.captions
        self._typed: deque[str] = deque(maxlen=MAX_MESSAGES)
        self._requested: WeakSet[rtc.RemoteTrackPublication] = WeakSet()
        self._empty_since: float | None = None
        self._context = contextvars.copy_context()

    async def run(self) -> None:
        """Follow who is in the room until the line closes, then hang up on any phones."""
        self._context = contextvars.copy_context()  # the room's events come from a task that has no call id to log
        self._room.on("sip_dtmf_received", self._on_key)
        try:
            # Looking is simpler than events, which a reconnection repeats or leaves out.
            while not self.closed.is_set():
                self._look_around()
                await asyncio.sleep(LOOK_EVERY)
        finally:
            self.close()
            self._room.off("sip_dtmf_received", self._on_key)
            self._mixer.listen_to({})
            await self._hang_up_phones()
            await self._text.aclose()

    def show_state(self, state: str) -> None:
        if not self.closed.is_set():
            self._text.show_state(state)

    def show_heard(self, text: str) -> None:
        """Front ends already show what was typed."""
        speaker = self._mixer.speaker()
        if text in self._typed:
            self._typed.remove(text)
        elif speaker and not self.closed.is_set():
            self._text.show_heard(speaker, text)

    def check_transfer(self, number: str) -> None:
        if len(self._phones()) != 1:
            raise ToolError("I can't transfer this call.")
        super().check_transfer(number)

    def _look_around(self) -> None:
        present = {person.identity: person for person in people(self._room)}
        if not self._room.isconnected():
            if self._empty_since is None:
                self.fail("disconnected from the room")
            self.close()
        elif not present:
            self._empty_since = self._empty_since or time.monotonic()
            # Without a reason, it is we who lost sight of them.
            hung_up = all(is_phone(person) and person.disconnect_reason for person in self.met.values())
            if hung_up or time.monotonic() - self._empty_since > REJOIN:
                self.close()
        elif not present.keys() & self.met.keys():
            self.close()  # strangers get a conversation of their own, without this one's history
        else:
            self._empty_since = None
            self.met |= present
            self._mixer.listen_to(self._microphones(present.values()))

    def _microphones(self, present: Collection[rtc.RemoteParticipant]) -> dict[rtc.Track, str]:
        tracks: dict[rtc.Track, str] = {}
        for person in present:
            for offer in person.track_publications.values():
                if offer.kind != rtc.TrackKind.KIND_AUDIO or offer.source == rtc.TrackSource.SOURCE_SCREENSHARE_AUDIO:
                    continue
                if offer not in self._requested:
                    self._requested.add(offer)
                    offer.set_subscribed(True)
                if offer.track and not offer.muted and not is_ringing(person):
                    tracks[offer.track] = person.identity
        return tracks

    def _chatted(self, identity: str, text: str) -> None:
        if text and any(person.identity == identity for person in people(self._room)):
            self._typed.append(text)
            self._context.run(self.on_text, text)

    def _on_key(self, key: rtc.SipDTMF) -> None:
        self._context.run(self.press, key.digit)

    def _send(self, frame: Samples) -> None:
        self._microphone.send(frame)

    def _recall(self) -> None:
        self._microphone.recall()

    async def _played_out(self) -> None:
        await asyncio.sleep(JITTER_BUFFER)

    def _phones(self) -> list[str]:
        # A copy, since tools call `check_transfer` from their own threads.
        here = dict(self._room.remote_participants)
        return [identity for identity, person in here.items() if is_phone(person) and identity in self.met]

    async def _redirect(self, number: str) -> None:
        self.check_transfer(number)  # the caller may have gone while the last words played
        request = api.TransferSIPParticipantRequest(
            room_name=self._room.name,
            participant_identity=self._phones()[0],
            transfer_to=f"tel:{number}" if number.startswith("+") else number,
        )
        try:
            outcome = await self._server.sip.transfer_sip_participant(request)
        except API_ERRORS as error:
            cause = error.code if isinstance(error, api.ServerError) else type(error).__name__
        else:
            if not outcome.transfer_id or outcome.status == SIPTransferStatus.STS_TRANSFER_SUCCESSFUL:
                return  # older servers reply with nothing, and only on success
            cause = SIPTransferStatus.Name(outcome.status)
        logger.warning("LiveKit did not transfer the call: %s", cause)
        raise ToolError("Sorry, I couldn't transfer the call.")

    async def _hang_up_phones(self) -> None:
        for identity in self._phones():
            with suppress(*API_ERRORS):  # gone already, or the server is
                who = api.RoomParticipantIdentity(room=self._room.name, identity=identity)
                await self._server.room.remove_participant(who)
