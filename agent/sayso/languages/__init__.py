"""What the agent says in its own words, and the short answers that it must know, in each language."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sayso.english.form import is_only
from sayso.english.sentence import Sentence
from sayso.errors import SaysoError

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
    answer_is: str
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
    spell_it: str
    which_of: str
    anything_else: str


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

    @property
    def is_english(self) -> bool:
        return self.code == "en"

    def is_yes(self, said: Sentence) -> bool:
        """A yes and nothing else: not "yes, but", not "yes?"."""
        return is_only(said, self.yes, self.courtesy) and "?" not in said.text

    def is_no(self, said: Sentence) -> bool:
        return is_only(said, self.no, self.courtesy)

    def is_murmur(self, said: Sentence) -> bool:
        """What a listener says to show that they are listening, or a courtesy that trails a request."""
        return is_only(said, f"{self.murmur}|{self.courtesy}", self.murmur)

    def is_hush(self, said: Sentence) -> bool:
        return is_only(said, self.hush, self.courtesy)


@cache
def find_language(code: str) -> Language:
    """Takes "de", "DE" or "de-AT". A language that has no file here gets the English phrases."""
    short = code.strip().lower().replace("_", "-").partition("-")[0]
    if short in FILES:
        table = tomllib.loads(FILES[short].read_text("utf-8"))
        return Language(short, table["name"], table["voice"], Phrases(**table["say"]), **table["hear"])
    from babel import Locale

    if name := len(short) < 4 and Locale("en").languages.get(short):
        return replace(ENGLISH, code=short, name=name, voice="")
    raise SaysoError(f"--language takes a code such as en or de, not {code!r}.")


ENGLISH = find_language("en")
