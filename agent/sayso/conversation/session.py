"""The one place that builds an AgentSession. It commits turns, pauses playback and knows which words were played."""

from collections.abc import AsyncIterable, AsyncIterator, Callable

from livekit import agents, rtc
from livekit.agents import llm, stt
from livekit.agents.voice.transcription import TranscriptSynchronizer

from sayso.conversation.hearing import Hearing
from sayso.transports.line import Line

# Sayso's ear ends the turns, and its dialogue starts early answers. The defaults for both could reach LiveKit Cloud.
TURN_HANDLING: agents.TurnHandlingOptions = {
    "turn_detection": "stt",
    "endpointing": {"min_delay": 0, "max_delay": 0},
    "interruption": {"mode": "vad", "false_interruption_timeout": 0.05},
    "preemptive_generation": {"enabled": False},
}


class Session(agents.AgentSession[None]):
    def __init__(self, line: Line, whisper: stt.STT[None], hearing: Hearing, on_turn: Callable[[str], None]) -> None:
        super().__init__(
            stt=whisper,
            vad=None,
            turn_handling=TURN_HANDLING,
            aec_warmup_duration=None,
            user_away_timeout=None,
            session_close_transcript_timeout=0,  # the caller has gone: waiting for last words only holds their seat
        )
        self._turns = _Turns(hearing, on_turn)
        self._timing = TranscriptSynchronizer(next_in_chain_audio=line.output, next_in_chain_text=line.captions)
        self.input.audio = line.input
        self.output.audio, self.output.transcription = self._timing.audio_output, self._timing.text_output

    async def begin(self) -> None:
        await self.start(self._turns, record=False, session_host=False)

    async def end(self) -> None:
        await self.aclose()
        await self._timing.aclose()

    def forget(self) -> None:
        """The dialogue keeps the history. The session's own copies would grow for as long as the call lasts."""
        self.history.items.clear()
        self._recorded_events.clear()
        self._turns.forget()


class _Turns(agents.Agent):
    """Hands the session our ear, and hands on each turn that it commits."""

    def __init__(self, hearing: Hearing, on_turn: Callable[[str], None]) -> None:
        super().__init__(instructions="")
        self._hearing = hearing
        self._on_turn = on_turn

    def forget(self) -> None:
        self._chat_ctx.items.clear()

    def stt_node(
        self, audio: AsyncIterable[rtc.AudioFrame], model_settings: agents.ModelSettings
    ) -> AsyncIterator[stt.SpeechEvent]:
        return self._hearing.events(audio)

    async def on_user_turn_completed(self, turn_ctx: llm.ChatContext, new_message: llm.ChatMessage) -> None:
        self._on_turn(new_message.text_content or "")
