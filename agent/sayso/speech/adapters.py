"""Our speech models behind livekit-agents' interfaces."""

import asyncio
from collections.abc import Callable

import numpy as np
import soxr
from livekit import rtc
from livekit.agents import APIConnectOptions, LanguageCode, stt
from livekit.agents.types import NOT_GIVEN, NotGivenOr
from livekit.agents.utils import AudioBuffer

from sayso.speech.vad import RATE, Audio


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
