"""What a conversation reports as it goes."""

from dataclasses import dataclass
from typing import Literal

from sayso.llm import Turn
from sayso.toolbox import Call

StateName = Literal["listening", "hearing", "thinking", "speaking"]


@dataclass(frozen=True)
class State:
    name: StateName


@dataclass(frozen=True)
class Heard:
    text: str


@dataclass(frozen=True)
class Called:
    call: Call  # finished


@dataclass(frozen=True)
class Said:
    text: str  # a clause or a sentence, about to be played


@dataclass(frozen=True)
class Finished:
    turn: Turn


Event = State | Heard | Called | Said | Finished
