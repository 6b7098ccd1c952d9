"""The user's side of a spoken conversation, as the events that AgentSession takes turns by."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable

import numpy as np
from livekit import rtc
from livekit.agents import LanguageCode, stt
from livekit.agents.utils import aio
from rapidfuzz import fuzz

from sayso import values
from sayso.conversation.attention import Attention
from sayso.conversation.patience import DICTATING, OPEN, WHOLE, patience
from sayso.dialogue import Dialogue
from sayso.speech.ear import Ear
from sayso.speech.readings import Reading
from sayso.speech.vad import Audio
from sayso.toolbox import Toolbox
from sayso.values import Sentence

Kind = stt.SpeechEventType
POLL = 0.01
ECHO = 88  # likeness, out of 100, from which words heard over the agent are its own


class Hearing:
    """`voicing` gives the words that the agent is in the middle of, or None when it is not answering."""

    def __init__(
        self,
        read: Callable[[Audio, str], Reading],
        dialogue: Dialogue,
        toolbox: Toolbox,
        attention: Attention,
        voicing: Callable[[], str | None],
    ) -> None:
        self.ended_at = 0.0
        self.on_woken: Callable[[], None] = lambda: None  # by the wake phrase alone
        self._ear = Ear(lambda speech: read(speech, attention.cue or values.hint(dialogue.expected)), self)
        self._dialogue = dialogue
        self._toolbox = toolbox
        self._attention = attention
        self._language = dialogue.language
        self._voicing = voicing
        self._spoken_over: str | None = None
        self._events = aio.Chan[stt.SpeechEvent]()

    async def events(self, audio: AsyncIterable[rtc.AudioFrame]) -> AsyncIterator[stt.SpeechEvent]:
        async def listen() -> None:
            async for frame in audio:
                gain = 0 if self._attention.is_deaf else 1 / 32768
                self._ear.push((np.frombuffer(frame.data, np.int16) * gain).astype(np.float32))

        listening = asyncio.create_task(listen())
        try:
            async for event in self._events:
                yield event
        finally:
            self._ear.close()
            await aio.cancel_and_wait(listening)

    def speech_began(self) -> None:
        self._spoken_over = self._voicing()
        self._attention.speech_began(self._spoken_over is not None)
        self._send(Kind.START_OF_SPEECH)

    def speech_insists(self) -> None:
        self._send(Kind.INTERIM_TRANSCRIPT, "…")  # any words pause the playback

    def speech_resumed(self) -> None:
        self._dialogue.forget_early()

    async def patience(self, text: str, closure: float, quiet_for: Callable[[], float]) -> None:
        request = self._request_in(text)
        said = Sentence(request or "")
        response = self._dialogue.anticipate(request) if request else None

        expected = self._dialogue.expected
        is_partial = values.is_partial(expected, request or "", self._language.code)

        def goes_on() -> bool:
            if self._attention.holds_turn is not None:
                return self._attention.holds_turn
            if not request:
                return quiet_for() < (WHOLE if request is None else OPEN)
            if is_partial:
                return quiet_for() < DICTATING
            return quiet_for() < patience(said, closure, response, self._dialogue, self._toolbox)

        while goes_on():
            await asyncio.sleep(POLL)

    def speech_ended(self, text: str, at: float) -> None:
        request = self._request_in(text)
        if request:
            self.ended_at = at
            self._send(Kind.FINAL_TRANSCRIPT, request)
        else:
            self._send(Kind.INTERIM_TRANSCRIPT, "")
        self._send(Kind.END_OF_SPEECH)
        if request == "":
            self.on_woken()

    def _request_in(self, text: str) -> str | None:
        """None for a noise, a murmur, an echo or words to someone else. Empty for the wake phrase alone."""
        return self._attention.request_in(text) if self._is_turn(Sentence(text)) else None

    def _is_turn(self, said: Sentence) -> bool:
        if not said.words or self._spoken_over is None:
            return bool(said.words)
        if self._language.is_murmur(said):
            return self._dialogue.is_asking and self._language.is_yes(said)
        heard, own = " ".join(said.keys), " ".join(Sentence(self._voicing() or self._spoken_over).keys)
        return len(said) < 3 or len(heard) > len(own) + 4 or fuzz.partial_ratio(heard, own) < ECHO

    def _send(self, kind: Kind, text: str | None = None) -> None:
        alternatives = [] if text is None else [stt.SpeechData(LanguageCode(self._language.code), text)]
        self._events.send_nowait(stt.SpeechEvent(kind, alternatives=alternatives))
