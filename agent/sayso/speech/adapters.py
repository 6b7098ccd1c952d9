"""Our speech models behind livekit-agents' interfaces."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
import soxr
from livekit import rtc
from livekit.agents import APIConnectOptions, LanguageCode, stt, tts
from livekit.agents.types import DEFAULT_API_CONNECT_OPTIONS, NOT_GIVEN, NotGivenOr
from livekit.agents.utils import AudioBuffer, shortuuid

from sayso.speech.clauses import Clauses
from sayso.speech.vad import RATE, Audio

if TYPE_CHECKING:
    from sayso.speech.voice import Voice


class WhisperSTT(stt.STT[None]):
    def __init__(self, transcribe: Callable[[Audio], str], language: str) -> None:
        super().__init__(capabilities=stt.STTCapabilities(streaming=False, interim_results=False))
        self._transcribe = transcribe
        self._language = LanguageCode(language)

    async def _recognize_impl(
        self, buffer: AudioBuffer, *, language: NotGivenOr[str] = NOT_GIVEN, conn_options: APIConnectOptions
    ) -> stt.SpeechEvent:
        frame = rtc.combine_audio_frames(buffer)
        mono = np.frombuffer(frame.data, np.int16).reshape(-1, frame.num_channels).mean(axis=1, dtype=np.float32)
        text = await asyncio.to_thread(self._transcribe, soxr.resample(mono / 32768, frame.sample_rate, RATE))
        return stt.SpeechEvent(
            stt.SpeechEventType.FINAL_TRANSCRIPT, alternatives=[stt.SpeechData(self._language, text)]
        )


class PiperTTS(tts.TTS[None]):
    def __init__(self, voice: "Voice") -> None:
        super().__init__(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=voice.rate, num_channels=1)
        self.voice = voice

    def synthesize(
        self, text: str, *, conn_options: APIConnectOptions = DEFAULT_API_CONNECT_OPTIONS
    ) -> tts.ChunkedStream:
        return _Speech(tts=self, input_text=text, conn_options=conn_options)


class _Speech(tts.ChunkedStream):
    _tts: PiperTTS

    async def _run(self, output_emitter: tts.AudioEmitter) -> None:
        voice, clauses = self._tts.voice, Clauses()
        output_emitter.initialize(request_id=shortuuid(), sample_rate=voice.rate, num_channels=1, mime_type="audio/pcm")
        for clause in clauses.push(self.input_text) + clauses.flush():
            output_emitter.push((await asyncio.to_thread(voice.speak, clause)).tobytes())
        output_emitter.push(
            bytes(voice.rate // 100 * 2)
        )  # LiveKit takes no audio at all, as for an emoji, as a failure
