"""A sentence as words, with spelled numbers folded into digits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import snowballstemmer
from text_to_num import Token, find_numbers

WORD = re.compile(
    r"""
      \d{4}-\d\d-\d\d | \d{1,2}:\d\d
    | (?:(?<![\w)])-)? (?:\d{1,3}(?:,\d{3})+(?!\d) | \d+ | (?<![\w.])(?=\.\d))
      (?:\.\d+)? (?:e-?\d+|st\b|nd\b|rd\b|th\b)?
    | [ap]\.m\b\.?
    | [^\W\d_]+ (?:['’][^\W\d_]+)*
    | [$€£¥₹%+*/×÷^] | (?<=\s)-(?=\s)
    """,
    re.VERBOSE | re.IGNORECASE,
)
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d{1,2})?"
# A comma that can only mark a speaker's hesitation.
_HESITATION = re.compile(r"(?:to|for|of|an|the|my|with|into|from|by|at),.*|(?!(?:no|yes|sorry|wait),).*,(?:with|of)")
BREATH = "\u200b"  # unseen in text; marks where speech may begin before its sentence is whole
SPELLINGS = {"a.m": "am", "p.m": "pm", "oz": "ounce", "%": "percent", "dont": "don't"}


@dataclass(frozen=True)
class Word:
    text: str
    key: str  # lower case, numbers as digits
    start: int
    end: int
    pause: str = ""  # the punctuation after it


@lru_cache(20_000)
def stem(key: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(key))


def unjoin(name: str) -> str:
    """`get_weather` and `getWeather` as plain words."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", name).lower().split())


class Sentence:
    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.words = _fold_numbers(self.text, list(_split(self.text)))
        self.keys = [word.key for word in self.words]

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def stems(self) -> list[str]:
        return [stem(key) for key in self.keys]

    def quote(self, span: range) -> str:
        """Those words as they were written."""
        return self.text[self.words[span[0]].start : self.words[span[-1]].end] if span else ""

    def part(self, span: range) -> "Sentence":
        return Sentence(self.quote(span) + self.words[span[-1]].pause.strip(",;"))

    def find(self, pattern: str) -> Iterator[tuple[re.Match[str], range]]:
        """Match whole words against the keys, which are joined by single spaces."""
        line = " ".join(self.keys)
        for match in re.finditer(rf"(?<!\S)(?:{pattern})(?!\S)", line):
            first = line.count(" ", 0, match.start())
            yield match, range(first, first + match[0].count(" ") + 1)

    def has(self, pattern: str) -> bool:
        return any(self.find(pattern))


def _split(text: str) -> Iterator[Word]:
    found = [match for match in WORD.finditer(text) if match[0]]
    for match, following in zip(found, [*found[1:], None], strict=False):
        key = match[0].lower().replace("’", "'").replace(",", "").rstrip(".")
        gap = text[match.end() : following.start() if following else None]
        pause = "".join(re.findall(r"[,;.!?…—]", gap)) if not following or gap != "." else ""
        if following and pause == "," and _HESITATION.fullmatch(f"{key},{following[0]}"):
            pause = ""
        yield Word(match[0], SPELLINGS.get(key, key), match.start(), match.end(), pause)


class _Spoken(Token):  # type: ignore[misc]
    def __init__(self, word: Word) -> None:
        self.word = word

    def text(self) -> str:
        return self.word.key

    def nt_separated(self, previous: "_Spoken") -> bool:
        return bool(previous.word.pause)

    def not_a_number_part(self) -> bool:
        return self.word.key in ("second", "seconds", "o")


def _fold_numbers(text: str, words: list[Word]) -> list[Word]:
    for found in reversed(find_numbers([_Spoken(word) for word in words], "en", 0)):
        first, last, key = found.start, words[found.end - 1], found.text
        before = words[first - 1].key if first else ""
        if words[first].key in ("hundred", "thousand", "million", "billion"):
            if re.fullmatch(NUMBER, before) and found.end - first == 1:  # "2.5 million"
                first, key = first - 1, f"{float(before) * found.value:.15g}"
            elif before == "a":
                first -= 1
        start = words[first].start
        words[first : found.end] = [replace(last, text=text[start : last.end], key=key, start=start)]
    return words
