"""The words that Whisper is told to expect."""

from collections.abc import Iterator, Sequence
from typing import Any

from sayso.english.sentence import unjoin
from sayso.toolbox import Tool

MAX_WORDS = 60


def vocabulary(tools: Sequence[Tool]) -> str:
    """The distinct words of the tools' choices, then of their names."""
    choices = [choice for tool in tools for choice in _choices(tool.parameters)]
    phrases = [*(choice.replace("_", " ") for choice in choices), *(unjoin(tool.name) for tool in tools)]
    words = dict.fromkeys(word for phrase in phrases for word in phrase.split())
    return ", ".join(list(words)[:MAX_WORDS]) + "." * bool(words)


def _choices(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict) and isinstance(schema.get("enum"), list):
        yield from (choice for choice in schema["enum"] if isinstance(choice, str))
    elif isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from _choices(part)
