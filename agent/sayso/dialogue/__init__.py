"""The turns of a conversation as text, for any model and any transport."""

from sayso.dialogue.dialogue import Dialogue

__all__ = ["Dialogue"]
