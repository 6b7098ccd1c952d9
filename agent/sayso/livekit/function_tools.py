"""Our tools as a session's function tools, and a session's function tools as ours."""

import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn
from weakref import WeakKeyDictionary, WeakValueDictionary

from livekit.agents import RunContext, llm
from livekit.agents.llm.utils import build_legacy_openai_schema

from sayso.agent import Agent
from sayso.languages import find_language
from sayso.phrases import apology
from sayso.toolbox import Call, Context, Tool, Toolbox
from sayso.toolbox.schema import foreign_schema

logger = logging.getLogger(__name__)


@dataclass
class Ticket:
    """A call that our LLM has asked a session to make. It asks for a `confirm` tool only after a yes."""

    call: Call
    spend_yes: Callable[[], bool]  # false if that yes has been used
    used: bool = False
    outcome: Call | None = None  # of a tool of ours; the session's chat does not tell a crash from a refusal


tickets: WeakValueDictionary[str, Ticket] = WeakValueDictionary()  # by call id, which no model can guess
_exported: WeakKeyDictionary[llm.Tool, Tool] = WeakKeyDictionary()
_spending = threading.Lock()


def tools(agent: Agent, context: Context | None = None) -> list[llm.Tool | llm.Toolset]:
    """Python, WASM and MCP tools, with their checks and deadlines. Call this once for each session."""
    shared, say = replace(context or Context(), remote=True), find_language(agent.language).say
    shared.timezone = shared.timezone or agent.zone

    def export(tool: Tool) -> llm.Tool:
        # LiveKit finds the context by its exact type, and leaves it out when there is no session.
        async def run(raw_arguments: dict[str, Any], session: RunContext[Any] = None) -> str:  # type: ignore[assignment]
            call = Call(tool.name, raw_arguments)
            ticket = tickets.get(session.function_call.call_id) if session else None
            if tool.confirm and not _is_agreed(call, ticket):
                cause = (
                    f"{tool.name} was not run: it needs a spoken yes, taken by sayso.livekit.LLM and good for one call."
                )
                logger.error("%s", cause)
                call.error, call.failure = cause, "crashed"
            else:
                await agent.toolbox.run(call, shared)
                # Wrong arguments are for the model to put right. A crash's message may hold anything.
                cause = call.error if call.error and call.failure == "arguments" else ""
            if ticket:
                ticket.outcome = call
            if call.error is not None:
                raise llm.ToolError(cause or apology(call, say))
            return call.result or ""

        exported = llm.function_tool(run, raw_schema=tool.describe())
        _exported[exported] = tool
        return exported

    return [export(tool) for tool in agent.tools]


def toolbox_of(offered: Sequence[llm.Tool]) -> Toolbox:
    """For choosing and checking calls. The session runs them."""
    functions = [tool for tool in offered if isinstance(tool, llm.FunctionTool | llm.RawFunctionTool)]
    return Toolbox([_exported.get(tool) or _describe(tool) for tool in functions])


def is_ours(tool: Tool | None) -> bool:
    return tool is not None and tool.run is not _run_by_session


def _is_agreed(call: Call, ticket: Ticket | None) -> bool:
    with _spending:
        if ticket is None or ticket.used or (ticket.call.name, ticket.call.arguments) != (call.name, call.arguments):
            return False
        ticket.used = True
        return ticket.spend_yes()


def _describe(tool: llm.FunctionTool[..., Any] | llm.RawFunctionTool[..., Any]) -> Tool:
    if isinstance(tool, llm.RawFunctionTool):
        schema = tool.info.raw_schema
    else:
        schema = build_legacy_openai_schema(tool, internally_tagged=True)
    return Tool(schema["name"], schema.get("description") or "", foreign_schema(schema["parameters"]), _run_by_session)


def _run_by_session(*_: object) -> NoReturn:
    raise AssertionError("The session runs its own tools.")
