"""Tools' schemas, in the forms that servers can use."""

import json
from collections.abc import Sequence
from typing import Any

from sayso.llm.remote.server import Json
from sayso.toolbox import Tool

MOST_CALLS = 6  # in one answer; the bound also ends a small model's loops
NO_ARGUMENTS: Json = {"type": "object", "properties": {}}
_HINTS = ("default", "minimum", "maximum", "format")


def declare(tools: Sequence[Tool]) -> list[Json]:
    """A request's `tools`."""
    return [{"type": "function", "function": t.describe() | {"parameters": _parameters(t)}} for t in tools]


def constrain(tools: Sequence[Tool]) -> Json:
    """A `response_format` that allows only a list of calls to these tools.

    No argument is required, or the grammar would force the model to make up what the user has yet to be asked for.
    """
    calls = [
        _object(name={"enum": [tool.name]}, arguments=_shape(_parameters(tool) | {"required": []})) for tool in tools
    ]
    return fields("calls", calls={"type": "array", "items": {"anyOf": calls}, "maxItems": MOST_CALLS})


def fields(title: str, /, **properties: Json) -> Json:
    """A `response_format` that allows only an object with these properties, which grammars keep in this order."""
    return {"type": "json_schema", "json_schema": {"name": title, "schema": _object(**properties)}}


def _parameters(tool: Tool) -> Json:
    properties = {name: _hinted(schema) for name, schema in tool.parameters.get("properties", {}).items()}
    return NO_ARGUMENTS | tool.parameters | {"properties": properties}


def _hinted(schema: Any) -> Json:
    """Ollama drops defaults and bounds, so the description repeats them."""
    if not isinstance(schema, dict):
        return {}
    hints = ", ".join(f"{key} {json.dumps(schema[key])}" for key in _HINTS if schema.get(key) is not None)
    return schema | {"description": f"{schema.get('description', '')} ({hints})".lstrip()} if hints else schema


def _object(**properties: Json) -> Json:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _shape(schema: Any) -> Json:
    """Only what every grammar compiler takes. Patterns and bounds are checked before a call runs anyway."""
    if not isinstance(schema, dict):
        return {}
    shape = {key: schema[key] for key in ("type", "enum", "const", "required") if key in schema}
    if schema.get("format") == "date":
        shape["format"] = "date"
    if "properties" in schema:
        shape["properties"] = {name: _shape(item) for name, item in schema["properties"].items()}
        shape["additionalProperties"] = bool(schema.get("additionalProperties"))
    if "items" in schema:
        shape["items"] = _shape(schema["items"])
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        shape["anyOf"] = [_shape(branch) for branch in branches]
    return shape
