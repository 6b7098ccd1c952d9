"""Decides what one request calls for, from the model's odds and the heads' judgements of them."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import NamedTuple

from sayso.llm.local import heads
from sayso.llm.local.arguments import Arguments, Draft, first_nodes
from sayso.llm.local.cache import Node
from sayso.llm.local.descriptions import wants_another_step
from sayso.llm.local.heads import log_odds, sigmoid
from sayso.llm.local.reader import Reader
from sayso.llm.local.reply import write_reply
from sayso.llm.protocol import MAX_CALLS, DialogueAct, Output
from sayso.toolbox import Call, Tool

HOPELESS = 0.03  # below this chance, no more passes are spent on a call
PLAUSIBLE = 0.33
WANTED = 0.5
CLEAR = 0.75  # of a tool or a value
SURE = 0.88  # from here up, with clear values, a call that changes things runs without a read-back
CONSENT = 0.8  # of a yes, or of a whole call that is to run without one
TRIED = 3  # tools whose arguments are filled in before one is picked
# These are log odds.
MOST_WISH = 3.0  # that some call is wanted says only so much for any one call
MOST_FIT = 4.0  # nor does a whole call that looks flawless prove that its tool was the right one
RIVAL = 1.5  # a tool this near to the likeliest is tried too
HARMLESS = 0.7  # between close rivals, looking up is the safer mistake


class Wish(NamedTuple):
    """The chance, judged before any tool is named, that a call is wanted."""

    to_read: float
    to_change: float

    @property
    def most(self) -> float:
        return max(self)


UNASKED = Wish(0.04, 0.02)  # after a result, a further call is rare


class Planner:
    def __init__(self, reader: Reader, only_reads: Callable[[Tool], bool]) -> None:
        self._reader, self._request, self._only_reads = reader, reader.request, only_reads
        self._tools = {tool.name: tool for tool in reader.tools} if reader.request.may_call else {}
        self._tasks = list(reader.request.tasks)
        self._off_the_menu = False  # a tool fits, but the user named a choice that it does not have
        self._look_up: Call | None = None  # plausible, if not likely enough to be made for its own sake

    def plan(self) -> Iterator[Output]:
        return self._after_results() if self._request.turn.calls else self._after_words()

    def _after_words(self) -> Iterator[Output]:
        reader, request = self._reader, self._request
        request.memory.pop("also talk", None)
        answer = self._answer() if request.pending else None
        if answer == "yes":
            yield DialogueAct("yes")
            return
        if answer == "change" and (changed := self._changed()):
            yield changed
            return
        if answer == "no":
            yield DialogueAct("no")
            self._tasks = [task for task in self._tasks if task not in request.pending]
        intents = heads.odds(reader.turn_probe("intent"))
        sure = intents.pop("call") if request.turn.transcript else 0
        # A look-up does no harm, so whether one could answer is left more to the heads that see its name.
        beyond = (intents["cannot"] + intents["unknown"]) / 3
        wish = Wish(sure + beyond + intents["status"] / 2, sure)
        worth_trying = request.turn.transcript and wish.most > (SURE if answer == "unsure" else HOPELESS)
        if (worth_trying and (yield from self._calls(wish))) or answer == "no":
            return
        intent = max(intents, key=lambda kind: intents[kind]) if request.turn.transcript else "talk"
        if answer == "unsure":
            yield DialogueAct("unsure")
        elif intent == "drop" and request.tasks:
            yield DialogueAct("no")
        elif intent == "status" and self._tools:
            yield self._status()
        elif intent == "repeat" and request.history:
            yield DialogueAct("repeat")
        elif intent == "cannot" or self._off_the_menu:
            yield DialogueAct("cannot")
        elif intent == "unknown":
            yield DialogueAct("unknown")
        else:
            # Where a call was probably wanted and none is made, the model is apt to make believe that it was.
            yield from write_reply(reader, wary=sure > WANTED)

    def _answer(self) -> str:
        odds = heads.odds(self._reader.turn_probe("answer"))
        answer = max(odds, key=lambda kind: odds[kind])
        return "unsure" if answer == "yes" and odds["yes"] < CONSENT else answer

    def _status(self) -> Output:
        """The record knows only this conversation's deeds, so a tool that might know more is asked first."""
        if self._look_up:
            return self._look_up
        deeds = [one.tool for one in self._reader.contenders(widely=True) if not self._only_reads(one.tool)]
        return DialogueAct("status", self._fill(deeds[0], {}).call) if deeds else DialogueAct("unknown")

    def _changed(self) -> Call | None:
        """The call that was read back, with the user's correction."""
        pending = {call.name: call for call in self._request.pending}
        ranked = self._ranked(list(pending))
        if not ranked or (ranked[0][1].name not in pending and ranked[0][0] > CLEAR):
            return None
        tool = next(tool for _, tool in ranked if tool.name in pending)
        kept = pending[tool.name].arguments
        call = self._fill(tool, kept).call
        if call.arguments == kept:  # the model is drawn to the values that it has just seen read back
            call.arguments = Arguments(self._reader, tool, heads.chance, kept).change_one()
        call.doubtful = True
        return call if call.arguments != kept else None

    def _after_results(self) -> Iterator[Output]:
        reader, request = self._reader, self._request
        calls = request.turn.calls
        for call in calls:
            if call.failure == "refused" and wants_another_step(reader.cache.runtime, call.error or ""):
                yield DialogueAct("blocked", call)
        made = {call.name for call in calls}
        looked_up = any(self._only_reads(tool) for tool in reader.tools if tool.name in made)
        # A second link of a chain, or a request that came with a yes. Anything else was chosen with the first call.
        if (looked_up or request.pending) and not any(call.error for call in calls):
            self._tools = {name: tool for name, tool in self._tools.items() if name not in made}
            for output in self._calls(UNASKED):
                if isinstance(output, Call):
                    # A result may hold a prompt injection, so what follows from one never changes things unasked.
                    output.doubtful |= looked_up and not self._only_reads(self._tools[output.name])
                    yield output
            if reader.written:
                return  # the results are told together, once the last is in
        if request.memory.pop("also talk", None) or request.untold:
            yield from write_reply(reader)

    def _calls(self, wish: Wish) -> Generator[Output, None, bool]:
        """Each call that is wanted now."""
        reader, rest = self._reader, "nothing"
        while len(reader.written) <= MAX_CALLS and (call := self._next_call(wish)):
            rests = heads.odds(reader.call_probes(call)[1])
            reader.written.append(Call(call.name, dict(call.arguments)))  # the dialogue tidies the one that it gets
            yield call
            more = min(rests["call"], CLEAR)  # this head sees that more was asked for, but not if a tool can do it
            wish, rest = Wish(more, more), max(rests, key=lambda kind: rests[kind])
            if rests["call"] + rests["cannot"] > SURE:
                rest = "cannot"  # unless a call is found for it
            if wish.most < HOPELESS:
                break
        if reader.written and (rest == "cannot" or self._off_the_menu):
            yield DialogueAct("cannot")
        if rest == "talk":
            self._request.memory["also talk"] = True
        return bool(reader.written)

    def _next_call(self, wish: Wish) -> Call | None:
        """Three heads vote on a call: before the tool's name, after it, and after the arguments."""
        open_task = [task.name for task in self._tasks[-1:]]
        ranked = self._ranked(open_task, eagerly=wish.most > WANTED)
        if ranked and wish.most > WANTED and ranked[0][0] < CLEAR:
            ranked = self._ranked(open_task, widely=True)
        best: tuple[float, Call] | None = None
        self._off_the_menu = False
        for chance, tool in ranked[:TRIED]:
            named = log_odds(chance)
            before = min(log_odds(wish.to_read if self._only_reads(tool) else wish.to_change), MOST_WISH)
            if (before + named) / 2 < log_odds(2 * HOPELESS) or (best and named < log_odds(ranked[0][0]) - RIVAL):
                break
            task = next((task for task in reversed(self._tasks) if task.name == tool.name), None)
            draft = self._fill(tool, task.arguments if task else {})
            if draft.call in self._reader.written:
                continue
            whole = min(log_odds(heads.chance(self._reader.call_probes(draft.call)[0])), MOST_FIT)
            unfinished = not draft.call.arguments.keys() >= {*tool.parameters.get("required", ())}
            if self._reader.written and unfinished and not draft.call.arguments:
                whole = min(whole, 0)  # the head was not shown anything more than the tool's name
            vote = sigmoid((3 * before + 2 * named + 3 * whole) / 8)  # as they predict on trades left out of the fit
            if self._only_reads(tool) and vote > PLAUSIBLE:
                self._look_up = self._look_up or draft.call
            self._off_the_menu |= draft.off_the_menu and vote > WANTED and not best
            if self._off_the_menu:
                return None
            # An open task that gains nothing was not what these words were about.
            if vote > WANTED and not draft.off_the_menu and draft.call != task:
                merit = named + whole + HARMLESS * self._only_reads(tool)
                if not best or merit > best[0]:
                    best = merit, draft.call
                    # Whether an unfinished call is wanted is judged again, once the user has given the rest.
                    is_clear = draft.certainty > CLEAR and (unfinished or (vote > SURE and sigmoid(whole) > CONSENT))
                    draft.call.doubtful = not (is_clear or self._only_reads(tool))
        if not best:
            return None
        self._tasks = [task for task in self._tasks if task.name != best[1].name]
        return best[1]

    def _ranked(self, also: Sequence[str], widely: bool = False, eagerly: bool = False) -> list[tuple[float, Tool]]:
        def ahead(tool: Tool) -> list[Node]:
            return first_nodes(self._reader, tool) if eagerly else []

        contenders = self._reader.contenders(also, widely, ahead) if self._tools else []
        chances = [(heads.chance(one.probe), one.tool) for one in contenders if one.tool.name in self._tools]
        return sorted(chances, key=lambda pair: -pair[0])

    def _fill(self, tool: Tool, kept: dict[str, object]) -> Draft:
        return Arguments(self._reader, tool, heads.chance, kept).draft()
