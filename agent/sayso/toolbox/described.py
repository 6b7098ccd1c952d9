"""Tool lists and results in MCP's format, which MCP servers and self-describing plugins share."""

import functools
import json
import logging
import re
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from sayso.errors import SaysoError, ToolError
from sayso.toolbox.context import Context
from sayso.toolbox.schema import foreign_schema
from sayso.toolbox.tool import NOT_TEXT, Effect, Tool, describe_name

logger = logging.getLogger(__name__)


class _Listed(BaseModel):
    name: str
    description: str | None = None
    input_schema: dict[str, Any] = Field(default={}, alias="inputSchema")
    annotations: dict[str, Any] | None = None


class _Resource(BaseModel):
    text: str | None = None


class _Content(_Resource):
    resource: _Resource | None = None


class _Result(BaseModel):
    content: list[_Content]
    structured: Any = Field(default=None, alias="structuredContent")
    is_error: bool | None = Field(default=None, alias="isError")


def described_tools(
    source: str, listing: list[Any], call: Callable[[str, dict[str, Any]], Awaitable[Any]]
) -> list[Tool]:
    """The user cannot mend someone else's tool, so one that is unusable is left out and the rest still load."""

    async def run(name: str, arguments: dict[str, Any], _: Context) -> str:
        return _text(await call(name, arguments))

    tools = []
    for position, entry in enumerate(listing, 1):
        try:
            listed = _Listed.model_validate(entry)
            description = " ".join((listed.description or describe_name(listed.name)).split())
            schema = foreign_schema(listed.input_schema)
            effect, confirm = _read_hints(listed.annotations or {})
            runs = functools.partial(run, listed.name)
            tools.append(Tool(listed.name, description, schema, runs, confirm, effect=effect))
        except (ValueError, SaysoError) as error:
            name = entry.get("name", position) if isinstance(entry, dict) else position
            logger.warning("%s: leaving out tool %s: %s", source, name, explain(error))
    if not tools:
        raise SaysoError(f"{source} lists no usable tools.")
    return tools


def _read_hints(hints: dict[str, Any]) -> tuple[Effect | None, bool]:
    """The effect, and whether to confirm. In MCP a tool is destructive unless it is read-only or says otherwise."""
    if hints.get("readOnlyHint") is True:
        return "read", False
    return "write" if hints.get("readOnlyHint") is False else None, hints.get("destructiveHint") is not False


def _text(reply: Any) -> str:
    try:
        result = _Result.model_validate(reply)
    except ValidationError as error:
        raise SaysoError(f"its reply is not a tool result ({explain(error)})") from None
    text = "\n".join(filter(None, ((part.resource or part).text for part in result.content)))
    if result.is_error:
        raise failure(re.sub(r"^Error executing tool \S+: ", "", text))  # the prefix is the MCP SDK's
    if not text and result.structured is not None:
        return json.dumps(result.structured, ensure_ascii=False)
    if not text and result.content:
        return NOT_TEXT
    return text


def failure(message: str) -> Exception:
    """Plugins and servers have one channel for refusals and for bugs. Only a plain sentence is fit to be heard."""
    message = message.strip()
    if message[:1].isupper() and re.fullmatch(r"[^\n{}\[\]<>`_\\]{1,200}[.!?]", message):
        return ToolError(message)
    return SaysoError(message or "it gave no reason")


def explain(error: Exception) -> str:
    """pydantic's first complaint, on one line."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    problem = "unknown key" if first["type"] == "extra_forbidden" else first["msg"].removeprefix("Value error, ")
    return f"{'.'.join(map(str, first['loc']))}: {problem}".removeprefix(": ")
