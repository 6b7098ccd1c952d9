"""Runs the turns of one conversation: asks the model, feeds what it says to `step`, and carries out the actions."""

import asyncio
import datetime as dt
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from sayso.dialogue.ahead import Lookahead
from sayso.dialogue.figures import FigureGuard
from sayso.dialogue.halves import joined
from sayso.dialogue.outcomes import as_it_is, in_any_case
from sayso.dialogue.response import Response
from sayso.dialogue.running import RunningCalls
from sayso.dialogue.state import CutShort, Event, Finished, ModelDone, Run, Say, Setting, State, TurnOver, Unheard
from sayso.dialogue.step import step
from sayso.dialogue.telling import Outcomes, Tell
from sayso.dialogue.transcript import Transcript
from sayso.errors import LLMError
from sayso.languages import Language
from sayso.llm import DialogueAct, LLMRequest, Model, Turn
from sayso.llm.protocol import MAX_CALLS
from sayso.speech.spoken import plain
from sayso.toolbox import Call, Context, Toolbox
from sayso.values import Sentence

logger = logging.getLogger(__name__)

MAX_ROUNDS = 5
MAX_HEARD = 2000  # characters; about two minutes of speech
KEPT_TURNS = 40
LAPSES = 60.0  # seconds after which a yes gets the read-back again


class Dialogue:
    def __init__(
        self, instructions: str, toolbox: Toolbox, model: Model, language: Language, context: Context | None = None
    ) -> None:
        self.context = context or Context()
        self.language = language
        self.transcript: Transcript | None = None
        self.today: dt.date | None = None  # set to replay a conversation of another day
        self.history: deque[Turn] = deque(maxlen=KEPT_TURNS)
        self.state = State()
        self.run: Callable[[Call, Context], Awaitable[Call]] = toolbox.run
        self.on_call: Callable[[Call], None] = lambda call: None
        self.on_slow: Callable[[], object] = lambda: None
        self.on_wait: Callable[[Sequence[Call]], None] = lambda calls: None  # the turn needs their outcomes to go on
        self.may_call = True
        self.has_keypad = False
        self._instructions = instructions
        self._toolbox = toolbox
        self._model = model
        self._say = language.say
        self._memory: dict[str, Any] = {}
        self._before = self.state  # the last turn, in case that was only half of one
        self._half: Turn | None = None  # the last turn, if it was spoken
        self._reusable: list[Call] = []  # made for the first half of this turn
        self._asked_at = 0.0
        self._answering = False
        self._leaving = False  # a tool has hung up or transferred in this turn
        self._loop: asyncio.AbstractEventLoop | None = None
        self._ahead = Lookahead(model)
        self._running = RunningCalls(self._run, self.only_reads)
        self._outcomes = Outcomes(
            lambda call: as_it_is(call, toolbox.get(call.name), language.say),
            lambda call: in_any_case(call, toolbox.get(call.name), language, self._today()),
        )
        self._one_at_a_time = asyncio.Lock()
        self.context.hang_up = self._leaves(self.context.hang_up)
        self.context.transfer = self._leaves(self.context.transfer)
        self.context.cleanup.push_async_callback(self._ahead.aclose)

    @property
    def is_asking(self) -> bool:
        return self.state.pending is not None

    @property
    def is_working(self) -> bool:
        return bool(self._running.calls)

    @property
    def expected(self) -> dict[str, Any]:
        """The schema of the value that the agent has just asked for, or an empty one."""
        name, parameter = self.state.asked or ("", "")
        tool = self._toolbox.get(name)
        return dict(tool.parameters.get("properties", {}).get(parameter, {})) if tool else {}

    def only_reads(self, call: Call) -> bool:
        tool = self._toolbox.get(call.name)
        return tool is not None and not tool.confirm and self._model.only_reads(tool)

    async def reply(self, text: str) -> Turn:
        """Answer a whole turn, typed or transcribed."""
        turn = Turn(text.strip())
        async with self._one_at_a_time:
            await self.answer(turn, lambda piece: None, typed=True)
            self.record(turn)
        return turn

    def announce(self, text: str) -> Turn:
        """The agent speaks unasked. Like `Context.say`, it is safe from any thread."""
        turn = Turn("", reply=text)

        def note() -> None:
            self.history.append(turn)
            self.mark_unheard()
            self.state, self._half = replace(self.state, told=text), None
            self.read_ahead()

        if self._loop and self._loop.is_running() and self._loop is not _running_loop():
            self._loop.call_soon_threadsafe(note)
        else:
            note()
        return turn

    def mark_unheard(self) -> None:
        """The next words cannot be an answer to the last read-back, so a yes gets it again."""
        self._step(Unheard())

    def restore(self, state: State, before: State, memory: dict[str, Any], unheard: Sequence[Call]) -> None:
        """Go on from a history made elsewhere, whose last turn led from `before` to `state` and has just ended."""
        self.state, self._before, self._memory, self._outcomes.unheard = state, before, memory, list(unheard)
        self._half, self._asked_at = self.history[-1] if self.history else None, time.monotonic()

    def record(self, turn: Turn) -> None:
        """The turn is over, and it is known how much of it was heard."""
        self._asked_at = time.monotonic()
        if self.transcript:
            self.transcript.add(turn, self._today())

    def read_ahead(self) -> None:
        """Have the model read the history while nobody waits for it."""
        if _running_loop() and not self._answering:
            self._ahead.read(self._request(Turn("")))

    def anticipate(self, text: str) -> Response | None:
        """Start on the answer to what may be the whole turn. Nothing is run until `answer` is called."""
        self.forget_early()
        if len(text) > MAX_HEARD or self._bare_answer(text):
            return None
        return self._ahead.begin(self._request(Turn(text)))

    def forget_early(self) -> None:
        self._ahead.forget()

    async def answer(self, turn: Turn, say: Tell, typed: bool = False, unasked: bool = False) -> None:
        """Fill in the turn. If this is cancelled, calls under way carry on and are told through `context.say`."""
        started = time.monotonic()

        def tell(piece: str) -> None:
            if piece.strip():
                turn.timings.setdefault("think", time.monotonic() - started - turn.timings.get("tools", 0))
            turn.reply += piece
            say(piece)

        if not (turn.transcript or unasked):
            return
        self._loop, self._answering, self._leaving, self._reusable = asyncio.get_running_loop(), True, False, []
        hushed = bool(self.history) and self.history[-1].cut_off and self.language.is_hush(Sentence(turn.transcript))
        if not (typed or hushed):
            self._join(turn)
        if started > self._asked_at + LAPSES:
            self.mark_unheard()
        self._before, self._half = self.state, None if typed else turn
        try:
            if len(turn.transcript) > MAX_HEARD:
                tell(self._say.too_long)
            elif hushed:
                self._outcomes.unheard = []
            else:
                await self._take_turn(turn, tell)
        finally:
            self._answering = False
            self._outcomes.tell_later(lambda text: self.context.say(text))
            if self.state.turn == self._before.turn:
                self._step(CutShort())
            turn.reply, self._asked_at = " ".join(plain(turn.reply).split()), time.monotonic()
            if len(turn.transcript) <= MAX_HEARD:
                self.history.append(turn)
        self.read_ahead()

    def cut_off(self, turn: Turn, played: str) -> None:
        """The user heard only this much of the turn's reply."""
        if self.state.pending:
            # The read-back closes the reply, and the model's own words may have imitated it before that.
            words = _letters(self.state.pending.words)
            if _letters(played).count(words) < max(1, _letters(turn.reply).count(words)):
                self.mark_unheard()
        turn.reply, turn.cut_off = " ".join(played.split()), True
        self._outcomes.cut_off(turn)
        self.read_ahead()

    async def aclose(self) -> None:
        await self._ahead.aclose()
        await self._running.drain()
        await self.context.cleanup.aclose()

    def _today(self) -> dt.date:
        return self.today or self.context.now().date()

    def _leaves(self, control: Callable[..., None]) -> Callable[..., None]:
        def leave(*args: str, **named: str) -> None:
            control(*args, **named)
            self._leaving = True

        return leave

    def _join(self, turn: Turn) -> None:
        half = self.history[-1] if self.history else None
        if half and half is self._half and (whole := joined(half, turn.transcript, self.only_reads)):
            turn.transcript, self._reusable = whole, self.history.pop().calls
            self.state = replace(self._before, record=self.state.record, running=self.state.running)
            self._outcomes.unheard = [call for call in self._outcomes.unheard if call not in self._reusable]

    def _bare_answer(self, text: str) -> DialogueAct | None:
        """A plain yes or no to a read-back needs no model."""
        said = Sentence(text)
        if self.state.pending and self.language.is_yes(said):
            return DialogueAct("yes")
        return DialogueAct("no") if self.state.pending and self.language.is_no(said) else None

    async def _take_turn(self, turn: Turn, tell: Tell) -> None:
        unheard, self._outcomes.unheard = self._outcomes.unheard, []
        self._tell_plainly(list(unheard), tell)
        untold: list[Call] = []
        try:
            # A user who has not heard the outcome may well ask again.
            await self._rounds(turn, tell, untold, [*unheard, *self._running.calls.values()])
        except Exception as error:
            logger.error("The model could not answer: %s", error, exc_info=not isinstance(error, LLMError))
            self._tell_plainly(untold + await self._await_calls(turn, tell), tell)
            tell(" " + self._say.no_answer)
            return
        if self._leaving:  # nobody is left to answer a question
            return
        self._act(TurnOver(" ".join(turn.reply.split()), turn.transcript), turn, tell)
        turn.proposed = list(self.state.pending.calls) if self.state.pending else []
        if not turn.reply.strip():
            tell(self._say.one_moment if self.is_working else self._say.pardon)

    async def _rounds(self, turn: Turn, tell: Tell, untold: list[Call], made: list[Call]) -> None:
        """Ask the model and run its calls, by turns, until it makes no more."""
        later: list[str] = []
        if bare := self._bare_answer(turn.transcript):
            self.forget_early()
            made += self._act(bare, turn, tell)
        elif turn.transcript or not turn.reply:  # unasked, a late outcome is all there is to say
            await self._ask_model(turn, tell, untold, later, made, True)
        for round in range(1, MAX_ROUNDS + 1):
            if not self._outcomes.awaited:
                self._act(ModelDone(), turn, tell)
            if not self._outcomes.awaited:
                break
            untold += await self._await_calls(turn, tell)
            if self._leaving:
                self._tell_plainly(untold, tell)
                break
            # A bare yes holds no further request, so the model is needed only for a result or a refusal.
            if not bare or untold or any(call.error for call in turn.calls):
                await self._ask_model(turn, tell, untold, later, made, round < MAX_ROUNDS)
            if untold and not self._outcomes.awaited:  # it chose a call that has to wait, in place of wording them
                await self._ask_model(turn, tell, untold, later, made, False)
        tell("".join(later))

    def _request(self, turn: Turn, untold: Sequence[Call] = (), more: bool = True) -> LLMRequest:
        # After a yes, the model is still told what was read back, since a new request may have come with it.
        pending = (self._before if turn.calls else self.state).pending
        return LLMRequest(
            self._instructions,
            self._toolbox.tools,
            list(self.history),
            replace(turn, calls=list(turn.calls)),
            untold,
            may_call=self.may_call and more and len(turn.calls) < MAX_CALLS,
            tasks=[task.call for task in self.state.tasks],
            pending=pending.calls if pending else (),
            memory=self._memory,
            language=self.language,
            today=self._today(),
        )

    async def _ask_model(
        self, turn: Turn, tell: Tell, untold: list[Call], later: list[str], made: list[Call], more: bool
    ) -> None:
        """One round. Results that get told leave `untold`, and words that must follow the results go to `later`."""
        response = self._ahead.respond(self._request(turn, list(untold), more))
        guard, chose = FigureGuard(tell, response.request), False
        try:
            async for output in response:
                if isinstance(output, str):
                    guard.write(output)
                elif isinstance(output, DialogueAct):
                    made += self._act(output, turn, later.append if self._outcomes.awaited else tell)
                elif not more or len(turn.calls) + self.state.opened >= MAX_CALLS:
                    later[:] = [f" {self._say.too_many} "]
                elif not any((output.name, output.arguments) == (call.name, call.arguments) for call in made):
                    self._act(output, turn, tell)
                    chose = True
        finally:
            response.drop()
        guard.end()
        if guard.spoke and not guard.stopped:
            untold.clear()
        elif untold and not chose:
            self._tell_plainly(untold, tell)
        elif guard.stopped and not untold:
            tell(self._say.dont_know + " ")

    def _step(self, event: Event) -> list[Run | Say]:
        setting = Setting(self._toolbox, self.language, self._today(), self.only_reads, self.has_keypad)
        self.state, actions = step(self.state, event, setting)
        return actions

    def _act(self, event: Event, turn: Turn, tell: Tell) -> list[Call]:
        """Carry out what an event calls for, and return the calls that this started."""
        started, awaited = [], self._outcomes.awaited
        for action in self._step(event):
            if isinstance(action, Run):
                started.append(action.call)
                awaited[self._running.start(action.call, awaited)] = action.call
            else:
                tell(f" {action.text} ")
        turn.calls += started
        return started

    async def _run(self, call: Call) -> None:
        if same := [one for one in self._reusable if (one.name, one.arguments) == (call.name, call.arguments)]:
            call.result = same[0].result
        else:
            await self.run(call, self.context)
            self.on_call(call)
        self._step(Finished(call))

    async def _await_calls(self, turn: Turn, tell: Tell) -> list[Call]:
        self.on_wait(list(self._outcomes.awaited.values()))
        return await self._outcomes.tell_in_order(turn, tell, lambda: self.on_slow())

    def _tell_plainly(self, untold: list[Call], tell: Tell) -> None:
        while untold:
            tell(f" {self._outcomes.words(untold.pop(0))} ")


def _letters(text: str) -> str:
    return "".join(Sentence(plain(text)).keys)


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
