"""A started agent's models and tools, as parts for your own livekit-agents `AgentSession`."""

from dataclasses import replace
from typing import Any

from livekit.agents import llm

from sayso.agent import Agent
from sayso.errors import SaysoError
from sayso.languages import find_language
from sayso.livekit.chat import LLM
from sayso.phrases import apology
from sayso.speech.adapters import PiperTTS, WhisperSTT
from sayso.toolbox import Call, Context, Tool

__all__ = ["LLM", "STT", "TTS", "tools"]


class STT(WhisperSTT):
    """Whisper. It does not stream, so the session needs a VAD."""

    def __init__(self, agent: Agent) -> None:
        _ = agent.speaker  # says so now, and not at the first word, if the agent has not started
        super().__init__(agent.transcribe_recording, agent.language)


class TTS(PiperTTS):
    """Piper, with numbers, dates and units read as a person would."""

    def __init__(self, agent: Agent) -> None:
        super().__init__(agent.speaker)


def tools(agent: Agent, context: Context | None = None) -> list[llm.Tool | llm.Toolset]:
    """Python, WASM and MCP tools, with their checks and deadlines. Call this once for each session."""
    if risky := [tool.name for tool in agent.tools if tool.confirm]:
        raise SaysoError(f"{', '.join(risky)} must be confirmed aloud, which only Sayso's own conversation enforces.")
    shared, say = replace(context or Context(), remote=True), find_language(agent.language).say

    def export(tool: Tool) -> llm.Tool:
        async def run(raw_arguments: dict[str, Any]) -> str:
            call = await agent.toolbox.run(Call(tool.name, raw_arguments), shared)
            if call.error is not None:
                # Wrong arguments are for the model to put right. A crash's message may hold anything.
                raise llm.ToolError(call.error if call.failure == "arguments" else apology(call, say))
            return call.result or ""

        return llm.function_tool(run, raw_schema=tool.describe())

    return [export(tool) for tool in agent.tools]
