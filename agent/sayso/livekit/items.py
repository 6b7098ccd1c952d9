"""Reads the items of a session's chat."""

import json
from collections.abc import Sequence
from typing import Any

from livekit.agents import llm

from sayso.languages import Phrases
from sayso.livekit.function_tools import tickets
from sayso.toolbox import Call

MARK = "sayso"  # the key in a message's `extra` under which the session keeps our id for it
NOT_FOR_CALLERS = ("Bad arguments for", "Error parsing arguments", "Unknown function", "An internal error")
# How LiveKit flags a call whose output only says that the tool is still at work.
STAND_IN, IN_BACKGROUND = "__lk_running_placeholder__", "__livekit_agents_tool_non_blocking"


def mark_of(item: llm.ChatItem) -> str:
    """For what we wrote, this is the exchange's id, a dash and a number."""
    if isinstance(item, llm.ChatMessage):
        return str(item.extra.get(MARK, ""))
    return item.call_id if isinstance(item, llm.FunctionCall | llm.FunctionCallOutput) else ""


def author_of(item: llm.ChatItem) -> str:
    return mark_of(item).partition("-")[0]


def messages(items: Sequence[llm.ChatItem], *roles: str) -> list[llm.ChatMessage]:
    return [item for item in items if isinstance(item, llm.ChatMessage) and item.role in roles]


def unanswered(items: Sequence[llm.ChatItem]) -> llm.ChatMessage | None:
    """The user's last message, if neither words nor a call have followed it."""
    for item in reversed(items):
        if isinstance(item, llm.FunctionCall) or messages([item], "assistant"):
            return None
        if isinstance(item, llm.ChatMessage) and item.role == "user":
            return item
    return None


def finished_calls(items: Sequence[llm.ChatItem], say: Phrases) -> dict[str, Call]:
    """Each call with its outcome, by the id of the output item."""
    asked = {item.call_id: item for item in items if isinstance(item, llm.FunctionCall)}
    return {
        item.id: _finished(asked[item.call_id], item, say)
        for item in items
        if isinstance(item, llm.FunctionCallOutput) and item.call_id in asked
    }


def _finished(asked: llm.FunctionCall, output: llm.FunctionCallOutput, say: Phrases) -> Call:
    call, ticket = Call(asked.name, _arguments(asked.arguments)), tickets.get(asked.call_id.removesuffix("_final"))
    if output.is_error and ticket and ticket.outcome and ticket.outcome.error:
        call.error, call.failure = ticket.outcome.error, ticket.outcome.failure
    elif output.is_error:
        # LiveKit hides a crash's message. What is left is a tool's own words, or a complaint about arguments.
        call.error, call.failure = output.output, "crashed" if output.output.startswith(NOT_FOR_CALLERS) else "refused"
    elif asked.extra.keys() & {STAND_IN, IN_BACKGROUND} and not asked.call_id.endswith("_final"):
        call.result = say.one_moment  # LiveKit's text is an order to a model, and not fit to be said
    else:
        call.result = output.output
    return call


def _arguments(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):  # from another model earlier in the session
        return {}
