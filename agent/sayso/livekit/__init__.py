"""A started agent's models and tools, as parts for your own livekit-agents `AgentSession`."""

from sayso.agent import Agent
from sayso.livekit.chat import LLM
from sayso.livekit.function_tools import tools
from sayso.speech.adapters import PiperTTS, WhisperSTT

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
