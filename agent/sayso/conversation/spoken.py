"""A conversation by voice: the one place that builds an AgentSession."""

import asyncio
import logging
import time
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable
from typing import TYPE_CHECKING

from livekit import agents, rtc
from livekit.agents import llm, stt
from livekit.agents.utils import aio
from livekit.agents.voice.transcription import TranscriptSynchronizer

from sayso import phrases
from sayso.conversation.events import Called, Event, Finished, Heard, Said, State, StateName
from sayso.conversation.hearing import Hearing
from sayso.conversation.utterance import Utterance
from sayso.errors import ToolError
from sayso.llm import Turn
from sayso.speech.adapters import WhisperSTT
from sayso.toolbox import Context
from sayso.transports.line import Line

if TYPE_CHECKING:
    from sayso.agent import Agent

logger = logging.getLogger(__name__)

# Sayso's ear ends the turns, and its dialogue starts early answers. The defaults for both could reach LiveKit Cloud.
TURN_HANDLING: agents.TurnHandlingOptions = {
    "turn_detection": "stt",
    "endpointing": {"min_delay": 0, "max_delay": 0},
    "interruption": {"mode": "vad", "false_interruption_timeout": 0.05},
    "preemptive_generation": {"enabled": False},
}

Job = Callable[[], Awaitable[None]]


class Conversation:
    def __init__(
        self,
        agent: "Agent",
        line: Line,
        *,
        on_event: Callable[[Event], None] = lambda event: None,
        greeting: str | None = None,
    ) -> None:
        self._agent = agent
        self._line = line
        self._on_event = on_event
        self._greeting = greeting or agent.greeting
        self._loop = asyncio.get_running_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns = asyncio.Lock()  # held from the start of a turn until its last word has played
        self._started = asyncio.Event()
        self._utterance: Utterance | None = None
        self._state: StateName | None = None

    async def run(self) -> None:
        """Converse until the line closes."""
        agent, line = self._agent, self._line
        await agent.start()
        context = Context(line.caller, say=self.say, hang_up=self.hang_up, transfer=self.transfer)
        self._dialogue = agent.dialogue(context)
        self._dialogue.on_call = lambda call: self._on_event(Called(call))
        self._hearing = Hearing(agent.transcribe, self._dialogue, agent.toolbox, agent.language, self._voicing)
        self.session = session = agents.AgentSession[None](
            stt=WhisperSTT(agent.transcribe, agent.language),
            vad=None,
            turn_handling=TURN_HANDLING,
            aec_warmup_duration=None,
            user_away_timeout=None,
            session_close_transcript_timeout=0,  # the caller has gone: waiting for last words only holds their seat
        )
        synchronizer = TranscriptSynchronizer(next_in_chain_audio=line.output, next_in_chain_text=line.captions)
        session.input.audio = line.input
        session.output.audio, session.output.transcription = synchronizer.audio_output, synchronizer.text_output
        session.on("user_state_changed", self._report_state)
        session.on("agent_state_changed", self._report_state)
        line.on_text = self._typed
        try:
            await session.start(_Turns(self._hearing, self._spoken), record=False, session_host=False)
            self._started.set()
            self._report_state()
            if self._greeting:
                self.say(self._greeting)
            await line.closed.wait()
        finally:
            line.close()
            await aio.cancel_and_wait(*self._tasks)
            await session.aclose()
            await synchronizer.aclose()
            await self._dialogue.aclose()

    def say(self, text: str) -> None:
        """Speak up once the turn under way is over, or at once if that turn is waiting for a tool.

        Like `hang_up` and `transfer`, it is safe from any thread.
        """

        def speak() -> None:
            if self._utterance and self._dialogue.is_working and self._utterance.fill(text):
                self._dialogue.on_slow = lambda: None
            else:
                self._queue(lambda: self._announce(text))

        self._on_loop(speak)

    def hang_up(self) -> None:
        """End the call once everything said so far has been played."""
        self._soon(lambda: self._leave(self._line.hang_up))

    def transfer(self, number: str) -> None:
        self._line.check_transfer(number)
        self._soon(lambda: self._leave(lambda: self._line.transfer(number)))

    def _soon(self, job: Job) -> None:
        self._on_loop(lambda: self._queue(job))

    def _on_loop(self, action: Callable[[], None]) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(action)

    def _queue(self, job: Job) -> None:
        async def in_turn() -> None:
            await self._started.wait()
            async with self._turns:
                await job()

        if not self._line.closed.is_set():
            task = asyncio.create_task(in_turn())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def _spoken(self, text: str) -> None:
        ended_at = self._hearing.ended_at
        self._soon(lambda: self._answer(text, ended_at))

    def _typed(self, text: str) -> None:
        if text.strip():
            if self._utterance:
                self._utterance.handle.interrupt()
            typed_at = time.monotonic()
            self._soon(lambda: self._answer(text.strip(), typed_at))

    async def _answer(self, text: str, ended_at: float) -> None:
        began = time.monotonic()
        self._on_event(Heard(text))
        turn = Turn(text, timings={"listen": began - ended_at})
        utterance = self._begin_utterance()
        self._dialogue.on_slow = lambda: utterance.fill(phrases.ONE_MOMENT)
        answering = asyncio.create_task(self._dialogue.answer(turn, utterance.write))
        answering.add_done_callback(lambda _: utterance.end())
        try:
            await utterance.handle
        finally:
            await aio.cancel_and_wait(answering)
        if utterance.first_sound:
            turn.timings["total"] = utterance.first_sound - ended_at
            turn.timings["voice"] = max(
                0, utterance.first_sound - began - turn.timings.get("think", 0) - turn.timings.get("tools", 0)
            )
        self._finish(turn, utterance)

    async def _announce(self, text: str) -> None:
        turn = Turn("", reply=text)
        utterance = self._begin_utterance()
        utterance.write(text)
        utterance.end()
        self._dialogue.history.append(turn)
        await utterance.handle
        self._finish(turn, utterance)

    async def _leave(self, how: Job) -> None:
        try:
            await how()
        except ToolError as error:
            await self._announce(str(error))

    def _begin_utterance(self) -> Utterance:
        self._utterance = Utterance(self.session, self._agent.speaker, lambda text: self._on_event(Said(text)))
        self._report_state()
        return self._utterance

    def _finish(self, turn: Turn, utterance: Utterance) -> None:
        if utterance.handle.interrupted:
            self._dialogue.cut_off(turn, utterance.played)
        self._utterance = None
        self._on_event(Finished(turn))
        self._report_state()

    def _voicing(self) -> str | None:
        return self._utterance.text if self._utterance else None

    def _report_state(self, _: object = None) -> None:
        state: StateName = "thinking" if self._utterance else "listening"
        if self.session.agent_state == "speaking":
            state = "speaking"
        elif self.session.user_state == "speaking":
            state = "hearing"
        if state != self._state:
            self._state = state
            self._on_event(State(state))


class _Turns(agents.Agent):
    """Hands AgentSession our ear, and hands each turn that it commits to the conversation."""

    def __init__(self, hearing: Hearing, on_turn: Callable[[str], None]) -> None:
        super().__init__(instructions="")
        self._hearing = hearing
        self._on_turn = on_turn

    def stt_node(
        self, audio: AsyncIterable[rtc.AudioFrame], model_settings: agents.ModelSettings
    ) -> AsyncIterator[stt.SpeechEvent]:
        return self._hearing.events(audio)

    async def on_user_turn_completed(self, turn_ctx: llm.ChatContext, new_message: llm.ChatMessage) -> None:
        self._on_turn(new_message.text_content or "")
