"""A tool's result, read out as it stands."""

import json
from datetime import date
from decimal import Decimal

from sayso.languages import ENGLISH, Language
from sayso.phrases.dates import spoken_moment, with_spoken_dates
from sayso.phrases.grammar import Wording, wording
from sayso.phrases.parameters import Parameter
from sayso.phrases.text import as_sentence, capital
from sayso.phrases.values import is_empty, moment_of, spoken_number
from sayso.values.sentence import unjoin


def plainly(result: str, most: int = 400, language: Language = ENGLISH, today: date | None = None) -> str:
    """A result as it stands, with data as "name: value" pairs. `today` decides which dates need their year."""
    words, today, whole = wording(language), today or date.today(), Parameter("", {})
    try:
        # Decimals keep numbers that are too long for an int or a float.
        data = json.loads(result, parse_int=Decimal, parse_float=Decimal, parse_constant=str)
        text = "" if is_empty(data) else _told(data, whole, words, today)
    except (ValueError, ArithmeticError, RecursionError):
        text = _told(result, whole, words, today) if result.strip() else ""
    if len(text) > most:
        text = _start(text, most) + words.tell["and_more"]
    return as_sentence(capital(text)) or words.tell["nothing"]


def _start(text: str, most: int) -> str:
    """Ends between values where it can, since part of a value is another value."""
    end = max(text.rfind(mark, 0, most + 2) for mark in (", ", "; ", ". "))
    return text[:end] if end > most // 2 else text[: most + 1].rpartition(" ")[0].rstrip(",;:") or text[:most]


def _told(value: object, field: Parameter, words: Wording, today: date) -> str:
    if is_empty(value):
        return words.tell["none"]
    if isinstance(value, dict):
        pairs = ((key, field.part(key), item) for key, item in value.items())
        return ", ".join(f"{_key(key, words, today)}: {_told(item, part, words, today)}" for key, part, item in pairs)
    if isinstance(value, list):
        between = "; " if any(isinstance(item, dict | list) for item in value) else ", "
        return between.join(_told(item, field, words, today) for item in value)
    if isinstance(value, bool):
        return words.tell["yes" if value else "no"]
    if isinstance(value, Decimal):
        return str(value) if field.is_identifier else spoken_number(value, words)
    when = moment_of(value, field)
    return spoken_moment(when, words, today) if when else with_spoken_dates(str(value), words, today)


def _key(key: str, words: Wording, today: date) -> str:
    """Keys are names, or else data such as days and prices."""
    return unjoin(key) if key[:1].isalpha() else _told(key, Parameter("", {}), words, today)
