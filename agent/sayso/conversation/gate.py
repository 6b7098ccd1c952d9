"""Holds a call until the user has heard it read back and said yes. No model has a say in this."""

import time
from typing import Literal

from sayso import phrases
from sayso.english.sentence import Sentence
from sayso.languages import Language
from sayso.llm import Turn
from sayso.toolbox import Toolbox

LAPSES = 60.0  # seconds


class Gate:
    def __init__(self, toolbox: Toolbox, language: Language) -> None:
        self._toolbox = toolbox
        self._language = language
        self._turn: Turn | None = None
        self._asked_at = 0.0

    def ask(self, turn: Turn) -> str:
        self._turn, self._asked_at = turn, time.monotonic()
        say = self._language.say
        return f"{phrases.read_back(turn.proposed, self._toolbox, say)} {say.go_ahead}"

    def is_asking(self, last: Turn | None) -> bool:
        """A yes means the question only if nothing else has been said since."""
        return last is not None and self._turn is last and time.monotonic() < self._asked_at + LAPSES

    def verdict(self, text: str, last: Turn | None) -> Literal["yes", "no", "again"] | None:
        """None if no question is open, or the text is not an answer to it."""
        said = Sentence(text)
        if last is None or not self.is_asking(last):
            return None
        if self._language.is_yes(said):
            asked = phrases.read_back(last.proposed, self._toolbox, self._language.say)
            heard = "".join(Sentence(asked).keys) in "".join(Sentence(last.reply).keys)
            return "yes" if heard or not last.cut_off else "again"
        return "no" if self._language.is_no(said) else None
