"""Judges a whole call by how it ends and by what the caller was told, and sums the verdicts up."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from sayso.errors import SaysoError
from sayso.evaluation.script import Line, Script
from sayso.llm import Turn


@dataclass
class Exchange:
    """A line of the script and the agent's answers, those to the caller's yeses included."""

    line: Line
    turns: list[Turn] = field(default_factory=list)
    announced: list[str] = field(default_factory=list)  # through `Context.say`

    @property
    def reply(self) -> str:
        return " / ".join([*(turn.reply for turn in self.turns), *self.announced])

    def describe(self) -> dict[str, Any]:
        calls = [call.describe() for turn in self.turns for call in turn.calls]
        return {"say": self.line.say, "heard": self.turns[0].transcript, "calls": calls, "reply": self.reply}


@dataclass
class Verdict:
    script: Script
    exchanges: list[Exchange]
    faults: list[str]
    wrong_change: bool  # a key of the state ended as neither what was wanted nor what it was at the start

    @property
    def right(self) -> bool:
        return not self.faults

    def describe(self) -> dict[str, Any]:
        return {
            "id": self.script.id,
            "kinds": self.script.kinds,
            "faults": self.faults,
            "wrong_change": self.wrong_change,
            "turns": [exchange.describe() for exchange in self.exchanges],
        }


def snapshot(state: Callable[[], Any]) -> dict[str, Any]:
    """A copy in JSON's types, which later calls of tools cannot change."""
    try:
        copy = json.loads(json.dumps(value := state(), default=str))
    except Exception as error:
        raise SaysoError(f"The app's state() gave no JSON: {type(error).__name__}: {error}") from error
    if not isinstance(copy, dict):
        raise SaysoError(f"The app's state() must return a dict, not {type(value).__name__}.")
    return copy


def judge(script: Script, exchanges: list[Exchange], before: dict[str, Any], after: dict[str, Any]) -> Verdict:
    faults, wrong_change = [], False
    for key, wanted in script.state.items():
        if key not in after or not _same(after[key], wanted):
            ended = _show(after[key]) if key in after else "missing from state()"
            faults.append(f"{key} is {ended}, not {_show(wanted)}")
            wrong_change |= after.get(key) != before.get(key)
    for number, exchange in enumerate(exchanges, 1):
        line, reply = exchange.line, exchange.reply
        faults += [f"turn {number}: not told /{one.pattern}/" for one in line.hears if not one.search(reply)]
        faults += [f"turn {number}: told /{one.pattern}/" for one in line.never if one.search(reply)]
    return Verdict(script, exchanges, faults, wrong_change)


def summarise_calls(verdicts: Sequence[Verdict]) -> str:
    right, total = sum(verdict.right for verdict in verdicts), len(verdicts)
    changed = sum(verdict.wrong_change for verdict in verdicts)
    tried = Counter(kind for verdict in verdicts for kind in verdict.script.kinds)
    passed = Counter(kind for verdict in verdicts if verdict.right for kind in verdict.script.kinds)
    lines = [f"{right}/{total} calls right ({right / total:.0%}); wrong changes {changed}/{total}"]
    if tried:
        lines.append(", ".join(f"{kind} {passed[kind]}/{count}" for kind, count in sorted(tried.items())))
    return "\n".join(lines)


def _same(value: Any, wanted: Any) -> bool:
    match value, wanted:
        case _, {"any": list(options)} if len(wanted) == 1:
            return any(_same(value, option) for option in options)
        case dict(), dict():
            return value.keys() == wanted.keys() and all(_same(value[key], wanted[key]) for key in wanted)
        case list(), list():
            return len(value) == len(wanted) and all(map(_same, value, wanted))
        case str(), str():
            return _bare(value) == _bare(wanted)
    return bool(value == wanted)


def _bare(text: str) -> str:
    return re.sub(r"[\s,.'()-]", "", text.lower())


def _show(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
