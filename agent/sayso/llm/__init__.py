"""Chooses calls and words replies."""

from sayso.llm.protocol import DialogueAct, LLMRequest, Model, Output, Turn

__all__ = ["DialogueAct", "LLMRequest", "Model", "Output", "Turn"]
