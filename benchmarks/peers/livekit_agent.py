# /// script
# requires-python = ">=3.11,<3.14"
# dependencies = [
#     "faster-whisper==1.2.1",
#     "livekit-agents==1.8.10",
#     "livekit-plugins-openai==1.8.9",
#     "piper-tts==1.8.0",
# ]
# ///
"""Stock LiveKit Agents: one AgentSession a call, with no room in between.

- Turns: the bundled Silero VAD (0.25 s of silence) and the default 0.5 s endpointing, which passes while Whisper runs.
  The turn detector model is left out: it could only add to the wait.
- Early generation: on, for speech as well as text.
- LLM: the OpenAI plugin, pointed at the llama-server of llm_server.py.
- Whisper and Piper have no official plugins. The two below are wrapped by LiveKit's own stream adapters, and
  a sentence is spoken however short it is, where the default would hold back one under 20 characters.
- Interruptions go by the VAD and nothing is recorded, so nothing reaches LiveKit Cloud.
"""

import asyncio
import time
from typing import Any

import numpy as np
from livekit import agents, rtc
from livekit.agents import inference, llm, stt, tokenize, tts
from livekit.agents.utils import aio
from livekit.agents.voice import io
from livekit.agents.voice.agent_session import SessionConnectOptions
from livekit.plugins import openai

from peers.journal import GREETING, PEER_INSTRUCTIONS
from peers.stock import HEARING_RATE, LINE_RATE, Line, Setup, serve

TURN_HANDLING: agents.TurnHandlingOptions = {
    "turn_detection": "vad",
    "interruption": {"mode": "vad", "resume_false_interruption": False},
    "preemptive_generation": {"enabled": True, "preemptive_tts": True},
}


class Whisper(stt.STT):
    def __init__(self, setup: Setup) -> None:
        super().__init__(capabilities=stt.STTCapabilities(streaming=False, interim_results=False))
        self._whisper = setup.whisper

    async def _recognize_impl(self, buffer: agents.utils.AudioBuffer, **_: Any) -> stt.SpeechEvent:
        audio = np.frombuffer(rtc.combine_audio_frames(buffer).data, np.int16).astype(np.float32) / 32768
        heard = stt.SpeechData(agents.LanguageCode("en"), await asyncio.to_thread(self._whisper.words, audio))
        return stt.SpeechEvent(stt.SpeechEventType.FINAL_TRANSCRIPT, alternatives=[heard])


class Piper(tts.TTS):
    def __init__(self, setup: Setup) -> None:
        rate = setup.voice.config.sample_rate
        super().__init__(capabilities=tts.TTSCapabilities(streaming=False), sample_rate=rate, num_channels=1)
        self.voice = setup.voice

    def synthesize(
        self, text: str, *, conn_options: agents.APIConnectOptions = agents.DEFAULT_API_CONNECT_OPTIONS
    ) -> tts.ChunkedStream:
        return Speech(tts=self, input_text=text, conn_options=conn_options)


class Speech(tts.ChunkedStream):
    async def _run(self, output_emitter: tts.AudioEmitter) -> None:
        request, rate = agents.utils.shortuuid(), self._tts.sample_rate
        output_emitter.initialize(request_id=request, sample_rate=rate, num_channels=1, mime_type="audio/pcm")
        chunks = iter(self._tts.voice.synthesize(self.input_text))
        while chunk := await asyncio.to_thread(next, chunks, None):
            output_emitter.push(chunk.audio_int16_bytes)


class Input(io.AudioInput):
    def __init__(self) -> None:
        super().__init__(label="AudioSocket")
        self.frames = aio.Chan[rtc.AudioFrame]()

    async def __anext__(self) -> rtc.AudioFrame:
        return await anext(self.frames)


class Output(io.AudioOutput):
    def __init__(self, line: Line) -> None:
        super().__init__(
            label="AudioSocket", capabilities=io.AudioOutputCapabilities(pause=False), sample_rate=LINE_RATE
        )
        self._line = line
        self._frames: aio.Chan[rtc.AudioFrame] | None = None
        self._playing: asyncio.Task[None] | None = None

    async def capture_frame(self, frame: rtc.AudioFrame) -> None:
        await super().capture_frame(frame)
        if self._frames is None:
            self._frames, started = aio.Chan(), time.time()
            self.on_playback_started(created_at=started)
            self._playing = asyncio.create_task(self._play(self._frames))
            self._playing.add_done_callback(
                lambda task: self.on_playback_finished(
                    playback_position=time.time() - started, interrupted=task.cancelled()
                )
            )
        self._frames.send_nowait(frame)

    def flush(self) -> None:
        super().flush()
        if self._frames is not None:
            self._frames.close()
        self._frames = None

    def clear_buffer(self) -> None:
        if self._playing:
            self._playing.cancel()

    async def _play(self, frames: aio.Chan[rtc.AudioFrame]) -> None:
        async for frame in frames:
            await self._line.play(bytes(frame.data))


def tool(setup: Setup, schema: dict[str, Any]) -> llm.Tool:
    async def run(raw_arguments: dict[str, object]) -> str:
        return setup.run_tool(schema["name"], raw_arguments)

    return agents.function_tool(run, raw_schema=schema)


async def converse(setup: Setup, line: Line) -> None:
    sentences = tokenize.blingfire.SentenceTokenizer(min_sentence_len=1, stream_context_len=1, retain_format=True)
    session = agents.AgentSession[None](
        vad=inference.VAD(),
        stt=Whisper(setup),
        llm=openai.LLM(model="local", base_url=setup.llm_url, api_key="unused", parallel_tool_calls=True),
        tts=tts.StreamAdapter(tts=Piper(setup), sentence_tokenizer=sentences),
        turn_handling=TURN_HANDLING,
        conn_options=SessionConnectOptions(llm_conn_options=agents.APIConnectOptions(timeout=60)),
        aec_warmup_duration=None,
        session_close_transcript_timeout=0,
    )
    heard = Input()
    session.input.audio, session.output.audio = heard, Output(line)
    agent = agents.Agent(instructions=PEER_INSTRUCTIONS, tools=[tool(setup, schema) for schema in setup.schemas])
    await session.start(agent, record=False, session_host=False)
    session.say(GREETING, add_to_chat_ctx=False)
    async for audio in line.listen():
        heard.frames.send_nowait(rtc.AudioFrame(audio, HEARING_RATE, 1, len(audio) // 2))
    await session.aclose()


if __name__ == "__main__":
    asyncio.run(serve(converse))
