"""What the agent says in its own words, and the short answers that it must know, in each language."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sayso.errors import SaysoError
from sayso.values import Sentence

FILES = {file.stem: file for file in sorted(Path(__file__).parent.glob("*.toml"))}


@dataclass(frozen=True)
class Phrases:
    greeting: str
    woken: str
    done: str
    one_moment: str
    okay: str
    not_done: str
    about_to: str
    and_also: str
    go_ahead: str
    ask_for: str
    cannot: str
    cannot_rest: str
    cannot_know: str
    cannot_transfer: str
    no_answer: str
    too_many: str
    too_long: str
    too_slow: str
    bad_details: str
    failed: str
    silence: str
    length: str
    shutdown: str
    dont_know: str
    not_yet: str
    not_yet_waiting: str
    pardon: str
    invalid: str
    did_earlier: str


@dataclass(frozen=True)
class Language:
    """The words are regular expressions, in lower case."""

    code: str
    name: str
    voice: str  # empty if none is known
    say: Phrases
    yes: str
    no: str
    courtesy: str
    murmur: str
    hush: str
    hanging: str = ""  # words with which no sentence ends

    @property
    def is_english(self) -> bool:
        return self.code == "en"

    def is_yes(self, said: Sentence) -> bool:
        """A yes and nothing else: not "yes, but", not "yes?"."""
        return _is_only(said, self.yes, self.courtesy) and "?" not in said.text

    def is_no(self, said: Sentence) -> bool:
        return _is_only(said, self.no, self.courtesy)

    def is_murmur(self, said: Sentence) -> bool:
        """What a listener says to show that they are listening, or a courtesy that trails a request."""
        return _is_only(said, f"{self.murmur}|{self.courtesy}", self.murmur)

    def is_hush(self, said: Sentence) -> bool:
        return _is_only(said, self.hush, self.courtesy)

    def is_hanging(self, said: Sentence) -> bool:
        """The speaker has paused where no sentence can end."""
        return said.text.endswith(("...", "…", "—")) or any(re.fullmatch(self.hanging, key) for key in said.keys[-1:])


def _is_only(said: Sentence, pattern: str, beside: str) -> bool:
    """A few words that match the pattern, with nothing else but what may stand beside them."""
    line = " ".join(said.keys) + " "
    return len(said) < 12 and said.has(pattern) and bool(re.fullmatch(rf"(?:(?:{pattern}|{beside}) )+", line))


@cache
def find_language(code: str) -> Language:
    """Takes "de", "DE" or "de-AT". A language that has no file here gets the English phrases."""
    short = code.strip().lower().replace("_", "-").partition("-")[0]
    if short in FILES:
        table = tomllib.loads(FILES[short].read_text("utf-8"))
        return Language(short, table["name"], table["voice"], Phrases(**table["say"]), **table["hear"])
    from babel import Locale

    if name := len(short) < 4 and Locale("en").languages.get(short):
        return replace(ENGLISH, code=short, name=name, voice="", hanging="")
    raise SaysoError(f"--language takes a code such as en or de, not {code!r}.")


ENGLISH = find_language("en")
