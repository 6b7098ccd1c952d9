"""Joins a line, the speech models, a language model and the tools."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sayso.conversation.spoken import Conversation

__all__ = ["Conversation"]


def __getattr__(name: str) -> object:
    """A typed dialogue has no need of livekit-agents, which takes over a second to import."""
    if name != "Conversation":
        raise AttributeError(name)
    from sayso.conversation.spoken import Conversation

    return Conversation
