"""A conversation by voice: a dialogue on a line."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from livekit.agents.utils import aio

from sayso.conversation.attention import Attention
from sayso.conversation.events import Called, Event, Finished, Heard, Said, State, StateName
from sayso.conversation.hearing import Hearing
from sayso.conversation.session import Session
from sayso.conversation.utterance import Utterance
from sayso.errors import ToolError
from sayso.languages import find_language
from sayso.llm import Turn
from sayso.speech.adapters import WhisperSTT
from sayso.toolbox import Context
from sayso.transports.audiosocket import AudioSocketLine
from sayso.transports.line import Line

if TYPE_CHECKING:
    from sayso.agent import Agent

Job = Callable[[], Awaitable[None]]


class Conversation:
    def __init__(
        self,
        agent: "Agent",
        line: Line,
        *,
        on_event: Callable[[Event], None] = lambda event: None,
        greeting: str | None = None,
        attention: Attention | None = None,
    ) -> None:
        self._agent = agent
        self._line = line
        self._on_event = on_event
        self._greeting = greeting or agent.greeting
        self._attention = attention or Attention()
        self._language = find_language(agent.language)
        self._loop = asyncio.get_running_loop()
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns = asyncio.Lock()  # held from the start of a turn until its last word has played
        self._started = asyncio.Event()
        self._utterance: Utterance | None = None
        self._read_on_screen: Utterance | None = None  # interrupted by someone who types, and so has seen its text
        self._began_at = 0.0  # the latest utterance
        self._state: StateName | None = None

    async def run(self) -> None:
        """Converse until the line closes."""
        agent, line = self._agent, self._line
        await agent.start()
        context = Context(line.caller, say=self.say, hang_up=self.hang_up, transfer=self.transfer, remote=line.remote)
        self._dialogue = agent.dialogue(context)
        # Phone calls come with a number, except over AudioSocket.
        self._dialogue.has_keypad = line.caller is not None or isinstance(line, AudioSocketLine)
        self._dialogue.on_call = lambda call: self._on_event(Called(call))
        self._hearing = Hearing(agent.read, self._dialogue, agent.toolbox, self._attention, self._voicing)
        self._hearing.on_woken = lambda: self.say(self._language.say.woken)
        whisper = WhisperSTT(agent.transcribe, self._language.code)
        self.session = session = Session(line, whisper, self._hearing, self._spoken)
        session.on("user_state_changed", self._report_state)
        session.on("agent_state_changed", self._report_state)
        line.on_text = self._typed
        try:
            await session.begin()
            self._started.set()
            self._dialogue.read_ahead()
            self._report_state()
            if self._greeting:
                self.say(self._greeting)
            await line.closed.wait()
        finally:
            line.close()
            await aio.cancel_and_wait(*self._tasks)
            await session.end()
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
        try:
            self._line.check_transfer(number)
        except ToolError as error:
            raise ToolError(self._refusal(error)) from None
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
                self._read_on_screen = self._utterance
                self._utterance.handle.interrupt()
            typed_at = time.monotonic()
            self._soon(lambda: self._answer(text.strip(), typed_at, typed=True))

    async def _answer(self, text: str, ended_at: float, typed: bool = False) -> None:
        began = time.monotonic()
        self._on_event(Heard(text))
        if ended_at < self._began_at:  # these words waited for a reply that they cannot be an answer to
            self._dialogue.mark_unheard()
        turn = Turn(text, timings={"listen": began - ended_at})
        utterance = self._begin_utterance()
        self._dialogue.on_slow = lambda: utterance.fill(self._language.say.one_moment)
        answering = asyncio.create_task(self._dialogue.answer(turn, utterance.write, typed))
        answering.add_done_callback(lambda _: utterance.end())
        try:
            await utterance.handle
        finally:
            await aio.cancel_and_wait(answering)
            if not utterance.handle.done():  # they hung up
                self._dialogue.record(turn)
        if utterance.first_sound:
            turn.timings["total"] = utterance.first_sound - ended_at
            turn.timings["voice"] = max(
                0, utterance.first_sound - began - turn.timings.get("think", 0) - turn.timings.get("tools", 0)
            )
        self._finish(turn, utterance)

    async def _announce(self, text: str) -> None:
        turn = self._dialogue.announce(text)
        utterance = self._begin_utterance()
        utterance.write(text)
        utterance.end()
        await utterance.handle
        self._finish(turn, utterance)

    async def _leave(self, how: Job) -> None:
        try:
            await how()
        except ToolError as error:
            await self._announce(self._refusal(error))

    def _refusal(self, error: ToolError) -> str:
        """A line gives its reasons in English."""
        return str(error) if self._language.is_english else self._language.say.cannot_transfer

    def _begin_utterance(self) -> Utterance:
        self._began_at = time.monotonic()
        self._utterance = Utterance(self.session, self._agent.speaker, lambda text: self._on_event(Said(text)))
        self._report_state()
        return self._utterance

    def _finish(self, turn: Turn, utterance: Utterance) -> None:
        if utterance.handle.interrupted or utterance.failed:
            self._dialogue.cut_off(turn, utterance.text if utterance is self._read_on_screen else utterance.played)
        self._utterance = None
        self._dialogue.record(turn)
        self._attention.agent_spoke()
        self.session.forget()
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
