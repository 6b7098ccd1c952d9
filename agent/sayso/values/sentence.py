"""A text as words, with spelled numbers folded into digits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from text_to_num import Token, find_numbers

WORD = re.compile(
    r"""
      \d{4}-\d\d-\d\d(?!\d) | \d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?!\d)
    | (?<![\d.])\d+(?=(?:\.\d+){2}) | (?<=\d\.)\d+
    | (?:(?<![\w)])-)? (?:[1-9]\d{0,2}(?:,\d{3})+(?!\d) | \d+ | (?<![\w.])(?=\.\d))
      (?:\.\d+)? (?:e[-+]?\d{1,2}\b|st\b|nd\b|rd\b|th\b)?
    | [ap]\.m\b\.?
    | [^\W\d_]+ (?:['’][^\W\d_]+)*
    | [$€£¥₹%+*/×÷^@] | (?<=\s)-(?=\s)
    """,
    re.VERBOSE | re.IGNORECASE,
)
NUMBER = r"-?(?:\d{1,30}(?:\.\d{1,30})?|\.\d{1,30})(?:e[-+]?\d{1,2})?"
SPELLINGS = {"a.m": "am", "p.m": "pm", "%": "percent", "oclock": "o'clock"}
NUMBER_LANGUAGES = ("en", "es", "fr", "de", "it", "pt", "nl")


class Word(NamedTuple):
    text: str
    key: str  # lower case, numbers as digits
    start: int
    end: int
    gap: str = ""  # what is written between it and the next word

    @property
    def pause(self) -> bool:
        """Punctuation follows it. The full stop inside "25.06.1990" is none."""
        return self.gap not in (" ", ".") and any(mark in self.gap for mark in ',;.!?…—"\n')


@dataclass(frozen=True)
class Mention:
    """One reading of some words. A lower rank is likelier."""

    value: Any
    span: range
    rank: int = 0


def unjoin(name: str) -> str:
    """`get_weather` and `getWeather` as plain words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", name).lower().split())


class Sentence:
    def __init__(self, text: str, language: str = "en") -> None:
        self.text = text.strip()
        self.language = re.split("[-_]", language.lower())[0]
        self.words = _fold_numbers(self.text, list(_split(self.text, self.language)), self.language)
        self.keys = [word.key for word in self.words]

    def __len__(self) -> int:
        return len(self.words)

    def key(self, at: int) -> str:
        """Empty beyond either end."""
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def quote(self, span: range) -> str:
        """Those words as they were written."""
        return self.text[self.words[span[0]].start : self.words[span[-1]].end] if span else ""

    def unbroken(self, span: range) -> bool:
        return not any(self.words[at].pause for at in span[:-1])

    def find(self, pattern: str, keys: list[str] | None = None) -> Iterator[tuple[re.Match[str], range]]:
        """Match whole words against the keys (or as many stand-ins for them), which are joined by single spaces."""
        keys = self.keys if keys is None else keys
        places: dict[int, int] = {}
        for match in _compile(pattern).finditer(" ".join(keys)):
            places = places or {at: n for n, at in enumerate(accumulate((len(key) + 1 for key in keys), initial=0))}
            if match[0]:
                yield match, range(places[match.start()], places[match.end() + 1])

    def has(self, pattern: str) -> bool:
        return any(self.find(pattern))


@lru_cache(512)
def read(text: str, language: str = "en") -> Sentence:
    """Every parameter asks about the same few texts, so each is split once."""
    return Sentence(text, language)


@cache
def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def _split(text: str, language: str) -> Iterator[Word]:
    found = [match for match in WORD.finditer(text) if match[0]]
    for match, following in zip(found, [*found[1:], None], strict=False):
        key = match[0].lower().replace("’", "'").replace(",", "").rstrip(".")
        gap = text[match.end() : following.start() if following else None]
        yield Word(match[0], SPELLINGS.get(key, key), match.start(), match.end(), gap)


class _Spoken(Token):  # type: ignore[misc]
    def __init__(self, word: Word, language: str) -> None:
        self.word = word
        self.apart = language == "en" and word.key in ("second", "seconds", "o")  # also a unit and a letter

    def text(self) -> str:
        return self.word.key

    def nt_separated(self, previous: "_Spoken") -> bool:
        # Zeros stay words of their own, since they may end the number before them.
        return previous.word.pause or (previous.word.key == "zero" and not previous.decimal)

    def not_a_number_part(self) -> bool:
        return self.apart

    decimal = False


def _fold_numbers(text: str, words: list[Word], language: str) -> list[Word]:
    if language not in NUMBER_LANGUAGES:
        return words
    tokens = [_Spoken(word, language) for word in words]
    for before, token in zip(tokens, tokens[1:], strict=False):  # noqa: RUF007
        token.decimal = before.word.key == "point" or (before.decimal and before.word.key == "zero")
    folded: list[Word] = []
    done = 0
    for found in find_numbers(tokens, language, 0):
        folded += words[done : found.start]
        start, last, key = words[found.start].start, words[found.end - 1], found.text.replace(",", ".")
        if language != "en" and found.is_ordinal:
            key = f"{found.value:.0f}th"
        if words[found.start].key in ("hundred", "thousand", "million", "billion") and folded and not folded[-1].pause:
            if re.fullmatch(NUMBER, folded[-1].key) and found.end - found.start == 1:  # "2.5 million"
                key, start = f"{float(folded[-1].key) * found.value:.15g}", folded.pop().start
            elif folded[-1].key == "a":
                start = folded.pop().start
        folded.append(Word(text[start : last.end], key, start, last.end, last.gap))
        done = found.end
    return folded + words[done:]
