"""A conversation in the terminal: finished lines scroll up, above the reply in progress and a level meter."""

import math
import sys
from collections.abc import Callable, Sequence
from typing import Self

from rich.console import Console, Group, RenderableType
from rich.control import Control
from rich.live import Live
from rich.table import Table
from rich.text import Text

from sayso.cli.output import printable, signature
from sayso.conversation.events import Called, Event, Finished, Heard, Said, State
from sayso.llm.protocol import Turn
from sayso.toolbox import Call

STAGES = {"listen": "blue", "think": "magenta", "tools": "yellow", "voice": "green"}
STATES = {"listening": "blue", "hearing": "bright_cyan", "thinking": "magenta", "speaking": "green"}
METER, BAR = 24, 16  # widths
SHOWN = 300  # characters of a tool's result


class LiveView:
    def __init__(
        self,
        tools: Sequence[str],
        level: Callable[[], float | None],  # None while the microphone is off
        console: Console | None = None,
        opening: str = "Listening. Say something, or press Ctrl+C to stop.",
    ) -> None:
        self._opening = opening
        self._tools, self._level = tools, level
        self._state, self._reply = "listening", ""
        self._console = console or Console(highlight=False)
        self._live = Live(console=self._console, get_renderable=self._footer, refresh_per_second=8, transient=True)

    def __enter__(self) -> Self:
        self._console.print(_row("Tools", Text(printable(", ".join(self._tools) or "none"), "dim"), "dim"))
        self._console.print(f"{self._opening}\n")
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def take_back_line(self) -> None:
        """Undo the terminal's echo of Enter, which would leave a copy of the footer behind."""
        if sys.stdin.isatty():
            self._console.control(Control.move(y=-1))

    def show(self, event: Event) -> None:
        match event:
            case State(name):
                self._state = name
            case Heard(text):
                self._console.print(_row("You", Text(printable(text), "bold"), "bold blue"))
            case Called(call):
                self._console.print(_row("", _call(call)))
            case Said(text):
                self._reply += text + " "
            case Finished(turn):
                self._reply = ""
                self._console.print(_ending(turn))

    def _footer(self) -> RenderableType:
        level = self._level()
        state = "muted" if level is None and self._state == "listening" else self._state
        decibels = 20 * math.log10(max(level or 0, 1) / 32768)
        lit = min(METER, max(0, round((decibels + 60) / 50 * METER)))
        colour = STATES.get(state, "bright_black")
        status = Text.assemble((f"● {state:<10}", colour), ("━" * lit, colour), ("─" * (METER - lit), "bright_black"))
        return Group(_reply(self._reply), "", _row("", status)) if self._reply else _row("", status)


def _row(label: str, body: Text, style: str = "") -> Table:
    row = Table.grid(padding=(0, 1))
    row.add_column(width=5, justify="right", style=style)
    row.add_column(overflow="fold")
    row.add_row(label, body)
    return row


def _reply(text: str, note: str = "") -> Table:
    return _row("Agent", Text.assemble(printable(text), (note, "dim")), "bold green")


def _call(call: Call) -> Text:
    outcome = call.error or call.result or ""
    return Text.assemble(
        (printable(signature(call)), "yellow"),
        (f"\n→ {printable(outcome[:SHOWN])}{'…' * (len(outcome) > SHOWN)}", "red" if call.error else "dim"),
    )


def _ending(turn: Turn) -> Group:
    rows: list[RenderableType] = []
    if turn.reply or turn.cut_off:
        rows.append(_reply(turn.reply, " (interrupted)" * turn.cut_off))
    if "total" in turn.timings:
        stages = {stage: turn.timings[stage] for stage in STAGES if stage in turn.timings}
        scale = BAR / (sum(stages.values()) or 1)
        line = Text.assemble(*(("━" * round(seconds * scale), STAGES[stage]) for stage, seconds in stages.items()))
        line.append(f" {turn.timings['total']:.2f} s", "bold")
        for stage, seconds in stages.items():
            line.append(f"  {stage}", STAGES[stage]).append(f" {seconds:.2f}", "dim")
        rows.append(_row("", line))
    return Group(*rows, "")
