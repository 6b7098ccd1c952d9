"""The help that goes with a question whose answer did not come through."""

import re
from decimal import Decimal

from sayso.languages import Language
from sayso.phrases import grammar
from sayso.phrases.grammar import wording
from sayso.phrases.parameters import Parameter
from sayso.phrases.values import spoken_number


def allowed_range(parameter: Parameter, language: Language) -> str:
    """Empty unless the value is a quantity with both bounds."""
    if parameter.bounds is None or parameter.choices or parameter.is_identifier:
        return ""
    words = wording(language)
    return words.ask["range"].format(*(spoken_number(Decimal(str(end)).normalize(), words) for end in parameter.bounds))


def another_way(parameter: Parameter, language: Language, has_keypad: bool) -> str:
    """Empty for a value that is not dictated, such as a date, a quantity or a choice."""
    ask = wording(language).ask
    if parameter.choices:
        return ""
    if _is_digits(parameter):
        return ask["digits_or_keys" if has_keypad else "digits"]
    is_text = parameter.kind == "string" and grammar.MOMENTS.isdisjoint(parameter.words)
    return ask["spell"] if is_text or parameter.kind == "email" else ""


def _is_digits(parameter: Parameter) -> bool:
    if parameter.kind != "string":
        return parameter.kind == "phone" or (parameter.kind == "integer" and parameter.is_identifier)
    if pattern := parameter.schema.get("pattern"):
        return bool(re.fullmatch(r"(?:\\d|[^A-Za-z.])+", pattern))  # it names no letter and no wildcard
    return parameter.head in grammar.DIGITS
