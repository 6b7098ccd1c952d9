"""A person in a room, made with LiveKit's SDK, who sees what a front end would."""

import asyncio

import numpy as np
from livekit import rtc

from sounds import audible, until

RATE = 16000
WAIT = 40


class Guest:
    def __init__(self, speak):
        self.room = rtc.Room()
        self.transcripts = []  # who, and their words once they are whole
        self.states = []
        self._speak = speak
        self._frames = []
        self._answers_taken = 0
        self._tasks = []
        self.room.on("track_subscribed", lambda track, _, owner: self._is_agent(owner) and self._run(self._hear(track)))
        self.room.on("participant_attributes_changed", lambda changed, _: self._note(changed.get("lk.agent.state")))
        self.room.register_text_stream_handler("lk.transcription", lambda *stream: self._run(self._read(*stream)))

    async def join(self, url, token, microphone=True):
        await self.room.connect(url, token)
        if microphone:
            self._source = rtc.AudioSource(RATE, 1)
            self.track = rtc.LocalAudioTrack.create_audio_track("microphone", self._source)
            options = rtc.TrackPublishOptions(source=rtc.TrackSource.SOURCE_MICROPHONE)
            self._publication = await self.room.local_participant.publish_track(self.track, options)

    async def leave(self):
        await self.room.disconnect()
        for task in self._tasks:
            task.cancel()

    @property
    def agent(self):
        return next(filter(self._is_agent, self.room.remote_participants.values()), None)

    @property
    def sound(self):
        """All that the agent has played since the last question."""
        return np.concatenate([np.zeros(0, np.int16), *self._frames])

    async def say(self, text):
        samples = (self._speak(text) * 20000).astype(np.int16)
        await asyncio.wait_for(self._publication.wait_for_subscription(), WAIT)
        self._frames.clear()
        samples = np.pad(samples, (RATE // 4, -len(samples) % 160))
        await self._source.capture_frame(rtc.AudioFrame(samples.tobytes(), RATE, 1, len(samples)))
        await asyncio.sleep(self._source.queued_duration)

    async def type(self, text):
        self._frames.clear()
        await self.room.local_participant.send_text(text, topic="lk.chat")

    async def answer(self):
        """The transcript of the agent's next whole utterance."""

        def answers():
            return [text for who, text in self.transcripts if who.startswith(("agent", "sayso"))]

        await until(lambda: len(answers()) > self._answers_taken, WAIT)
        self._answers_taken += 1
        return answers()[self._answers_taken - 1]

    async def ask(self, text):
        await self.type(text)
        return await self.answer()

    async def heard(self):
        """The sound, once its end has come through the jitter buffer."""
        await until(lambda: len(audible(self.sound, RATE)) and not len(audible(self.sound[-RATE // 2 :], RATE)), WAIT)
        return self.sound

    def _is_agent(self, participant):
        return participant.kind == rtc.ParticipantKind.PARTICIPANT_KIND_AGENT

    def _note(self, state):
        if state:
            self.states.append(state)

    def _run(self, job):
        self._tasks.append(asyncio.create_task(job))

    async def _hear(self, track):
        stream = rtc.AudioStream(track, sample_rate=RATE)
        try:
            async for event in stream:
                self._frames.append(np.array(event.frame.data))
        finally:
            await stream.aclose()

    async def _read(self, reader, who):
        text = await reader.read_all()
        if reader.info.attributes["lk.transcription_final"] == "true":
            self.transcripts.append((who, text.strip()))
