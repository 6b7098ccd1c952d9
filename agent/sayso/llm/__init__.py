"""Chooses calls and words replies."""

from sayso.llm.scene import Model, Scene, Turn

__all__ = ["Model", "Scene", "Turn"]
