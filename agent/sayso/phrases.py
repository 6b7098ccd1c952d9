"""Calls, failures and results in plain words."""

import json
from collections.abc import Sequence
from typing import Any

from sayso.english.sentence import unjoin
from sayso.languages import Phrases
from sayso.toolbox import Call, Toolbox
from sayso.toolbox.tool import SLOT


def apology(call: Call, say: Phrases) -> str:
    """Only a tool's own refusal is fit to be heard. Other errors may hold anything."""
    if call.failure == "refused" and call.error:
        return call.error
    return {"deadline": say.too_slow, "arguments": say.bad_details}.get(call.failure or "", say.failed)


def action(call: Call) -> str:
    return ", ".join(filter(None, [unjoin(call.name), _plainly(call.arguments)]))


def read_back(calls: Sequence[Call], toolbox: Toolbox, say: Phrases) -> str:
    def words(call: Call) -> str:
        tool = toolbox.get(call.name)
        if not (tool and tool.read_back) or any(
            call.arguments.get(name) is None for name in SLOT.findall(tool.read_back)
        ):
            return action(call)
        return SLOT.sub(lambda slot: _plainly(call.arguments[slot[1]]), tool.read_back)

    return say.about_to.format(say.and_also.join(map(words, calls)))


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


def series(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"
