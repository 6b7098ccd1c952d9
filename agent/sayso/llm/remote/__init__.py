"""A language model behind any OpenAI-compatible server."""

from sayso.llm.remote.model import RemoteModel

__all__ = ["RemoteModel"]
