"""Audio to and from a LiveKit room."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable, Mapping

import numpy as np
from livekit import rtc

from sayso.transports.audio import RATE, Samples, loudness

RATE_OUT = 48000  # Opus's own, so nothing is resampled twice
SERVER_WAIT = 15.0  # the SDK waits for good if the room is lost meanwhile
MAX_SKEW = 4  # frames of 10 ms that one microphone may run ahead of a stalled one


class Mixer:
    """Everyone's microphone as one stream."""

    def __init__(self, on_audio: Callable[[Samples], None]) -> None:
        self._on_audio = on_audio
        self._readers: dict[rtc.Track, asyncio.Task[None]] = {}
        self._waiting: dict[rtc.Track, deque[Samples]] = {}
        self._energy: Counter[str] = Counter()

    def listen_to(self, tracks: Mapping[rtc.Track, str]) -> None:
        """Hear these tracks and no others. Each comes with its owner's identity."""
        for track in self._readers.keys() - tracks.keys():
            self._readers.pop(track).cancel()
            del self._waiting[track]
        for track in tracks.keys() - self._readers.keys():
            self._waiting[track] = deque()
            self._readers[track] = asyncio.create_task(self._read(track, tracks[track]))

    def speaker(self) -> str | None:
        """Who has been loudest since this was last asked."""
        energy, self._energy = self._energy, Counter()
        return energy.most_common(1)[0][0] if energy else None

    async def _read(self, track: rtc.Track, identity: str) -> None:
        stream = rtc.AudioStream(track, sample_rate=RATE, num_channels=1)
        try:
            async for event in stream:
                samples = np.frombuffer(event.frame.data, np.int16)
                self._energy[identity] += round(loudness(samples) ** 2)
                self._waiting[track].append(samples)
                self._mix()
        finally:
            await stream.aclose()

    def _mix(self) -> None:
        queues = self._waiting.values()
        while all(queues) or max(map(len, queues)) > MAX_SKEW:
            total = np.sum([queue.popleft() for queue in queues if queue], axis=0, dtype=np.int32)
            self._on_audio(total.clip(-32768, 32767).astype(np.int16))


class Microphone:
    """The agent's own track. The SDK paces it from a native thread, so a late tick is not heard."""

    def __init__(self, room: rtc.Room) -> None:
        self._room = room
        self._source = rtc.AudioSource(RATE_OUT, 1)
        self._outbox: deque[Samples] = deque()
        self._writing: asyncio.Task[None] | None = None

    async def publish(self) -> rtc.LocalTrackPublication:
        track = rtc.LocalAudioTrack.create_audio_track("voice", self._source)
        # DTX would stop the packets between replies, and the far end's jitter buffer settles only while they flow.
        options = rtc.TrackPublishOptions(source=rtc.TrackSource.SOURCE_MICROPHONE, dtx=False)
        return await asyncio.wait_for(self._room.local_participant.publish_track(track, options), SERVER_WAIT)

    def send(self, frame: Samples) -> None:
        self._outbox.append(frame)
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())

    def recall(self) -> None:
        self._outbox.clear()
        self._source.clear_queue()

    async def aclose(self) -> None:
        self.recall()
        if self._writing:
            await self._writing
        try:
            for sid in list(self._room.local_participant.track_publications) if self._room.isconnected() else ():
                await asyncio.wait_for(self._room.local_participant.unpublish_track(sid), SERVER_WAIT)
        finally:
            await self._source.aclose()

    async def _write_all(self) -> None:
        while self._outbox:
            frame = self._outbox.popleft()
            await self._source.capture_frame(rtc.AudioFrame(frame.tobytes(), RATE_OUT, 1, len(frame)))
