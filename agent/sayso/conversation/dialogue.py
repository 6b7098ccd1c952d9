"""The turns of one conversation, as text: from what was heard, through the calls, to what is said."""

import asyncio
import datetime as dt
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from sayso import phrases
from sayso.conversation.claims import ClaimGuard
from sayso.conversation.gate import Gate
from sayso.conversation.halves import joined
from sayso.conversation.outcomes import as_it_is, in_any_case
from sayso.conversation.thought import Thought
from sayso.conversation.transcript import Transcript
from sayso.english import form
from sayso.english.sentence import Sentence
from sayso.errors import LLMError
from sayso.languages import Language
from sayso.llm import Model, Scene, Turn
from sayso.llm.scene import MAX_CALLS
from sayso.speech.spoken import plain
from sayso.toolbox import Call, Context, Toolbox

logger = logging.getLogger(__name__)

MAX_ROUNDS = 5
MAX_HEARD = 2000  # characters; about two minutes of speech
KEPT_TURNS = 40
SLOW = 1.5  # seconds
HURRIED = 1.0
Say = Callable[[str], None]


class Dialogue:
    def __init__(
        self, instructions: str, toolbox: Toolbox, model: Model, language: Language, context: Context | None = None
    ) -> None:
        self.context = context or Context()
        self.language = language
        self.transcript: Transcript | None = None
        self.today: dt.date | None = None  # set to replay a conversation of another day
        self.history: deque[Turn] = deque(maxlen=KEPT_TURNS)
        self.run: Callable[[Call, Context], Awaitable[Call]] = toolbox.run
        self.on_call: Callable[[Call], None] = lambda call: None
        self.on_slow: Callable[[], object] = lambda: None
        self._instructions = instructions
        self._toolbox = toolbox
        self._model = model
        self._say = language.say
        self._gate = Gate(toolbox, language)
        self._memory: dict[str, Any] = {}
        self._early: Thought | None = None
        self._running: dict[asyncio.Task[Call], Call] = {}
        self._unheard: list[Call] = []  # finished, but the user interrupted before hearing how
        self._promised: list[Call] = []  # of the last turn, and told by themselves as they finish
        self._reusable: list[Call] = []  # made for the first half of this turn
        self._one_at_a_time = asyncio.Lock()

    @property
    def is_asking(self) -> bool:
        return self._gate.is_asking(self._last)

    @property
    def is_working(self) -> bool:
        return bool(self._running)

    @property
    def _last(self) -> Turn | None:
        return self.history[-1] if self.history else None

    async def reply(self, text: str) -> Turn:
        """Answer typed or transcribed text."""
        turn = Turn(text.strip())
        async with self._one_at_a_time:
            await self.answer(turn, lambda piece: None)
            self.record(turn)
        return turn

    def record(self, turn: Turn) -> None:
        """The turn is over, and it is known how much of it was heard."""
        if self.transcript:
            self.transcript.add(turn)

    def anticipate(self, text: str) -> Thought | None:
        """Start on the answer to what may be the whole turn. Nothing is run until `answer` is called."""
        self.forget_early()
        if len(text) <= MAX_HEARD and not self._gate.verdict(text, self._last):
            self._early = self._think(Turn(text), ())
        return self._early

    def forget_early(self) -> None:
        if self._early:
            self._early.drop()
        self._early = None

    async def answer(self, turn: Turn, say: Say) -> None:
        """Fill in the turn. If this is cancelled, calls under way carry on and are told through `context.say`."""
        started, last = time.monotonic(), self._last
        self._promised = []
        self._reusable = []
        if last and turn.transcript and (whole := joined(last, turn.transcript, self._toolbox, self.language)):
            turn.transcript, self._reusable = whole, self.history.pop().calls
            self._unheard = [call for call in self._unheard if call not in last.calls]
        verdict = self._gate.verdict(turn.transcript, last)

        def tell(piece: str) -> None:
            if piece.strip():
                turn.timings.setdefault("think", time.monotonic() - started - turn.timings.get("tools", 0))
            turn.reply += piece
            say(piece)

        if not turn.transcript:
            return
        try:
            if len(turn.transcript) > MAX_HEARD:
                tell(self._say.too_long)
            elif verdict == "no":
                tell(self._say.not_done)
            elif verdict == "again" and last:
                turn.proposed = last.proposed
            else:
                await self._take_turn(turn, tell, last.proposed if verdict and last else ())
            if turn.proposed:
                tell(" " + self._gate.ask(turn))
        except Exception as error:
            logger.error("The model could not answer: %s", error, exc_info=not isinstance(error, LLMError))
            turn.proposed = []
            tell(" " + self._say.no_answer)
        finally:
            turn.reply = " ".join(plain(turn.reply).split())
            if len(turn.transcript) <= MAX_HEARD:
                self.history.append(turn)

    def cut_off(self, turn: Turn, played: str) -> None:
        """The user heard only this much of the turn's reply."""
        turn.reply, turn.cut_off = " ".join(played.split()), True
        for call in turn.calls:
            words = (as_it_is(call, self._toolbox.get(call.name), self._say) or "").split()
            begun = " ".join(words[: min(4, (len(words) + 1) // 2)]) in turn.reply if words else bool(turn.reply)
            if call not in self._promised and call.failure != "arguments" and not begun:
                self._unheard.append(call)

    async def aclose(self) -> None:
        """Calls under way get until their deadline, as half an order is worse than a late one, but for Ctrl-C."""
        self.forget_early()
        task = asyncio.current_task()
        if self._running:
            await asyncio.wait(self._running, timeout=HURRIED if task and task.cancelling() else None)
        await self.context.cleanup.aclose()

    async def _take_turn(self, turn: Turn, tell: Say, confirmed: Sequence[Call]) -> None:
        unheard, self._unheard = self._unheard, []
        said = Sentence(turn.transcript)
        if self.language.is_hush(said) and self._last and self._last.cut_off:
            return
        if not form.is_follow_up(said):
            for call in unheard:
                tell(self._outcome(call) + " ")
        # A user who has not heard the outcome may well ask again.
        made = [*unheard, *self._running.values()]
        turn.calls += confirmed
        tasks = [self._start(call) for call in confirmed]
        untold: list[Call] = []
        for round in range(MAX_ROUNDS + 1):
            tasks = tasks or await self._ask_model(turn, tell, untold, made, round < MAX_ROUNDS)
            if not tasks:
                break
            untold = await self._await_calls(tasks, turn, tell)
            tasks = []
        if turn.calls and turn.calls[-1].failure == "arguments" and not turn.reply.strip():
            tell(phrases.apology(turn.calls[-1], self._say))
        elif not turn.reply.strip() and not turn.proposed:
            tell(self._say.one_moment if self._running else self._say.no_answer)

    def _think(self, turn: Turn, untold: Sequence[Call], more: bool = True) -> Thought:
        tools = self._toolbox.tools if more and len(turn.calls) < MAX_CALLS and not turn.proposed else ()
        scene = Scene(self._instructions, tools, list(self.history), turn, untold, dict(self._memory))
        scene.language, scene.today = self.language, self.today or scene.today
        return Thought(self._model, scene)

    async def _ask_model(
        self, turn: Turn, tell: Say, untold: Sequence[Call], made: Sequence[Call], more: bool
    ) -> list[asyncio.Task[Call]]:
        thought = self._take_early(turn) or self._think(turn, untold, more)
        # "Did you set it?" may be answered with what an earlier turn did.
        said = Sentence(turn.transcript)
        may_claim = turn.calls or (form.is_question(said) and any(one.calls for one in self.history))
        guard = ClaimGuard(tell, said)
        calls: list[Call] = []
        tasks: list[asyncio.Task[Call]] = []
        too_many = False
        try:
            async for item in thought:
                if isinstance(item, str):
                    (tell if may_claim else guard.write)(item)
                elif len(turn.calls) + len(calls) + len(turn.proposed) >= MAX_CALLS:
                    too_many = True
                elif any((item.name, item.arguments) == (call.name, call.arguments) for call in made):
                    continue
                elif self._needs_a_yes(item):
                    turn.proposed.append(item)
                else:
                    calls.append(item)
                    tasks.append(self._start(item))
        except BaseException:
            self._tell_later(tasks)
            raise
        finally:
            thought.drop()
            turn.calls += calls  # only now, as the model reads the turn until it is done
        self._memory = thought.scene.memory
        if guard.end() and not (calls or turn.proposed or made):
            tell(self._say.cannot)
        if too_many:
            tell(self._say.too_many + " ")
        return tasks

    def _needs_a_yes(self, call: Call) -> bool:
        tool = self._toolbox.get(call.name)
        return self._toolbox.check(call) and tool is not None and (tool.confirm or call.doubtful)

    def _outcome(self, call: Call) -> str:
        return in_any_case(call, self._toolbox.get(call.name), self._say)

    def _take_early(self, turn: Turn) -> Thought | None:
        """The answer begun early, if it was begun for these words at this point in the conversation."""
        early, self._early = self._early, None
        if early:
            scene = early.scene
            if scene.turn.transcript == turn.transcript and not turn.calls and scene.history == list(self.history):
                return early
            early.drop()
        return None

    def _start(self, call: Call) -> asyncio.Task[Call]:
        async def run() -> Call:
            same = [one for one in self._reusable if (one.name, one.arguments) == (call.name, call.arguments)]
            if same:
                call.result = same[0].result
            else:
                await self.run(call, self.context)
                self.on_call(call)
            del self._running[task]
            return call

        task = asyncio.create_task(run())
        self._running[task] = call
        return task

    async def _await_calls(self, tasks: list[asyncio.Task[Call]], turn: Turn, tell: Say) -> list[Call]:
        """Speak each outcome that needs no wording as soon as its turn comes, and return the others."""
        untold = []
        slow = asyncio.get_running_loop().call_later(SLOW, lambda: self.on_slow())
        try:
            while tasks:
                started = time.monotonic()
                call = await asyncio.shield(tasks[0])
                tasks = tasks[1:]
                if not turn.reply.strip():
                    turn.timings["tools"] = turn.timings.get("tools", 0) + time.monotonic() - started
                if sentence := as_it_is(call, self._toolbox.get(call.name), self._say):
                    slow.cancel()
                    tell(f" {sentence} ")
                elif call.error is None:
                    untold.append(call)
        finally:
            slow.cancel()
            self._tell_later([task for task in tasks if not task.done()])
        return untold

    def _tell_later(self, tasks: Sequence[asyncio.Task[Call]]) -> None:
        def tell(task: asyncio.Task[Call]) -> None:
            if not task.cancelled():
                self.context.say(self._outcome(task.result()))

        for task in tasks:
            self._promised.append(self._running.get(task) or task.result())
            task.add_done_callback(tell)
