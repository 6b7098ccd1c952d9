"""The optional TOML file beside a plugin, which describes its tools."""

import json
import tomllib
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, field_validator, model_validator

from sayso.errors import SaysoError
from sayso.files import read_text
from sayso.toolbox.arguments import checked
from sayso.toolbox.described import explain
from sayso.toolbox.schema import Schema, foreign_schema, object_schema
from sayso.toolbox.tool import Effect, Speak


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Entry(_Table):
    """One tool. With nothing set, it is how an export is offered when there is no manifest."""

    description: str | None = None
    export: str | None = None
    input: Literal["text", "json"] | None = None
    parameters: dict[str, Schema] = {"text": {"type": "string"}}
    confirm: bool = False
    deadline: PositiveFloat | None = None
    speak: Speak = "auto"
    effect: Effect | None = None
    ask: dict[str, str] = {}

    @field_validator("parameters", mode="before")
    @classmethod
    def _expand(cls, parameters: Any) -> Any:
        """`name = "string"` is short for `name = { type = "string" }`, and a TOML date becomes text."""
        if not isinstance(parameters, dict):
            return parameters
        full = {name: {"type": spec} if isinstance(spec, str) else spec for name, spec in parameters.items()}
        return json.loads(json.dumps(full, default=str))

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.input == "text" and len(self.parameters) > 1:
            raise ValueError('input = "text" carries one parameter. Use input = "json"')
        checked(self._defaults(), self.json_schema() | {"required": []})
        return self

    def _defaults(self) -> dict[str, Any]:
        return {name: spec["default"] for name, spec in self.parameters.items() if "default" in spec}

    def json_schema(self) -> Schema:
        properties = {
            name: {k: v for k, v in spec.items() if k != "optional"} for name, spec in self.parameters.items()
        }
        required = [name for name, spec in self.parameters.items() if not ("default" in spec or spec.get("optional"))]
        return foreign_schema(object_schema(properties, required))

    def encode(self, arguments: dict[str, Any]) -> str:
        """What the export is given as its input."""
        arguments = self._defaults() | arguments
        if self.input == "json" or len(self.parameters) > 1:
            return as_text(arguments)
        return as_text(next(iter(arguments.values()), ""))


class Limits(_Table):
    memory_mb: PositiveInt | None = None
    deadline: PositiveFloat | None = None


class Asks(_Table):
    hosts: list[str] = []
    paths: list[str] = []


class Manifest(_Table):
    sha256: str | None = Field(default=None, pattern=r"^[0-9a-fA-F]{64}$")
    config: dict[str, Any] = {}
    limits: Limits = Limits()
    asks: Asks = Asks()
    tools: dict[str, Entry] = {}


def read_manifest(path: Path) -> Manifest:
    try:
        return Manifest.model_validate(tomllib.loads(read_text(path, 1))) if path.exists() else Manifest()
    except (ValueError, RecursionError) as error:
        raise SaysoError(f"{path}: {explain(error)}.") from None


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
