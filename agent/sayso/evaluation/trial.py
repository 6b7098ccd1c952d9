"""Puts one case to an agent, and sums the outcomes up."""

import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from sayso.agent import Agent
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


async def try_case(agent: Agent, case: Case, channel: Channel) -> Outcome:
    if case.tools is not None:
        agent = agent.with_tools(_tool(described) for described in case.tools)
    dialogue = agent.dialogue()
    for step in case.steps:
        dialogue.run = _Pretend(agent.toolbox, step)
        turn = await (agent.hear(channel.carry(step.audio), dialogue) if step.audio else dialogue.reply(step.text))
        if len(case.steps) == 1:  # nobody is there to say yes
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
    """Stands in for the runner: a call gets the `result` that the suite gives for it, or an empty one."""

    def __init__(self, toolbox: Toolbox, step: Step) -> None:
        self._toolbox, self._expect = toolbox, step.expect

    async def __call__(self, call: Call, context: Context) -> Call:
        if self._toolbox.check(call):
            call.result = next((str(one.get("result", "")) for one in self._expect if _matches(call, one)), "")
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
        _loose(call.arguments.get(name)) in [_loose(value) for value in accepted[name]] for name in accepted
    )


def _loose(value: Any) -> Any:
    """Case, spaces and light punctuation do not count."""
    if isinstance(value, list):
        return [_loose(item) for item in value]
    return re.sub(r"[-\s,./_*^]", "", value.lower()).replace("'", '"') if isinstance(value, str) else value
