"""Picks the tool for a request by meaning. A small model picks badly from a list, and almost never picks none."""

import datetime as dt
from collections.abc import Sequence

import numpy as np

from sayso.english import form, lexicon, mentions
from sayso.english.dates import dates, times
from sayso.english.sentence import Sentence
from sayso.llm.guided.card import Card
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.fitness import is_about_something_else, may_ask_for
from sayso.toolbox import Tool

NAME_BONUS = 0.12  # for saying all the words of a tool's name: tells `hello` from `hey`
CHOICE_BONUS = 0.12  # for saying one of its choices
STATE_BONUS = 0.2  # for a yes-or-no question to a tool that answers them; such a question is mostly a thing's name
KIND_BONUS = 0.1  # for giving a kind of value that it needs: a duration, a date, a sum
ASIDE = 0.2  # taken off where a question is about something else
VETO = 0.15  # the most that the model's opinion can take off
CAUTION = 0.04  # taken off a tool that changes things, where neither the user nor the model names it
UNDO_BONUS = 0.12  # "turn off the alarm" is as like setting one as cancelling it
ABOUT = 0.3
KINDS = {"sum", "duration", "currency", "date", "time"}
SHORTLIST = 8
Ranking = list[tuple[float, Card]]


class Router:
    def __init__(self, tools: Sequence[Tool], embedder: Embedder) -> None:
        self.tools = tools
        self.cards = [Card(tool) for tool in tools]
        self._embedder = embedder
        self._vectors = np.array([embedder.embed(card.summary) for card in self.cards])
        self._topics = np.array([embedder.embed(card.topic) for card in self.cards])
        self._offers = np.array([embedder.embed(card.offer) for card in self.cards])

    def card(self, name: str) -> Card | None:
        return next((card for card in self.cards if card.tool.name == name), None)

    def closest(self, text: str, least: float = ABOUT) -> Card | None:
        """The tool that a text is about, whatever its form."""
        scores = self._vectors @ self._embedder.embed(text) if self.cards else np.zeros(1)
        return self.cards[int(scores.argmax())] if scores.max() >= least else None

    def rank(self, said: Sentence, intent: str = "") -> Ranking:
        """The tools that the sentence could be asking for, best first.

        `intent` is the model's own name for the request. It knows that an umbrella is about the weather.
        """
        if not self.cards or form.is_greeting(said):
            return []
        # A name can outweigh the rest of a short sentence, and says little about the tool.
        named = {at for name in mentions.names(said) for at in name.span}
        bare = " ".join(word.text for at, word in enumerate(said.words) if at not in named) if named else said.text
        whole, unnamed = (self._vectors @ self._embedder.embed(text) for text in (said.text, bare))
        scores = (whole + 2 * unnamed) / 3
        if intent:
            apart = (scores + self._topics @ self._embedder.embed(form.without_asking(intent))) / 2
            together = self._offers @ self._embedder.embed(f"{intent}: {bare}")
            scores = np.maximum((apart + together) / 2, scores - VETO)
        stems, content = set(said.stems), {key for key in said.keys if key.isalpha()} - lexicon.FRAME
        asks_whether, undoes = form.asks_whether(said), form.undoes(said)
        reverses, meant = form.reverses(f"{said.text} {intent}"), set(Sentence(intent).stems)
        kinds = _kinds_in(said)
        for at, card in enumerate(self.cards):
            scores[at] += KIND_BONUS * min(2, len(card.needs & kinds) + ("sum" in card.needs & kinds))
            scores[at] += STATE_BONUS * (asks_whether and bool(card.words & {"whether", "if", "state"}))
            turns_back = (undoes and card.undoes) or (reverses and form.reverses(card.title))
            scores[at] += UNDO_BONUS * (turns_back and bool(card.nouns & stems))
            scores[at] -= CAUTION * (bool(intent) and card.changes and card.nouns.isdisjoint(stems | meant))
            scores[at] += NAME_BONUS * len(card.nouns & stems) / max(1, len(card.nouns))
            scores[at] += CHOICE_BONUS * bool(card.choice_words & content)
        best = [(float(scores[at]), self.cards[at]) for at in np.argsort(-scores)[:SHORTLIST]]
        if form.is_question(said):
            best = [(score - ASIDE * is_about_something_else(card, said, self._embedder), card) for score, card in best]
        # Of two that are about as likely, the one that could be called with what was said goes first.
        best.sort(key=lambda pair: NAME_BONUS * bool(pair[1].needs & KINDS and not pair[1].needs & kinds) - pair[0])
        return [(score, card) for score, card in best if may_ask_for(card, said, intent, kinds, self._embedder)]


def _kinds_in(said: Sentence) -> set[str]:
    found = {
        "sum": any(mentions.sums(said)),
        "duration": any(mentions.durations(said)),
        "currency": any(mentions.currencies(said)),
        "date": any(dates(said, dt.date.today())) and not form.is_question(said),
        "time": any(times(said)),
    }
    return {kind for kind, is_there in found.items() if is_there}
