"""Runs the turns of one conversation: asks the model, feeds what it says to `step`, and carries out the actions."""

import asyncio
import datetime as dt
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sayso.dialogue.figures import FigureGuard
from sayso.dialogue.halves import joined
from sayso.dialogue.outcomes import as_it_is, in_any_case
from sayso.dialogue.response import Response
from sayso.dialogue.running import RunningCalls
from sayso.dialogue.state import Event, Finished, ModelDone, Run, Say, Setting, State, TurnOver, Unheard
from sayso.dialogue.step import step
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
SLOW = 1.5  # seconds
LAPSES = 60.0  # seconds after which a yes gets the read-back again
Tell = Callable[[str], None]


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
        self._instructions = instructions
        self._toolbox = toolbox
        self._model = model
        self._say = language.say
        self._memory: dict[str, Any] = {}
        self._before = self.state  # the last turn, in case that was only half of one
        self._asked_at = 0.0
        self._early: Response | None = None
        self._reading_ahead: asyncio.Task[None] | None = None
        self._running = RunningCalls(self._run, self.only_reads)
        self._awaited: list[asyncio.Task[Call]] = []  # started in this turn, and not told yet
        self._unheard: list[Call] = []  # finished, but the user interrupted before hearing how
        self._promised: list[Call] = []  # of the last turn, and told by themselves as they finish
        self._reusable: list[Call] = []  # made for the first half of this turn
        self._one_at_a_time = asyncio.Lock()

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
        """Answer typed or transcribed text."""
        turn = Turn(text.strip())
        async with self._one_at_a_time:
            await self.answer(turn, lambda piece: None)
            self.record(turn)
        return turn

    def announce(self, text: str) -> Turn:
        """The agent speaks unasked."""
        self.history.append(turn := Turn("", reply=text))
        self._step(Unheard())
        self.state = replace(self.state, told=text)
        self.read_ahead()
        return turn

    def record(self, turn: Turn) -> None:
        """The turn is over, and it is known how much of it was heard."""
        self._asked_at = time.monotonic()
        if self.transcript:
            self.transcript.add(turn)

    def read_ahead(self) -> None:
        """Have the model read the history while nobody waits for it."""

        async def read() -> None:
            with suppress(LLMError):  # the next turn will meet it again, and tell
                await self._model.read_ahead(self._request(Turn("")))

        self.forget_early()
        self._reading_ahead = asyncio.create_task(read())

    def anticipate(self, text: str) -> Response | None:
        """Start on the answer to what may be the whole turn. Nothing is run until `answer` is called."""
        self.forget_early()
        if len(text) <= MAX_HEARD and not self._bare_answer(text):
            self._early = Response(self._model, self._request(Turn(text)))
        return self._early

    def forget_early(self) -> None:
        if self._early:
            self._early.drop()
        if self._reading_ahead:
            self._reading_ahead.cancel()
        self._early = self._reading_ahead = None

    async def answer(self, turn: Turn, say: Tell, typed: bool = False) -> None:
        """Fill in the turn. If this is cancelled, calls under way carry on and are told through `context.say`."""
        started = time.monotonic()

        def tell(piece: str) -> None:
            if piece.strip():
                turn.timings.setdefault("think", time.monotonic() - started - turn.timings.get("tools", 0))
            turn.reply += piece
            say(piece)

        if not turn.transcript:
            return
        self._promised, self._reusable = [], []
        hushed = bool(self.history) and self.history[-1].cut_off and self.language.is_hush(Sentence(turn.transcript))
        if not (typed or hushed):
            self._join(turn)
        if started > self._asked_at + LAPSES:
            self._step(Unheard())
        self._before = self.state
        try:
            if len(turn.transcript) > MAX_HEARD:
                tell(self._say.too_long)
            elif hushed:
                self._unheard = []
            else:
                await self._take_turn(turn, tell)
        except Exception as error:
            logger.error("The model could not answer: %s", error, exc_info=not isinstance(error, LLMError))
            self._step(Unheard())
            tell(" " + self._say.no_answer)
        finally:
            self._tell_later()
            if self.state.turn == self._before.turn:  # it was cut short, so no question closed it
                self.state = replace(self.state, turn=self.state.turn + 1, called=False)
                self._step(Unheard())
            turn.reply, self._asked_at = " ".join(plain(turn.reply).split()), time.monotonic()
            if len(turn.transcript) <= MAX_HEARD:
                self.history.append(turn)
        self.read_ahead()

    def cut_off(self, turn: Turn, played: str) -> None:
        """The user heard only this much of the turn's reply."""
        turn.reply, turn.cut_off = " ".join(played.split()), True
        pending = self.state.pending
        if pending and "".join(Sentence(pending.words).keys) not in "".join(Sentence(played).keys):
            self._step(Unheard())
        for call in turn.calls:
            words = (as_it_is(call, self._toolbox.get(call.name), self._say) or "").split()
            begun = " ".join(words[: min(4, (len(words) + 1) // 2)]) in turn.reply if words else bool(turn.reply)
            if call not in self._promised and call.failure != "arguments" and not begun:
                self._unheard.append(call)

    async def aclose(self) -> None:
        self.forget_early()
        await self._running.drain()
        await self.context.cleanup.aclose()

    def _join(self, turn: Turn) -> None:
        if self.history and (whole := joined(self.history[-1], turn.transcript, self.only_reads)):
            turn.transcript, self._reusable, self.state = whole, self.history.pop().calls, self._before
            self._unheard = [call for call in self._unheard if call not in self._reusable]

    def _bare_answer(self, text: str) -> DialogueAct | None:
        """A plain yes or no to a read-back needs no model."""
        said = Sentence(text)
        if self.state.pending and self.language.is_yes(said):
            return DialogueAct("yes")
        return DialogueAct("no") if self.state.pending and self.language.is_no(said) else None

    async def _take_turn(self, turn: Turn, tell: Tell) -> None:
        unheard, self._unheard = self._unheard, []
        for call in unheard:
            tell(self._outcome(call) + " ")
        # A user who has not heard the outcome may well ask again.
        made = [*unheard, *self._running.calls.values()]
        untold: list[Call] = []
        later: list[str] = []
        if bare := self._bare_answer(turn.transcript):
            self.forget_early()
            self._act(bare, turn, tell)
        else:
            await self._ask_model(turn, tell, untold, later, made, True)
        for round in range(1, MAX_ROUNDS + 1):
            if not self._awaited:
                self._act(ModelDone(), turn, tell)
            if not self._awaited:
                break
            untold += await self._await_calls(turn, tell)
            # A bare yes holds no further request, so the model is needed only for a result or a refusal.
            if not bare or untold or turn.calls[-1].error:
                await self._ask_model(turn, tell, untold, later, made, round < MAX_ROUNDS)
            if untold and not self._awaited:  # it chose a call that has to wait, in place of wording them
                await self._ask_model(turn, tell, untold, later, made, False)
        tell("".join(later))
        self._act(TurnOver(" ".join(turn.reply.split())), turn, tell)
        turn.proposed = list(self.state.pending.calls) if self.state.pending else []
        if not turn.reply.strip():
            tell(self._say.one_moment if self.is_working else self._say.pardon)

    def _request(self, turn: Turn, untold: Sequence[Call] = (), more: bool = True) -> LLMRequest:
        # After a yes, the model is still told what was read back, since a new request may have come with it.
        pending = (self._before if turn.calls else self.state).pending
        return LLMRequest(
            self._instructions,
            self._toolbox.tools,
            list(self.history),
            replace(turn, calls=list(turn.calls)),
            untold,
            may_call=more and len(turn.calls) < MAX_CALLS,
            tasks=[task.call for task in self.state.tasks],
            pending=pending.calls if pending else (),
            memory=self._memory,
            language=self.language,
            today=self.today or dt.date.today(),
        )

    def _respond(self, request: LLMRequest) -> Response:
        """The answer begun early, if it was begun for these words at this point in the conversation."""
        early, turn = self._early, request.turn
        if early and not turn.calls:
            begun = early.request
            if (begun.turn.transcript, begun.history, begun.tasks) == (turn.transcript, request.history, request.tasks):
                self._early = None
                return early
        self.forget_early()
        return Response(self._model, request)

    async def _ask_model(
        self, turn: Turn, tell: Tell, untold: list[Call], later: list[str], made: Sequence[Call], more: bool
    ) -> None:
        """One round. Results that get told leave `untold`, and words that must follow the results go to `later`."""
        response = self._respond(self._request(turn, list(untold), more))
        guard, chose = FigureGuard(tell, response.request), False
        try:
            async for output in response:
                if isinstance(output, str):
                    guard.write(output)
                elif isinstance(output, DialogueAct):
                    self._act(output, turn, later.append if self._awaited else tell)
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
            tell(" ".join(map(self._outcome, untold)) + " ")
            untold.clear()
        elif guard.stopped and not untold:
            tell(self._say.dont_know + " ")

    def _step(self, event: Event) -> list[Run | Say]:
        self.state, actions = step(
            self.state, event, Setting(self._toolbox, self.language, self.today or dt.date.today())
        )
        return actions

    def _act(self, event: Event, turn: Turn, tell: Tell) -> None:
        for action in self._step(event):
            if isinstance(action, Run):
                turn.calls.append(action.call)
                self._awaited.append(self._running.start(action.call, self._awaited))
            else:
                tell(f" {action.text} ")

    async def _run(self, call: Call) -> None:
        if same := [one for one in self._reusable if (one.name, one.arguments) == (call.name, call.arguments)]:
            call.result = same[0].result
        else:
            await self.run(call, self.context)
            self.on_call(call)
        self._step(Finished(call))

    def _outcome(self, call: Call) -> str:
        return in_any_case(call, self._toolbox.get(call.name), self.language, self.today)

    async def _await_calls(self, turn: Turn, tell: Tell) -> list[Call]:
        """Speak each outcome that needs no wording as soon as its turn comes, and return the others."""
        untold = []
        slow = asyncio.get_running_loop().call_later(SLOW, lambda: self.on_slow())
        try:
            while self._awaited:
                started = time.monotonic()
                call = await asyncio.shield(self._awaited[0])
                del self._awaited[0]
                if not turn.reply.strip():
                    turn.timings["tools"] = turn.timings.get("tools", 0) + time.monotonic() - started
                if sentence := as_it_is(call, self._toolbox.get(call.name), self._say):
                    slow.cancel()
                    tell(f" {sentence} ")
                elif call.error is None:
                    untold.append(call)
        finally:
            slow.cancel()
        return untold

    def _tell_later(self) -> None:
        """The turn has ended before these calls were told."""

        def tell(task: asyncio.Task[Call]) -> None:
            if not task.cancelled():
                self.context.say(self._outcome(task.result()))

        awaited, self._awaited = self._awaited, []
        for task in awaited:
            self._promised.append(self._running.calls.get(task) or task.result())
            task.add_done_callback(tell)
