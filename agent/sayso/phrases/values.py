"""One value as it is said."""

import re
from datetime import date, time
from decimal import Context, Decimal

from babel.numbers import format_decimal

from sayso.languages import Language
from sayso.phrases import grammar
from sayso.phrases.dates import moment, spoken_moment, with_spoken_dates
from sayso.phrases.grammar import Wording, wording
from sayso.phrases.parameters import Parameter
from sayso.phrases.spelling import spelled, spelled_address
from sayso.phrases.text import series
from sayso.toolbox.schema import Schema

_LONG = 5  # digits, from which a number that names something is read digit by digit
_MOST_DIGITS = 15  # voices have no words for larger numbers


def spoken_value(value: object, schema: Schema, language: Language, today: date) -> str:
    """The value alone, with no label, unit or preposition."""
    return spoken(value, Parameter("", schema), language, today)


def spoken(value: object, parameter: Parameter, language: Language, today: date) -> str:
    words = wording(language)
    if is_empty(value):
        return words.tell["none"]
    if isinstance(value, bool):
        on, off = ("on", "off") if parameter.words and parameter.is_switch else ("yes", "no")
        return words.tell[on if value else off]
    if isinstance(value, dict):
        parts = ((parameter.part(key), item) for key, item in value.items())
        return ", ".join(f"{' '.join(part.words)} {spoken(item, part, language, today)}" for part, item in parts)
    if isinstance(value, list | tuple):
        items = [spoken(item, parameter.item, language, today) for item in value]
        return "; ".join(items) if any(", " in item for item in items) else series(items, language)
    if isinstance(value, int) and value >= 0 and (parameter.is_identifier or parameter.kind == "phone"):
        return spelled(str(value), words) if len(str(value)) >= _LONG else str(value)
    if isinstance(value, int | float):
        return spoken_number(Decimal(value if isinstance(value, int) else str(value)), words)
    if when := moment_of(value, parameter):
        return spoken_moment(when, words, today)
    return _text(str(value), parameter, words, today)


def is_empty(value: object) -> bool:
    return value is None or value in ([], (), {}) or (isinstance(value, str) and not value.strip())


def moment_of(value: object, parameter: Parameter) -> date | time | None:
    """A duration can be written like a time of day, and is none."""
    when = moment(value) if isinstance(value, str) else value if isinstance(value, date | time) else None
    return None if isinstance(when, time) and grammar.DURATIONS.intersection(parameter.words) else when


def spoken_number(number: Decimal, words: Wording) -> str:
    if not number.is_finite():
        return str(number)
    if not number or abs(number.adjusted()) < _MOST_DIGITS:
        return format_decimal(
            number, locale=words.locale, decimal_quantization=False, group_separator=abs(number) >= 10_000
        )
    exact = Decimal((number.is_signed(), number.as_tuple().digits, 1 - len(number.as_tuple().digits)))
    rounded = Context(prec=4).plus(exact)
    text = words.tell["power"].format(spoken_number(rounded, words), number.adjusted())
    return text if rounded == exact else words.tell["about"].format(text)


def _text(text: str, parameter: Parameter, words: Wording, today: date) -> str:
    if text in parameter.choices:
        return text.replace("_", " ")
    if re.fullmatch(r"[^\s@]+@[^\s@]+\.\w+", text):
        return spelled_address(text, words)
    if _is_code(text, parameter):
        return spelled(text, words)
    return re.sub(r"(?<=\w)_(?=\w)", " ", with_spoken_dates(text, words, today))


def _is_code(text: str, parameter: Parameter) -> bool:
    if not re.fullmatch(r"[\w+() .-]+", text) or not any(map(str.isalnum, text)):
        return False
    digits = sum(map(str.isdecimal, text))
    has_words = any(re.fullmatch(r"[a-z]{3,}", word[1:]) for word in text.split())
    if parameter.kind == "phone" or parameter.is_identifier:
        return not has_words and (digits > 0 or text.isupper())
    if re.fullmatch(r"\+\d[\d() -]+|\d+|[\d() ]+(?:-\d+){2,}", text):
        return digits >= _LONG or (digits > 1 and text.startswith("0"))
    return bool(re.fullmatch(r"[A-Z\d-]{4,}", text)) and digits > 0 and text.isupper()
