"""The one type behind Python, WASM and MCP tools, and the record of a call to one."""

import math
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from sayso.errors import SaysoError
from sayso.toolbox.context import Context

Speak = Literal["auto", "worded", "verbatim"]
Effect = Literal["read", "write"]
NOT_TEXT = "The result is not text, so it cannot be read out."
SLOT = re.compile(r"\{(\w*)\}")


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]  # a JSON Schema object with every reference inlined
    run: Callable[[dict[str, Any], Context], Awaitable[object]] = field(repr=False)
    confirm: bool = False
    deadline: float = 15.0
    speak: Speak = "auto"
    read_back: str = ""  # what the agent says it is about to do, with parameters in braces
    # For rules that a schema cannot state. Raises ValueError, and has no side effects.
    check: Callable[[dict[str, Any]], object] | None = field(default=None, repr=False)
    effect: Effect | None = None  # left out, the tool changes things unless the model is sure that it only reads
    ask: Mapping[str, str] = field(default_factory=dict)  # the question for a missing value, by parameter

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w.-]{1,64}", self.name):
            raise SaysoError(f"{self.name!r} cannot name a tool. Use up to 64 letters, digits, '_', '-' or '.'.")
        if not isinstance(self.confirm, bool):
            raise SaysoError(f"Tool {self.name}: confirm must be True or False, not {self.confirm!r}.")
        if not isinstance(self.deadline, int | float) or not 0 < self.deadline < math.inf:
            raise SaysoError(f"Tool {self.name}: deadline must be a positive number of seconds, not {self.deadline!r}.")
        if self.speak not in get_args(Speak):
            raise SaysoError(f"Tool {self.name}: speak must be one of {get_args(Speak)}, not {self.speak!r}.")
        if self.effect not in (None, *get_args(Effect)):
            raise SaysoError(f'Tool {self.name}: effect must be "read" or "write", not {self.effect!r}.')
        self._check_questions()
        if self.read_back and set(SLOT.findall(self.read_back)) != set(self.parameters.get("properties", ())):
            names = ", ".join(f"{{{name}}}" for name in self.parameters.get("properties", ())) or "none"
            raise SaysoError(f"Tool {self.name}: read_back must name each parameter and nothing else: {names}.")

    def _check_questions(self) -> None:
        if not isinstance(self.ask, Mapping):
            raise SaysoError(f'Tool {self.name}: ask must look like {{"parameter": "Question?"}}, not {self.ask!r}.')
        known = self.parameters.get("properties", ())
        for name, question in self.ask.items():
            if name not in known:
                names = ", ".join(known) or "none"
                raise SaysoError(f"Tool {self.name}: ask names {name!r}, but its parameters are: {names}.")
            if not isinstance(question, str) or not question.strip():
                raise SaysoError(f"Tool {self.name}: ask needs a question in words for {name!r}, not {question!r}.")

    def describe(self) -> dict[str, Any]:
        return {"name": self.name, "description": self.description, "parameters": self.parameters}


@dataclass
class Call:
    """A call that a model asked for. Once it has run it has a result or an error."""

    name: str
    arguments: dict[str, Any]
    result: str | None = None
    error: str | None = None
    # "arguments": it never ran, so a corrected retry is safe. "refused": the error is fit to be spoken.
    failure: Literal["arguments", "refused", "crashed", "deadline"] | None = None
    doubtful: bool = field(default=False, compare=False)  # the user may not have asked for it, so it needs their yes

    @property
    def public_outcome(self) -> str | None:
        """The result or error as a model or a visitor may see it, and None until there is one.

        After a crash `error` quotes the exception, which may hold a secret. That is for the log and the terminal.
        """
        if self.failure == "crashed":
            return f"{self.name} failed."
        return self.result if self.error is None else self.error

    def describe(self) -> dict[str, Any]:
        outcome = {"result" if self.error is None else "error": self.public_outcome}
        return {"name": self.name, "arguments": self.arguments, **outcome}


def describe_name(name: str) -> str:
    """A description for a tool that came without one: `count_vowels` and `countVowels` give "Count vowels."."""
    return re.sub(r"[_.-]+|(?<=[a-z])(?=[A-Z])", " ", name).strip().capitalize() + "."
