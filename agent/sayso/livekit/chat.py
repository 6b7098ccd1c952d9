"""Our language model behind livekit-agents' interface."""

import json
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import aclosing
from typing import Any, NoReturn

from livekit.agents import APIConnectOptions, APIError, llm
from livekit.agents.llm.utils import build_legacy_openai_schema
from livekit.agents.types import DEFAULT_API_CONNECT_OPTIONS, NOT_GIVEN, NotGivenOr
from livekit.agents.utils import shortuuid

from sayso.agent import Agent
from sayso.conversation.dialogue import KEPT_TURNS
from sayso.conversation.outcomes import as_it_is
from sayso.english.sentence import BREATH
from sayso.errors import LLMError
from sayso.languages import find_language
from sayso.llm import LLMRequest, Turn
from sayso.toolbox import Call, Tool
from sayso.toolbox.schema import foreign_schema

KEPT_NOTES = 64
NOT_FOR_CALLERS = ("Bad arguments for", "Error parsing arguments", "Unknown function", "An internal error")


class LLM(llm.LLM[None]):
    """Chooses among whatever tools the session offers, Sayso's or your own."""

    def __init__(self, agent: Agent) -> None:
        super().__init__()
        self._agent, self._model = agent, agent.model
        self._offered: Sequence[Tool] = agent.tools
        # The model's notes after answering each chat item. An answer that was dropped leaves no trace in later ones.
        self._notes: OrderedDict[str, dict[str, Any]] = OrderedDict()

    def chat(
        self,
        *,
        chat_ctx: llm.ChatContext,
        tools: list[llm.Tool] | None = None,
        conn_options: APIConnectOptions = DEFAULT_API_CONNECT_OPTIONS,
        parallel_tool_calls: NotGivenOr[bool] = NOT_GIVEN,
        tool_choice: NotGivenOr[llm.ToolChoice] = NOT_GIVEN,
        extra_kwargs: NotGivenOr[dict[str, Any]] = NOT_GIVEN,
    ) -> llm.LLMStream:
        offered = [] if tool_choice == "none" else tools or []
        return _Answer(self, chat_ctx=chat_ctx, tools=offered, conn_options=conn_options)

    def _tools(self, offered: list[llm.Tool]) -> Sequence[Tool]:
        """The same list while the offer is the same, since the model keeps its preparation by it."""
        described = [_describe(tool) for tool in offered if isinstance(tool, llm.FunctionTool | llm.RawFunctionTool)]
        tools = [self._agent.toolbox.get(tool.name) or tool for tool in described]
        if not tools:
            return ()
        if {tool.name: tool for tool in tools} != {tool.name: tool for tool in self._offered}:
            self._offered = tools
        return self._offered


class _Answer(llm.LLMStream):
    _llm: LLM

    async def _run(self) -> None:
        owner, items = self._llm, self._chat_ctx.items
        instructions, turns, fresh = _read(items)
        tools, turn = owner._tools(self._tools), turns[-1]
        notes = next((owner._notes[item.id] for item in reversed(items[:-1]) if item.id in owner._notes), {})
        scene = LLMRequest(
            instructions or owner._agent.briefing, tools, turns[-KEPT_TURNS:-1], turn, memory=dict(notes)
        )
        scene.language = find_language(owner._agent.language)
        offered = {tool.name: tool for tool in owner._offered}
        for call in fresh:
            if sentence := as_it_is(call, offered.get(call.name), scene.language.say):
                self._send(content=sentence + " ")
                turn.reply += sentence + " "
            else:
                scene.untold = [*scene.untold, call]
        try:
            async with aclosing(owner._model.respond(scene)) as answer:
                async for item in answer:
                    if isinstance(item, str):
                        self._send(content=item.replace(BREATH, ""))
                    elif item.doubtful:  # the session has no way to ask first
                        self._send(content=scene.language.say.cannot)
                    else:
                        arguments = json.dumps(item.arguments)
                        request = llm.FunctionToolCall(name=item.name, arguments=arguments, call_id=shortuuid("call_"))
                        self._send(tool_calls=[request])
        except LLMError as error:
            raise APIError(str(error), retryable=False) from error
        if items:
            owner._notes[items[-1].id] = scene.memory
            if len(owner._notes) > KEPT_NOTES:
                owner._notes.popitem(last=False)

    def _send(self, **delta: Any) -> None:
        self._event_ch.send_nowait(llm.ChatChunk(id="sayso", delta=llm.ChoiceDelta(role="assistant", **delta)))


def _read(items: Sequence[llm.ChatItem]) -> tuple[str, list[Turn], list[Call]]:
    """The instructions, the turns with the open one last, and the calls that have only just finished."""
    instructions: list[str] = []
    turns = [Turn("")]
    calls: dict[str, Call] = {}
    fresh: list[Call] = []
    for item in items:
        if isinstance(item, llm.FunctionCall):
            calls[item.call_id], fresh = Call(item.name, _arguments(item.arguments)), []
        elif isinstance(item, llm.FunctionCallOutput) and (call := calls.get(item.call_id)):
            if item.is_error:
                # LiveKit hides a crash's message. What is left is a tool's own words, or a complaint about arguments.
                call.error = item.output
                call.failure = "crashed" if item.output.startswith(NOT_FOR_CALLERS) else "refused"
            else:
                call.result = item.output
            turns[-1].calls.append(call)
            fresh.append(call)
        elif isinstance(item, llm.ChatMessage) and item.role in ("system", "developer"):
            instructions.append(item.text_content or "")
        elif isinstance(item, llm.ChatMessage):
            fresh = []
            if item.role == "user":
                turns.append(Turn(item.text_content or ""))
            else:
                turns[-1].reply = f"{turns[-1].reply} {item.text_content or ''}".strip()
                turns[-1].cut_off = item.interrupted
    if turns[-1].reply and not fresh:  # asked to speak up, and not to answer the last words again
        turns.append(Turn(""))
    return "\n".join(instructions), [turn for turn in turns if turn != Turn("") or turn is turns[-1]], fresh


def _arguments(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError):  # from another model earlier in the session
        return {}


def _describe(tool: llm.FunctionTool[..., Any] | llm.RawFunctionTool[..., Any]) -> Tool:
    if isinstance(tool, llm.RawFunctionTool):
        schema = tool.info.raw_schema
    else:
        schema = build_legacy_openai_schema(tool, internally_tagged=True)
    return Tool(schema["name"], schema.get("description") or "", foreign_schema(schema["parameters"]), _run_by_session)


def _run_by_session(*_: object) -> NoReturn:
    raise AssertionError("The session runs its own tools.")
