# /// script
# requires-python = ">=3.11,<3.14"
# dependencies = ["faster-whisper==1.2.1", "pipecat-ai[piper,whisper]==1.15.0", "piper-tts==1.8.0"]
# ///
"""Stock Pipecat: one pipeline a call, of its own Whisper, OpenAI and Piper services.

- Turns: its Silero VAD (0.2 s of silence, with no volume gate, so that quiet callers are heard) and its speech timeout
  strategy (0.6 s more), which passes while Whisper runs. Smart Turn is left out: it could only add to the wait.
- Early generation: Pipecat's needs a speech service that predicts the end of a turn, which Whisper does not.
  The LLM starts the moment the transcript is ready, which is as early as it could.
- LLM: OpenAILLMService, pointed at the llama-server of llm_server.py.
- Whisper decodes greedily, where the service would search five beams. It and Piper are loaded once, not once a call.
"""

import asyncio
import sys
from pathlib import Path
from unittest.mock import patch

from loguru import logger
from pipecat.adapters.llm.schemas.function_schema import FunctionSchema
from pipecat.adapters.llm.schemas.tools_schema import ToolsSchema
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames.frames import InputAudioRawFrame, OutputAudioRawFrame, StartFrame, TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.services.llm_service import FunctionCallParams
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

from peers.journal import GREETING, PEER_INSTRUCTIONS
from peers.stock import HEARING_RATE, LINE_RATE, Line, Setup, serve

TRANSPORT = TransportParams(audio_in_enabled=True, audio_out_enabled=True, audio_out_10ms_chunks=2)
SLOWEST_TRANSCRIPT = 2.5  # seconds; at the default of 1, a turn with a pause in it would end without its last words


class Input(BaseInputTransport):
    def __init__(self) -> None:
        super().__init__(TRANSPORT)
        self.ready = asyncio.Event()

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)
        self.ready.set()


class Output(BaseOutputTransport):
    def __init__(self, line: Line) -> None:
        super().__init__(TRANSPORT)
        self._line = line

    async def start(self, frame: StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def write_audio_frame(self, frame: OutputAudioRawFrame) -> bool:
        await self._line.play(frame.audio)
        return True


def speech_services(setup: Setup) -> tuple[WhisperSTTService, PiperTTSService]:
    """Neither service takes a loaded model, so their loaders are made to return one."""
    voice = Path(setup.voice_file)
    with (
        patch("pipecat.services.whisper.stt.WhisperModel", return_value=setup.whisper),
        patch("pipecat.services.piper.tts.PiperVoice.load", return_value=setup.voice),
    ):
        return (
            WhisperSTTService(ttfs_p99_latency=SLOWEST_TRANSCRIPT),
            PiperTTSService(download_dir=voice.parent, settings=PiperTTSService.Settings(voice=voice.stem)),
        )


def language_model(setup: Setup) -> tuple[OpenAILLMService, LLMContext]:
    async def run(call: FunctionCallParams) -> None:
        # A result that comes before the next call is announced would start the LLM once for each.
        await asyncio.sleep(0.005)
        await call.result_callback(setup.run_tool(call.function_name, dict(call.arguments)))

    settings = OpenAILLMService.Settings(
        model="local", system_instruction=PEER_INSTRUCTIONS, extra={"parallel_tool_calls": True}
    )
    llm = OpenAILLMService(base_url=setup.llm_url, api_key="unused", settings=settings)
    tools = []
    for schema in setup.schemas:
        properties, required = schema["parameters"].get("properties", {}), schema["parameters"].get("required", [])
        tools.append(FunctionSchema(schema["name"], schema["description"], properties, required))
        llm.register_function(schema["name"], run)
    return llm, LLMContext(tools=ToolsSchema(standard_tools=tools))


async def converse(setup: Setup, line: Line) -> None:
    stt, tts = speech_services(setup)
    llm, context = language_model(setup)
    turns = LLMUserAggregatorParams(
        vad_analyzer=SileroVADAnalyzer(params=VADParams(min_volume=0)),
        user_turn_strategies=UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy()]),
    )
    user, assistant = LLMContextAggregatorPair(context, user_params=turns)
    heard = Input()
    worker = PipelineWorker(
        Pipeline([heard, stt, user, llm, tts, Output(line), assistant]),
        params=PipelineParams(audio_in_sample_rate=HEARING_RATE, audio_out_sample_rate=LINE_RATE),
        enable_rtvi=False,
    )
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    running = asyncio.create_task(runner.run())
    await heard.ready.wait()
    await worker.queue_frame(TTSSpeakFrame(GREETING, append_to_context=False))
    async for audio in line.listen():
        await heard.push_audio_frame(InputAudioRawFrame(audio, HEARING_RATE, 1))
    await worker.cancel()
    await running


if __name__ == "__main__":
    logger.remove()
    logger.add(sys.stderr, level="WARNING")
    asyncio.run(serve(converse))
