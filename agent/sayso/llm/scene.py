"""What a language model is shown, and what is asked of it."""

import datetime as dt
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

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


@dataclass
class Scene:
    instructions: str
    tools: Sequence[Tool]  # empty when no more calls are allowed in this turn
    history: Sequence[Turn]
    turn: Turn  # in progress: its calls have finished, and its reply has been said already
    untold: Sequence[Call] = ()  # calls of this turn whose outcome the user has yet to hear
    memory: dict[str, Any] = field(default_factory=dict)  # the model's own notes, kept for one conversation
    language: Language = ENGLISH
    today: dt.date = field(default_factory=dt.date.today)


class Model(Protocol):
    async def warm(self, instructions: str, tools: Sequence[Tool]) -> None:
        """Do ahead of time whatever makes the first answer as quick as the rest."""

    def respond(self, scene: Scene) -> AsyncGenerator[Call | str]:
        """Yield calls to make, each as soon as it is whole, and pieces of text to say. Raises `LLMError`.

        It is asked again after every round of calls, until it makes none. It has no side effects: an answer
        may be started while the user is still talking, and dropped.
        """

    async def aclose(self) -> None: ...
