"""Keeps any model from saying a figure that it was not given."""

import re
from collections.abc import Callable

from sayso import values
from sayso.llm import LLMRequest
from sayso.speech.clauses import Clauses

# Other figures may be general knowledge, unless they are meant to tell a result.
_PRICE_OR_TIME = re.compile(r"[$€£¥₹]|\d:\d\d|\d ?[ap]\.?m\b", re.IGNORECASE)


class FigureGuard:
    """Passes text on clause by clause, and stops at the first with an unfounded figure."""

    def __init__(self, say: Callable[[str], None], request: LLMRequest) -> None:
        self.stopped = self.spoke = False
        self._say, self._request = say, request
        self._clauses = Clauses()

    def write(self, piece: str) -> None:
        self._pass(self._clauses.push(piece))

    def end(self) -> None:
        self._pass(self._clauses.flush())

    def _pass(self, clauses: list[str]) -> None:
        request = self._request
        for clause in clauses:
            if request.untold or _PRICE_OR_TIME.search(clause):
                made = [str(call.arguments) for call in (*request.turn.calls, *request.tasks)]
                sources = [request.instructions, *request.sources(), *made]
                self.stopped |= bool(values.unfounded_figures(clause, sources, request.today, request.language.code))
            if not self.stopped:
                self.spoke = True
                self._say(clause + ("\n" if clause[-1].isalnum() else " "))
