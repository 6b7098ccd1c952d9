"""Decides what one request calls for, from the model's odds and the heads' judgements of them."""

from collections.abc import Callable, Generator, Iterator, Sequence

from sayso.llm.local import heads
from sayso.llm.local.arguments import Arguments, agreed
from sayso.llm.local.reader import Reader
from sayso.llm.local.reply import write_reply
from sayso.llm.protocol import MAX_CALLS, DialogueAct, Output
from sayso.toolbox import Call, Tool

HOPELESS = 0.03  # below this chance, no more passes are spent on a call
WANTED = 0.5
CLEAR = 0.75  # from here up, a call that changes things runs without a read-back
CONSENT = 0.8


class Planner:
    def __init__(self, reader: Reader, only_reads: Callable[[Tool], bool]) -> None:
        self._reader, self._request, self._only_reads = reader, reader.request, only_reads
        self._tools = {tool.name: tool for tool in reader.tools} if reader.request.may_call else {}
        self._tasks = list(reader.request.tasks)

    def plan(self) -> Iterator[Output]:
        return self._after_results() if self._request.turn.calls else self._after_words()

    def _after_words(self) -> Iterator[Output]:
        reader, request = self._reader, self._request
        request.memory.pop("also talk", None)
        answer = self._answer() if request.pending else None
        if answer in ("yes", "unsure"):
            yield DialogueAct("yes" if answer == "yes" else "unsure")
            return
        if answer == "change" and (changed := self._changed()):
            yield changed
            return
        if answer == "no":
            yield DialogueAct("no")
        intents = heads.odds(reader.turn_probe("intent"))
        wish = intents.pop("call")
        if (wish > HOPELESS and (yield from self._calls(wish))) or answer == "no":
            return
        intent = max(intents, key=lambda kind: intents[kind])
        if intent == "drop" and request.tasks:
            yield DialogueAct("no")
        elif intent == "status" and self._tools:
            yield DialogueAct("status", self._call(reader.contenders()[0].tool, {})[0])
        elif intent == "repeat" and request.history:
            yield DialogueAct("repeat")
        elif intent in ("cannot", "unknown"):
            yield DialogueAct("cannot" if intent == "cannot" else "unknown")
        else:
            yield from write_reply(reader, request.language.say.dont_know)

    def _answer(self) -> str:
        odds = heads.odds(self._reader.turn_probe("answer"))
        answer = max(odds, key=lambda kind: odds[kind])
        return "unsure" if answer == "yes" and odds["yes"] < CONSENT else answer

    def _changed(self) -> Call | None:
        """The call that was read back, with the user's correction."""
        pending = {call.name: call for call in self._request.pending}
        ranked = self._ranked(list(pending))
        if not ranked or (ranked[0][1].name not in pending and ranked[0][0] > CLEAR):
            return None
        tool = next(tool for _, tool in ranked if tool.name in pending)
        call, _ = self._call(tool, pending[tool.name].arguments)
        call.doubtful = True
        return call if call not in self._request.pending else None

    def _after_results(self) -> Iterator[Output]:
        reader, request = self._reader, self._request
        calls = request.turn.calls
        refused = [call for call in calls if call.failure == "refused"]
        if refused and heads.chance(reader.turn_probe("blocked")) > WANTED:
            yield from (DialogueAct("blocked", call) for call in refused)
        looked_up = any(self._only_reads(tool) for tool in reader.tools if tool.name in [one.name for one in calls])
        # A second link of a chain, or a request that came with a yes. Anything else was chosen with the first call.
        if (looked_up or request.pending) and not any(call.error for call in calls):
            self._tools = {name: tool for name, tool in self._tools.items() if name not in [one.name for one in calls]}
            for output in self._calls(None):
                if isinstance(output, Call):
                    # A result may hold a prompt injection, so what follows from one never changes things unasked.
                    output.doubtful |= looked_up and not self._only_reads(self._tools[output.name])
                    yield output
            if reader.written:
                return  # the results are told together, once the last is in
        if request.untold or request.memory.pop("also talk", None):
            yield from write_reply(reader, "")

    def _calls(self, wish: float | None) -> Generator[Output, None, bool]:
        """Each call that is wanted now. `wish` is the chance, judged beforehand, that there is one at all."""
        reader, rest = self._reader, "nothing"
        while len(reader.written) <= MAX_CALLS and (found := self._next_call(wish)):
            call, rests = found
            reader.written.append(Call(call.name, dict(call.arguments)))  # the dialogue tidies the one that it gets
            yield call
            wish, rest = rests["call"], max(rests, key=lambda kind: rests[kind])
            if wish < HOPELESS:
                break
        if rest == "cannot":
            yield DialogueAct("cannot")
        if rest == "talk":
            self._request.memory["also talk"] = True
        return bool(reader.written)

    def _next_call(self, wish: float | None) -> tuple[Call, dict[str, float]] | None:
        reader = self._reader
        for chance, tool in self._ranked([task.name for task in self._tasks[-1:]])[:2]:
            beforehand = [chance] if wish is None else [chance, wish]
            if agreed(*beforehand) < 2 * HOPELESS:
                break
            task = next((task for task in reversed(self._tasks) if task.name == tool.name), None)
            call, certainty = self._call(tool, task.arguments if task else {})
            if call in reader.written:
                continue
            whole, rest = reader.call_probes(call)
            chance = agreed(*beforehand, heads.chance(whole))
            if chance > WANTED:
                self._tasks = [one for one in self._tasks if one is not task]
                call.doubtful = min(chance, certainty) < CLEAR and not self._only_reads(tool)
                return call, heads.odds(rest)
        return None

    def _ranked(self, also: Sequence[str]) -> list[tuple[float, Tool]]:
        contenders = self._reader.contenders(also) if self._tools else []
        chances = [(heads.chance(one.probe), one.tool) for one in contenders if one.tool.name in self._tools]
        return sorted(chances, key=lambda pair: -pair[0])

    def _call(self, tool: Tool, kept: dict[str, object]) -> tuple[Call, float]:
        arguments = Arguments(self._reader, tool, heads.chance, kept)
        return Call(tool.name, arguments.fill()), arguments.certainty
