"""Keeps a model from saying that it did something when no call was made."""

from collections.abc import Callable

from sayso import phrases
from sayso.english import form
from sayso.english.sentence import Sentence
from sayso.speech.clauses import Clauses


class ClaimGuard:
    """Passes text on clause by clause, and stops at the first that claims an action."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._clauses = Clauses()
        self._claimed = False

    def write(self, piece: str) -> None:
        self._pass(self._clauses.push(piece))

    def end(self, called: bool) -> None:
        self._pass(self._clauses.flush())
        if self._claimed and not called:
            self._say(phrases.CANNOT)

    def _pass(self, clauses: list[str]) -> None:
        for clause in clauses:
            self._claimed = self._claimed or form.claims_action(Sentence(clause))
            if not self._claimed:
                self._say(clause + ("\n" if clause[-1].isalnum() else " "))
