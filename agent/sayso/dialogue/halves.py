"""Joins the two halves of a spoken request whose pause was taken for its end."""

from collections.abc import Callable

from sayso.llm import Turn
from sayso.toolbox import Call

FEW = 3  # words; a user who heard more before going on was answering them


def joined(first: Turn, text: str, only_read: Callable[[Call], bool]) -> str | None:
    """The whole request, or None if `text` is a turn of its own. What has changed something cannot be planned again."""
    if not (first.cut_off and first.transcript) or len(first.reply.split()) > FEW or first.reply.endswith("?"):
        return None
    if not all(call.result is not None and only_read(call) for call in first.calls):
        return None
    return f"{first.transcript.rstrip('.?!,…')} {text}"
