"""A conversation in SmolLM3's own chat and tool format. The heads are fitted to it, so a change needs a new fit."""

import datetime as dt
import json
from collections.abc import Sequence
from typing import Any

from sayso import values
from sayso.llm.defuse import defuse
from sayso.llm.protocol import LLMRequest, Turn
from sayso.toolbox import Call, Tool
from sayso.toolbox.schema import Schema, without_null

END = "<|im_end|>"
USER = "<|im_start|>user\n"
ASSISTANT = "<|im_start|>assistant\n<think>\n\n</think>\n"
OPEN_CALL = '<tool_call>\n{"name": "'
CLOSE_CALL = "}\n</tool_call>"
RESULTS = 4000  # characters of the results of the turn in progress
EARLIER_RESULTS = 1500  # and of an earlier turn's

_SYSTEM = """<|im_start|>system
## Metadata

Knowledge Cutoff Date: June 2025
Reasoning Mode: /no_think

## Custom Instructions

{}

Your replies are spoken aloud, so answer in one or two short, friendly sentences. You are happy to chat and to answer \
general questions. Facts about this business come only from the text above and from tool results. If they are not \
there, say that you don't know.

"""
_TOOLS = """### Tools

You may call one or more functions to assist with the user query.
You are provided with function signatures within <tools></tools> XML tags:

<tools>
%s</tools>

For each function call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:
<tool_call>
{"name": <function-name>, "arguments": <args-json-object>}
</tool_call>

"""


def fixed(instructions: str, tools: Sequence[Tool]) -> str:
    """The start that all conversations share. `today` completes it."""
    return _SYSTEM.format(defuse(instructions)) + listing(tools)


def listing(tools: Sequence[Tool]) -> str:
    described = [tool.describe() | {"parameters": _short(tool.parameters)} for tool in tools]
    return _TOOLS % "".join(defuse(f"{one}\n") for one in described) if tools else ""


def _short(schema: Any) -> Any:
    """An optional value is shown by its absence from `required` alone, which saves a third of the tokens."""
    if not isinstance(schema, dict):
        return schema
    short: Schema = {key: item for key, item in without_null(schema).items() if item not in (None, [])}
    if "properties" in short:
        short["properties"] = {name: _short(item) for name, item in short["properties"].items()}
    return short


def today(day: dt.date) -> str:
    return f"Today is {day:%A}, {day}.{END}\n"


def system(text: str) -> str:
    return f"<|im_start|>system\n{text}{END}\n"


def user(text: str, request: LLMRequest) -> str:
    """The model can neither count weekdays nor take dictation, so it is told what such words stand for."""
    said = text, request.today, request.language.code
    meanings = values.dictation_notes(*said) or values.date_notes(*said)
    notes = defuse("; ".join(f"{words} = {meaning}" for words, meaning in meanings))
    return f"{USER}{defuse(text)}{f' ({notes})' * bool(notes)}{END}\n"


def call(made: Call) -> str:
    return f'{OPEN_CALL}{made.name}", "arguments": {as_json(made.arguments)}{CLOSE_CALL}'


def as_json(value: object) -> str:
    return defuse(json.dumps(value, ensure_ascii=False))


def calls_and_results(calls: Sequence[Call], room: int = RESULTS) -> str:
    if not calls:
        return ""
    made = "\n".join(map(call, calls))
    results = (defuse((one.public_outcome or "")[: room // len(calls)]) or "Done." for one in calls)
    answers = "\n".join(f"<tool_response>\n{result}\n</tool_response>" for result in results)
    return f"{ASSISTANT}{made}{END}\n{USER}{answers}{END}\n"


def earlier(turn: Turn, request: LLMRequest) -> str:
    said = user(turn.transcript, request) if turn.transcript else ""
    return f"{said}{calls_and_results(turn.calls, EARLIER_RESULTS)}{ASSISTANT}{defuse(turn.reply)}{END}\n"
