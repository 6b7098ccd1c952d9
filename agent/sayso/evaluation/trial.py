"""Puts one case to an agent, and sums the outcomes up."""

import json
import re
import statistics
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from sayso.agent import Agent
from sayso.dialogue import Dialogue
from sayso.evaluation.channel import Channel
from sayso.evaluation.suite import Case, Step
from sayso.llm import Turn
from sayso.toolbox import Call, Context, Tool, Toolbox


@dataclass
class Outcome:
    """The case's last turn, or the first that went wrong."""

    case: Case
    step: Step
    turn: Turn
    right: bool


async def try_cases(agent: Agent, cases: Sequence[Case], channel: Channel) -> AsyncIterator[Outcome]:
    to_come = Counter(case.conversation for case in cases)
    dialogues: dict[str | None, Dialogue] = {}
    for case in cases:
        asked = agent if case.tools is None else agent.with_tools(map(_tool, case.tools))
        dialogue = dialogues.pop(case.conversation, None) or asked.dialogue()
        dialogue.transcript, dialogue.today = None, case.today
        yield await _try_case(asked, dialogue, case, channel)
        to_come[case.conversation] -= 1
        if case.conversation and to_come[case.conversation]:
            dialogues[case.conversation] = dialogue
        else:
            await dialogue.aclose()


async def _try_case(agent: Agent, dialogue: Dialogue, case: Case, channel: Channel) -> Outcome:
    for step in case.steps:
        dialogue.run = _Pretend(agent.toolbox, step)
        turn = await (agent.hear(channel.carry(step.audio), dialogue) if step.audio else dialogue.reply(step.text))
        if len(case.steps) == 1 and not case.conversation:  # nobody is there to say yes
            turn.calls += turn.proposed
        outcome = Outcome(case, step, turn, is_right(turn.calls, step.expect))
        if not outcome.right:
            break
    return outcome


def summary(outcomes: Sequence[Outcome]) -> str:
    right = sum(outcome.right for outcome in outcomes)
    quiet = [outcome for outcome in outcomes if not outcome.step.expect]
    unasked = sum(bool(outcome.turn.calls) for outcome in quiet)
    lines = [f"{right}/{len(outcomes)} right ({right / len(outcomes):.0%}); unasked calls {unasked}/{len(quiet)}"]
    for stage in ("listen", "think"):
        if times := sorted(outcome.turn.timings[stage] for outcome in outcomes if stage in outcome.turn.timings):
            lines.append(
                f"{stage:<7}median {statistics.median(times):.2f} s, p95 {times[int(0.95 * len(times))]:.2f} s"
            )
    return "\n".join(lines)


class _Pretend:
    """Stands in for the runner: a call gets the `result` or `error` that the suite gives for it, if any."""

    def __init__(self, toolbox: Toolbox, step: Step) -> None:
        self._toolbox, self._expect = toolbox, step.expect

    async def __call__(self, call: Call, context: Context) -> Call:
        if self._toolbox.check(call):
            given = next((one for one in self._expect if _matches(call, one)), {})
            if "error" in given:
                call.error, call.failure = str(given["error"]), "refused"
            else:
                result = given.get("result") or ""
                call.result = result if isinstance(result, str) else json.dumps(result)
        return call


def _tool(described: dict[str, Any]) -> Tool:
    async def never(arguments: dict[str, Any], context: Context) -> None:
        raise AssertionError("an evaluation runs no tool")

    return Tool(described["name"], described.get("description", ""), described.get("parameters", {}), never)


def is_right(calls: Sequence[Call], expect: Sequence[dict[str, Any]]) -> bool:
    return len(calls) == len(expect) and any(all(map(_matches, order, expect)) for order in permutations(calls))


def _matches(call: Call, wanted: dict[str, Any]) -> bool:
    accepted = wanted.get("arguments", {})
    return call.name == wanted["name"] and all(
        loosely(call.arguments.get(name)) in [loosely(value) for value in accepted[name]] for name in accepted
    )


def loosely(value: Any) -> Any:
    """Case, spaces and light punctuation do not count."""
    if isinstance(value, list):
        return [loosely(item) for item in value]
    return re.sub(r"[-\s,./_*^]", "", value.lower()).replace("'", '"') if isinstance(value, str) else value
