"""Spots repeated calls, and calls that need the user's yes. It looks at where values come from, never at wording."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from sayso.llm.protocol import LLMRequest
from sayso.toolbox import Call, Tool
from sayso.values import is_grounded

LONG_RESULT = 60  # characters; more than a tool needs to report what it did, so it may be quoting someone


def only_reads(tool: Tool) -> bool:
    return tool.effect == "read"


def is_repeat(call: Call, made: Sequence[Call]) -> bool:
    """Given a result, small models ask for the same call again. Only one that arrived broken may be made anew."""
    return any(
        (earlier.name, _loosely(earlier.arguments)) == (call.name, _loosely(call.arguments))
        for earlier in made
        if earlier.arguments or earlier.failure != "arguments"
    )


def is_doubtful(call: Call, request: LLMRequest) -> bool:
    """Whether a call that may change things rests on a made-up value, or could come from prompt injection."""
    tool = next((tool for tool in request.tools if tool.name == call.name), None)
    if tool is None or call.failure or only_reads(tool):
        return False
    # The words were no plain yes to the read-back, so choosing that tool again must not get round it.
    if any(waiting.name == call.name for waiting in request.pending):
        return True
    if _outcomes(request.turn.calls) or _has_invented_value(call, tool, request):
        return True
    earlier = _outcomes([one for turn in request.history for one in turn.calls])
    return any(map(_is_free_text, earlier)) and not _has_value_just_said(call, tool, request)


def _has_invented_value(call: Call, tool: Tool, request: LLMRequest) -> bool:
    texts = [*request.sources(), request.instructions]
    return not all(
        is_grounded(name, _schema(tool, name), value, texts, request.today, request.language.code)
        for name, value in call.arguments.items()
        if value is not None
    )


def _has_value_just_said(call: Call, tool: Tool, request: LLMRequest) -> bool:
    """A choice, a default or a flag is grounded whatever was said, so here it has to be found in the words."""
    for name, value in call.arguments.items():
        schema = {key: item for key, item in _schema(tool, name).items() if key not in ("enum", "default")}
        for leaf in _leaves(value):
            if leaf is None or isinstance(leaf, bool) or not str(leaf).strip():
                continue
            if is_grounded(name, schema, leaf, [request.turn.transcript], request.today, request.language.code):
                return True
    return False


def _schema(tool: Tool, name: str) -> dict[str, Any]:
    schema = tool.parameters.get("properties", {}).get(name)
    return schema if isinstance(schema, dict) else {}


def _outcomes(calls: Sequence[Call]) -> list[str]:
    return [call.public_outcome or "" for call in calls if call.failure != "arguments"]


def _is_free_text(outcome: str) -> bool:
    if len(outcome) > LONG_RESULT:
        return True
    try:
        return any(isinstance(leaf, str) for leaf in _leaves(json.loads(outcome)))
    except ValueError:
        return False


def _leaves(value: object) -> Iterator[object]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    else:
        yield value


def _loosely(value: object) -> object:
    """The runner mends slips in arguments, so a repeat may say "3" where the record has 3."""
    if isinstance(value, dict):
        return {key: _loosely(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_loosely(item) for item in value]
    return str(value).strip().casefold().removesuffix(".0")
