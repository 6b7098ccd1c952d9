"""Puts the outcome of a call into words without a model."""

from datetime import date

from sayso import phrases
from sayso.languages import Language, Phrases
from sayso.speech.spoken import plain
from sayso.toolbox import Call, Tool

SHORT = 240  # characters


def as_it_is(call: Call, tool: Tool | None, say: Phrases) -> str | None:
    """The words for an outcome that needs no model: an apology, or a result that is already a short sentence."""
    if tool is None or call.failure == "arguments":
        return None
    if call.error is not None:
        return phrases.as_sentence(phrases.apology(call, say))
    if call.result is None:
        return None
    text = plain(call.result).strip()
    if not text:
        return say.done
    if call.result.lstrip().startswith(("{", "[", "<")):
        return phrases.plainly(call.result, 2 * len(call.result)) if tool.speak == "verbatim" else None
    is_sentence = len(text) <= SHORT and any(map(str.isalpha, text)) and (" " in text or text[-1] in ".!")
    return phrases.as_sentence(text) if tool.speak == "verbatim" or (tool.speak == "auto" and is_sentence) else None


def in_any_case(call: Call, tool: Tool | None, language: Language, today: date | None) -> str:
    say, result = language.say, call.result or ""
    otherwise = phrases.apology(call, say) if call.error else phrases.plainly(result, language=language, today=today)
    return as_it_is(call, tool, say) or otherwise
