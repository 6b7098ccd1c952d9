"""The tables of words in the language files."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from sayso.languages import FILES, Language


@dataclass(frozen=True)
class Wording:
    locale: str
    ask: dict[str, str]
    tell: dict[str, str]

    @property
    def is_english(self) -> bool:
        return self.locale == "en"


def wording(language: Language) -> Wording:
    """A language that has no file gets English words, as it gets English phrases."""
    locale = language.code if language.code in FILES else "en"
    return Wording(locale, _file(locale)["ask"], _file(locale)["tell"])


@cache
def _file(code: str) -> dict[str, Any]:
    return tomllib.loads(FILES[code].read_text("utf-8"))


_GRAMMAR = _file("en")["grammar"]


def _words(table: str) -> frozenset[str]:
    return frozenset(_GRAMMAR[table].split())


PREPOSITIONS = _words("prepositions")
PARTICLES = _words("particles")
DETERMINERS = _words("determiners")
QUESTION_WORDS = _words("question_words")
PLACEHOLDERS = _words("placeholders")
SWITCHES = _words("switches")
COUNTS = _words("counts")
MOMENTS = _words("moments")
DURATIONS = _words("durations")
IDENTIFIERS = _words("identifiers")
DIGITS = _words("digits")
PERSONAL = _words("personal")
PERSONAL_MODIFIERS = _words("personal_modifiers")
PERSONS = _words("persons")
CONTENTS = _words("contents")
ATTRIBUTES = _words("attributes")
GRADES = _words("grades")
UNCOUNTABLE = _words("uncountable")
ACTIONS = _words("actions")
MAKING_VERBS = _words("making_verbs")
READING_VERBS = _words("reading_verbs")
VERBS = _words("verbs")
SHORT_FORMS: dict[str, str] = _GRAMMAR["short_forms"]
ORDINALS: dict[str, str] = _GRAMMAR["ordinals"]
UNITS: dict[str, str] = {form: unit for unit, forms in _GRAMMAR["units"].items() for form in (unit, *forms.split())}
# How a tool's description refers to whoever is calling.
THE_CALLER = rf"(?:the (?:current )?|^)(?:{'|'.join(sorted(PERSONS))})"
_PLURALS = _words("plurals")


def is_plural(noun: str) -> bool:
    return noun in _PLURALS or (len(noun) > 2 and noun.endswith("s") and not noun.endswith(("ss", "us", "is")))


def plural(noun: str) -> str:
    if is_plural(noun):
        return noun
    if noun.endswith("y") and noun[-2:-1] not in "aeou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def singular(noun: str) -> str:
    for ending, replacement in {"people": "person", "children": "child", "ies": "y"}.items():
        if noun.endswith(ending):
            return noun.removesuffix(ending) + replacement
    return noun.removesuffix("es" if noun.endswith(("sses", "xes", "ches", "shes")) else "s")


def is_adjective(word: str) -> bool:
    return len(word) > 5 and word.endswith(("ed", "gent", "ive", "ble", "less", "ous", "ful", "ic", "arian"))
