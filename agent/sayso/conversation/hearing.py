"""The user's side of a spoken conversation, as the events that AgentSession takes turns by."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable

import numpy as np
from livekit import rtc
from livekit.agents import LanguageCode, stt
from livekit.agents.utils import aio
from rapidfuzz import fuzz

from sayso.conversation.dialogue import Dialogue
from sayso.conversation.patience import WHOLE, patience
from sayso.english import form
from sayso.english.sentence import Sentence
from sayso.speech.ear import Ear
from sayso.speech.vad import Audio
from sayso.toolbox import Toolbox

Kind = stt.SpeechEventType
POLL = 0.01
ECHO = 88  # likeness, out of 100, from which words heard over the agent are its own


class Hearing:
    """`voicing` gives the words that the agent is in the middle of, or None when it is not answering."""

    def __init__(
        self,
        transcribe: Callable[[Audio], str],
        dialogue: Dialogue,
        toolbox: Toolbox,
        language: str,
        voicing: Callable[[], str | None],
    ) -> None:
        self.ended_at = 0.0
        self._ear = Ear(transcribe, self)
        self._dialogue = dialogue
        self._toolbox = toolbox
        self._language = LanguageCode(language)
        self._voicing = voicing
        self._spoken_over: str | None = None
        self._events = aio.Chan[stt.SpeechEvent]()

    async def events(self, audio: AsyncIterable[rtc.AudioFrame]) -> AsyncIterator[stt.SpeechEvent]:
        async def listen() -> None:
            async for frame in audio:
                self._ear.push((np.frombuffer(frame.data, np.int16) / 32768).astype(np.float32))

        listening = asyncio.create_task(listen())
        try:
            async for event in self._events:
                yield event
        finally:
            self._ear.close()
            await aio.cancel_and_wait(listening)

    def speech_began(self) -> None:
        self._spoken_over = self._voicing()
        self._send(Kind.START_OF_SPEECH)

    def speech_insists(self) -> None:
        self._send(Kind.INTERIM_TRANSCRIPT, "…")  # any words pause the playback

    def speech_resumed(self) -> None:
        self._dialogue.forget_early()

    async def patience(self, text: str, quiet_for: Callable[[], float]) -> None:
        said = Sentence(text)
        is_turn = self._is_turn(said)
        thought = self._dialogue.anticipate(text) if is_turn else None
        while quiet_for() < (patience(said, thought, self._toolbox.tools) if is_turn else WHOLE):
            await asyncio.sleep(POLL)

    def speech_ended(self, text: str, at: float) -> None:
        if self._is_turn(Sentence(text)):
            self.ended_at = at
            self._send(Kind.FINAL_TRANSCRIPT, text)
        else:
            self._send(Kind.INTERIM_TRANSCRIPT, "")
        self._send(Kind.END_OF_SPEECH)

    def _is_turn(self, said: Sentence) -> bool:
        if not said.words or self._spoken_over is None:
            return bool(said.words)
        if form.is_murmur(said):
            return self._dialogue.is_asking and form.is_yes(said)
        heard, own = " ".join(said.keys), " ".join(Sentence(self._voicing() or self._spoken_over).keys)
        return len(said) < 3 or len(heard) > len(own) + 4 or fuzz.partial_ratio(heard, own) < ECHO

    def _send(self, kind: Kind, text: str | None = None) -> None:
        alternatives = [] if text is None else [stt.SpeechData(self._language, text)]
        self._events.send_nowait(stt.SpeechEvent(kind, alternatives=alternatives))
