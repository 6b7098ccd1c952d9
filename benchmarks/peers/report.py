"""Saved turns, summed up by row and stack."""

import json
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from peers.stacks import STACKS
from peers.timing import Turn

ROWS = {
    "sentence": "One call, sentence result",
    "data": "One call, data result",
    "two": "Two calls",
    "chain": "A chain",
    "talk": "No call",
    "speakers": "Real speakers",
}
COLUMNS = (
    "Kind of turn|Stack|Median|p95|Against the faster peer|Right calls|Median when right|Unanswered|Cut in"
    "|CPU a turn|Peak memory|Start"
).split("|")
Groups = dict[str, dict[str, list[Turn]]]


def save(turns: Iterable[Turn], file: Path) -> None:
    file.write_text(json.dumps([asdict(turn) for turn in turns], indent=1) + "\n")


def load(files: Iterable[Path]) -> list[Turn]:
    """Where a stack was asked the same question in two files, the later file counts."""
    turns = (Turn(**turn) for file in files for turn in json.loads(file.read_text()))
    return list({(turn.stack, turn.row, turn.question): turn for turn in turns}.values())


def grouped(turns: Sequence[Turn]) -> Groups:
    groups: Groups = {}
    for row in ROWS:
        for stack in STACKS:
            if own := [turn for turn in turns if (turn.row, turn.stack) == (row, stack)]:
                groups.setdefault(row, {})[stack] = own
    return groups


def percentile(turns: Iterable[Turn], rank: int) -> float | None:
    times = [turn.answer_s for turn in turns if turn.answer_s is not None]
    return float(np.percentile(times, rank)) if times else None


def speedup(stacks: dict[str, list[Turn]], stack: str) -> float | None:
    """The faster peer's median over this stack's."""
    medians = {name: median for name, turns in stacks.items() if (median := percentile(turns, 50))}
    peers = [median for name, median in medians.items() if name != "sayso"]
    return min(peers) / medians[stack] if peers and stack in medians else None


def table(groups: Groups) -> str:
    lines = [COLUMNS, ["---"] * len(COLUMNS)]
    for row, stacks in groups.items():
        for stack, turns in stacks.items():
            right = [turn for turn in turns if turn.right]
            lines.append(
                [
                    ROWS[row],
                    STACKS[stack],
                    _shown(percentile(turns, 50), "{:.2f} s"),
                    _shown(percentile(turns, 95), "{:.2f} s"),
                    _shown(speedup(stacks, stack), "{:.1f}x"),
                    f"{len(right)}/{len(turns)} ({len(right) / len(turns):.0%})",
                    _shown(percentile(right, 50), "{:.2f} s"),
                    str(sum(turn.answer_s is None and not turn.cut_in for turn in turns)),
                    str(sum(turn.cut_in for turn in turns)),
                    f"{statistics.mean(turn.cpu_s for turn in turns):.1f} s",
                    f"{max(turn.peak_mb for turn in turns)} MB",
                    f"{statistics.median(turn.start_s for turn in turns):.1f} s",
                ]
            )
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _shown(value: float | None, form: str) -> str:
    return "-" if value is None else form.format(value)
