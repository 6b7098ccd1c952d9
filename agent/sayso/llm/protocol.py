"""What a language model is shown, and what is asked of it."""

import datetime as dt
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from sayso.languages import ENGLISH, Language
from sayso.toolbox import Call, Tool

MAX_CALLS = 8  # in one turn


@dataclass
class Turn:
    """One thing the user said, and what came of it. The transcript is empty when the agent spoke unasked."""

    transcript: str
    calls: list[Call] = field(default_factory=list)
    reply: str = ""
    timings: dict[str, float] = field(default_factory=dict)
    cut_off: bool = False  # the user interrupted; `reply` holds only what was played
    proposed: list[Call] = field(default_factory=list)  # read back to the user, and not run

    def describe(self) -> dict[str, Any]:
        proposed = [{"name": call.name, "arguments": call.arguments} for call in self.proposed]
        return {
            "transcript": self.transcript,
            "calls": [call.describe() for call in self.calls],
            **({"proposed": proposed} if proposed else {}),
            "reply": self.reply,
            "timings": {stage: round(seconds, 3) for stage, seconds in self.timings.items()},
        }


@dataclass(frozen=True)
class DialogueAct:
    """What a model understood, where that is neither a call nor a reply of its own. Code acts on it and words it.

    yes, no, unsure: the answer to a read-back. `no` also gives up the task that the agent is asking about.
    repeat: the user did not catch what was said.
    cannot: they want something that no tool does. unknown: they ask for a fact that nothing gives.
    status: they ask whether `call` has been made.
    blocked: the tool refused `call` only until another step is done.
    """

    kind: Literal["yes", "no", "unsure", "repeat", "cannot", "unknown", "status", "blocked"]
    call: Call | None = None


Output = Call | DialogueAct | str


@dataclass
class LLMRequest:
    instructions: str
    tools: Sequence[Tool]
    history: Sequence[Turn]
    turn: Turn  # in progress: its calls have finished, and its reply has been said already
    untold: Sequence[Call] = ()  # calls of this turn whose outcome the user has yet to hear
    may_call: bool = True
    tasks: Sequence[Call] = ()  # unfinished calls with the values gathered so far, the one being asked about last
    pending: Sequence[Call] = ()  # read back, so that these words may be a yes or a no
    memory: dict[str, Any] = field(default_factory=dict)  # the model's own, kept for one conversation
    language: Language = ENGLISH
    today: dt.date = field(default_factory=dt.date.today)

    def sources(self) -> list[str]:
        """What the user has said and the tools have returned, newest first. Values and facts may come from these."""
        texts = [
            text
            for turn in (*self.history, self.turn)
            for text in (turn.transcript, *(call.public_outcome for call in turn.calls if call.failure != "arguments"))
        ]
        return [text for text in reversed(texts) if text]


class Model(Protocol):
    async def warm(self, instructions: str, tools: Sequence[Tool]) -> None:
        """Do ahead of time whatever makes the first answer as quick as the rest."""

    def only_reads(self, tool: Tool) -> bool:
        """Whether a tool is sure to change nothing. Does not block once `warm` has seen the tool."""

    def respond(self, request: LLMRequest) -> AsyncGenerator[Output]:
        """Yield calls to make, each as soon as it is chosen, acts, and pieces of text to say. Raises `LLMError`.

        A call may lack required values, which are then asked for. The model is asked again after every round of calls,
        until it makes none. This has no side effects: an answer may be started while the user is talking, and dropped.
        """

    async def read_ahead(self, request: LLMRequest) -> None:
        """Use the time before the next turn to read the history. May be cancelled at any point."""

    async def aclose(self) -> None: ...
