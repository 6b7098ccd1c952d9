"""Sentences and lists."""

from collections.abc import Sequence
from typing import Literal

from babel.lists import format_list

from sayso.languages import ENGLISH, Language
from sayso.phrases.grammar import wording


def as_sentence(text: str) -> str:
    text = text.strip()
    return text if not text or text.rstrip("\"'”’)")[-1:] in ".!?…。" else text + "."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def series(items: Sequence[str], language: Language = ENGLISH, style: Literal["standard", "or"] = "standard") -> str:
    locale = wording(language).locale
    return format_list(items, style, "en_GB" if locale == "en" else locale)  # with no comma before "and"
