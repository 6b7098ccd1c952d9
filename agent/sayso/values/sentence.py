"""A text as words, with spelled numbers folded into digits."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from text_to_num import Token, find_numbers

from sayso.values.locales import LANGUAGES, base, calendar_words

_WORD = r"""
      \d{4}-\d\d-\d\d(?!\d) | \d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?!\d)
    | (?:(?<![\w)])-)? (?:%s) (?:e[-+]?\d{1,2}\b|st\b|nd\b|rd\b|th\b)?
    | [ap]\.\ ?m\b\.?
    | [^\W\d_]+ (?:['’][^\W\d_]+)*
    | [$€£¥₹%%+*/×÷^@] | (?<=\s)-(?=\s)
"""
# A point is a decimal point only where it is the only one: "25.06.1990" is three numbers.
_PLAIN = r"(?<!\d\.)\d++(?:\.\d++(?!\.\d))? | \d+ | (?<![\w.])\.\d+"
WORD = re.compile(_WORD % rf"[1-9]\d{{0,2}}(?:,\d{{3}}){{1,9}}(?!\d)(?:\.\d+)? | {_PLAIN}", re.X | re.I)
_GROUPED = r"[1-9]\d{0,2}(?:[.\u00a0\u202f]\d{3}){1,9}(?!\d)"
DECIMAL_COMMA_WORD = re.compile(_WORD % rf"{_GROUPED}(?:,\d+)? | \d++,\d+ | {_PLAIN}", re.X | re.I)
NUMBER = r"-?(?:\d{1,30}(?:\.\d{1,30})?|\.\d{1,30})(?:e[-+]?\d{1,2})?"
SPELLINGS = {"a.m": "am", "p.m": "pm", "%": "percent", "oclock": "o'clock"}
_CLOSERS = frozenset('"{}[]\n')
_PAUSES = _CLOSERS | frozenset(",;:.!?…—")
ORDINAL = r"\d{1,9}(?:st|nd|rd|th)"
FILLERS = frozenset("um umm uh uhh er erm ah hmm mm".split())
# Words that are seldom part of a code or an address. They make a reading less likely, and seldom rule it out.
COMMON = frozenset(
    """a about address all am an and any are as ask at be but by call can code did do email for from get go got had has
    he her hi him his how i i'd i'll i'm if in is it it's its just like mail me mine mr mrs my new no not now of off ok
    okay old on one or our out per please pm put ref say see send she should so sorry spelled spelt still sure thank
    thanks that that's the then they this till to too try under until up us use was we well who why will with works
    would yeah yep yes you your""".split()
)


class Word(NamedTuple):
    text: str
    key: str  # lower case, numbers as digits
    start: int
    end: int
    gap: str = ""  # what is written between it and the next word

    @property
    def pause(self) -> bool:
        """Punctuation follows it. The full stop inside "25.06.1990" is none."""
        return self.gap not in (" ", ".") and not _PAUSES.isdisjoint(self.gap)

    @property
    def closes(self) -> bool:
        """A string or a field of JSON ends here, and no value runs on past it."""
        return self.gap != " " and not _CLOSERS.isdisjoint(self.gap)


@dataclass(frozen=True)
class Mention:
    """One reading of some words. A lower rank is likelier."""

    value: Any
    span: range
    rank: int = 0


def likeliest(mentions: Iterable[Mention]) -> list[Any]:
    """The distinct values, by rank and then in the order said."""
    return list(dict.fromkeys(each.value for each in sorted(mentions, key=lambda each: (each.rank, each.span.start))))


def unjoin(name: str) -> str:
    """`get_weather` and `getWeather` as plain words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", name).lower().split())


class Sentence:
    def __init__(self, text: str, language: str = "en") -> None:
        self.text = text.strip()
        self.language = base(language)
        words = list(_split(self.text, self.language))
        if self.language != "en":
            words = list(_translate(self.text, words, self.language))
        self.words = _fold_numbers(self.text, words, self.language)
        self.keys = [word.key for word in self.words]

    def __len__(self) -> int:
        return len(self.words)

    def key(self, at: int) -> str:
        """Empty beyond either end."""
        return self.keys[at] if 0 <= at < len(self.keys) else ""

    def quote(self, span: range) -> str:
        """Those words as they were written."""
        return self.text[self.words[span[0]].start : self.words[span[-1]].end] if span else ""

    def ends_clause(self, at: int) -> bool:
        return at >= len(self) - 1 or self.words[at].pause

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
    comma = language in LANGUAGES[1:]
    found = list((DECIMAL_COMMA_WORD if comma else WORD).finditer(text))
    for match, following in zip(found, [*found[1:], None], strict=False):
        key = match[0].lower().replace("’", "'").replace(" ", "").rstrip(".")
        if comma and re.match(f"-?{_GROUPED}", key):
            key = re.sub(r"[.\s]", "", key)
        key = key.replace(",", "." if comma else "")
        gap = text[match.end() : following.start() if following else None]
        yield Word(match[0], SPELLINGS.get(key, key), match.start(), match.end(), gap)


@cache
def _calendar_keys(language: str) -> dict[tuple[str, ...], str]:
    return {tuple(word.key for word in _split(name, language)): key for name, key in calendar_words(language).items()}


def _translate(text: str, words: list[Word], language: str) -> Iterator[Word]:
    """Calendar words get English keys, so that one parser reads every language."""
    names, keys, at = _calendar_keys(language), tuple(word.key for word in words), 0
    while at < len(words):
        name = next((keys[at : at + size] for size in (4, 3, 2, 1) if keys[at : at + size] in names), keys[at : at + 1])
        start, last = words[at].start, words[at + len(name) - 1]
        yield Word(text[start : last.end], names.get(name, last.key), start, last.end, last.gap)
        at += len(name)


class _Spoken(Token):  # type: ignore[misc]
    def __init__(self, word: Word, language: str) -> None:
        self.word = word
        self.plural = language == "en" and word.key.endswith("s")  # text2num would read "OS" as "o", and so as 0
        self.decimal = False

    def text(self) -> str:
        return self.word.key

    def nt_separated(self, previous: "_Spoken") -> bool:
        # Zeros stay words of their own, since they may end the number before them.
        return previous.word.pause or (previous.word.key == "zero" and not previous.decimal)

    def not_a_number_part(self) -> bool:
        return self.word.key in ("second", "o") or self.plural or not self.word.key[0].isalpha()


def _fold_numbers(text: str, words: list[Word], language: str) -> list[Word]:
    if language not in LANGUAGES:
        return words
    tokens = [_Spoken(word, language) for word in words]
    for before, token in pairwise(tokens):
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
