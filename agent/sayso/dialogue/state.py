"""What a dialogue remembers, what can happen to it, and what it can do about that."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sayso.languages import Language
from sayso.llm import DialogueAct
from sayso.toolbox import Call, Toolbox


@dataclass(frozen=True)
class Task:
    """A request that is not finished. It lacks values, waits for a yes, or waits for another step that a tool wants."""

    call: Call  # with the values gathered so far
    stage: Literal["gathering", "invalid", "proposed", "blocked"]  # "invalid" until the user has been told so
    touched: int  # the turn in which it last moved on
    group: int = 0  # the turn in which it was first proposed; the calls of a group are read back together
    rejected: str | None = None  # the parameter whose value failed its check


@dataclass(frozen=True)
class PendingConfirmation:
    """The read-back that the last turn ended with."""

    calls: tuple[Call, ...]
    words: str
    heard: bool = True  # in full, lately, and with nothing said since; only then does a yes count


@dataclass(frozen=True)
class State:
    turn: int = 0
    tasks: tuple[Task, ...] = ()
    pending: PendingConfirmation | None = None
    asked: tuple[str, str] | None = None  # the tool and the parameter that the last turn asked for
    moved: int = 0  # the last turn in which any task moved on
    diverted: int = -1  # the last turn in which the user gave some value, or asked for a repeat
    running: tuple[Call, ...] = ()
    record: tuple[Call, ...] = ()  # calls that have finished, oldest first
    called: bool = False  # in this turn
    told: str = ""  # the last reply without its closing question, in case a repeat is asked for

    @property
    def opened(self) -> int:
        """How many tasks this turn has opened or moved on."""
        return sum(task.touched == self.turn and task.stage != "invalid" for task in self.tasks)


@dataclass(frozen=True)
class Setting:
    toolbox: Toolbox
    language: Language
    today: dt.date
    only_reads: Callable[[Call], bool] = lambda call: False
    has_keypad: bool = False


@dataclass(frozen=True)
class Finished:
    call: Call


@dataclass(frozen=True)
class ModelDone:
    """The model has no more calls to make in this turn."""


@dataclass(frozen=True)
class TurnOver:
    told: str
    heard: str = ""


@dataclass(frozen=True)
class CutShort:
    """The turn ends without a question: it was interrupted, the model failed, or a tool has ended the call."""


@dataclass(frozen=True)
class Unheard:
    """A yes might not mean the read-back: it was cut off, it was long ago, or something else has been said since."""


@dataclass(frozen=True)
class Run:
    call: Call


@dataclass(frozen=True)
class Say:
    text: str


# A `Call` is one that the model chose.
Event = Call | DialogueAct | Finished | ModelDone | TurnOver | CutShort | Unheard
Step = tuple[State, list[Run | Say]]
