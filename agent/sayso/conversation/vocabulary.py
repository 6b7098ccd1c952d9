"""The words that Whisper is told to expect."""

from collections.abc import Iterator, Sequence
from typing import Any

from sayso.toolbox import Tool
from sayso.values import unjoin

MAX_WORDS = 60


def vocabulary(tools: Sequence[Tool]) -> str:
    """Enough of the tools' choices, then of their names, to show each distinct word in its phrase."""
    choices = [choice.replace("_", " ") for tool in tools for choice in _choices(tool.parameters)]
    seen: set[str] = set()
    kept = []
    for phrase in (*choices, *(unjoin(tool.name) for tool in tools)):
        if not seen.issuperset(phrase.split()) and len(seen) < MAX_WORDS:
            seen.update(phrase.split())
            kept.append(phrase)
    text = ", ".join(kept) + "." * bool(kept)
    return text[:1].upper() + text[1:]  # Whisper copies the style, and capitals mark names


def _choices(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict) and isinstance(schema.get("enum"), list):
        yield from (choice for choice in schema["enum"] if isinstance(choice, str))
    elif isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from _choices(part)
