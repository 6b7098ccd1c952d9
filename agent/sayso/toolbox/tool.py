"""The one type behind Python, WASM and MCP tools, and the record of a call to one."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from sayso.toolbox.context import Context

Speak = Literal["auto", "worded", "verbatim"]


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: dict[str, Any]  # a JSON Schema object with every reference inlined
    run: Callable[[dict[str, Any], Context], Awaitable[object]] = field(repr=False)
    confirm: bool = False
    deadline: float = 15.0
    speak: Speak = "auto"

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

    def describe(self) -> dict[str, Any]:
        outcome = {"result": self.result} if self.error is None else {"error": self.error}
        return {"name": self.name, "arguments": self.arguments, **outcome}
