"""What the agent says in its own words."""

import json
from collections.abc import Sequence
from typing import Any

from sayso.english.sentence import unjoin
from sayso.toolbox import Call

DONE = "Done."
ONE_MOMENT = "One moment."
OKAY = "Okay."
NOT_DONE = "Okay, I won't."
GO_AHEAD = "Shall I go ahead?"
CANNOT = "Sorry, I can't do that."
CANNOT_REST = "I can't do the rest."
CANNOT_KNOW = "Sorry, I have no way to look that up."
NO_ANSWER = "Sorry, I can't answer right now."
TOO_MANY = "That's all I can do in one go."
TOO_LONG = "Sorry, that was too long for me. Could you say it more briefly?"


def apology(call: Call) -> str:
    """Only a tool's own refusal is fit to be heard. Other errors may hold anything."""
    if call.failure == "refused" and call.error:
        return call.error
    if call.failure == "deadline":
        return "Sorry, that took too long, so I don't know how it went."
    return "Sorry, I can't use those details." if call.failure == "arguments" else "Sorry, that didn't work."


def action(call: Call) -> str:
    return ", ".join(filter(None, [unjoin(call.name), _plainly(call.arguments)]))


def read_back(calls: Sequence[Call]) -> str:
    return f"I'm about to {', and '.join(map(action, calls))}."


def plainly(result: str, most: int = 400) -> str:
    """A result as it stands, with data as "name: value" pairs."""
    try:
        text = _plainly(json.loads(result)) or "There is nothing."
    except (ValueError, RecursionError):
        text = result
    if len(text) > most:
        text = text[:most].rpartition(" ")[0].rstrip(",;") + ", and more"
    return as_sentence(text[:1].upper() + text[1:])


def _plainly(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{unjoin(key)}: {_plainly(item)}" for key, item in value.items() if item is not None)
    if isinstance(value, list):
        return ("; " if any(isinstance(item, dict) for item in value) else ", ").join(map(_plainly, value))
    return "yes" if value is True else "no" if value is False else str(value)


def as_sentence(text: str) -> str:
    text = text.strip()
    return text if not text or text.rstrip("\"'”’)")[-1:] in ".!?…。" else text + "."
