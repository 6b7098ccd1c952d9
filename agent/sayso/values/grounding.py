"""Whether what a model wrote comes from what was said or returned."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from sayso.values.mentions import numbers
from sayso.values.offers import candidates
from sayso.values.sentence import read


def is_grounded(
    name: str, schema: dict[str, Any], value: Any, texts: Sequence[str], today: date, language: str = "en"
) -> bool:
    if isinstance(value, bool | list | dict) or value in (*schema.get("enum", ()), schema.get("default")):
        return True
    return any(str(value).lower() in t.lower() or value in candidates(name, schema, t, today, language) for t in texts)


def unfounded_figures(reply: str, sources: Sequence[str], today: date, language: str = "en") -> list[str]:
    known = {abs(each.value) for text in sources for each in numbers(read(text, language))}
    said = read(reply, language)
    return [said.quote(each.span) for each in numbers(said) if abs(each.value) not in known]
