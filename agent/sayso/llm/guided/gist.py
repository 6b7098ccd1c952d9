"""Shortens a long turn to the sentences that matter. The model would take a second to read every forty words."""

from itertools import pairwise

from sayso.english import form, mentions
from sayso.english.sentence import Sentence
from sayso.llm.guided.embedder import Embedder
from sayso.llm.guided.planner import AGREED
from sayso.llm.guided.router import Router

LONG = 70  # words
RELATED = 0.35  # the likeness from which a sentence bears on a request


def gist(said: Sentence, router: Router, embedder: Embedder) -> Sentence:
    """The requests, the last sentence, those with figures in them, and the one that bears most on each request."""
    if len(said) <= LONG or said.text.count('"') > 1:  # a quotation is kept whole
        return said
    ends = sorted({0, len(said), *(at + 1 for at, word in enumerate(said.words) if set(word.pause) & set(".?!"))})
    parts = [said.part(range(start, end)) for start, end in pairwise(ends)]
    asking = {at for at, part in enumerate(parts) if _asks(part, router)} or {len(parts) - 1}
    kept = asking | {len(parts) - 1} | {at for at, part in enumerate(parts) if _has_figures(part)}
    for at in asking:
        if _takes_dictation(parts[at], router):
            return said
        likeness = [embedder.likeness(parts[at].text, part.text) * (part is not parts[at]) for part in parts]
        if at and form.refers_back(parts[at]):
            kept.add(at - 1)
        elif max(likeness) >= RELATED:
            kept.add(likeness.index(max(likeness)))
    return Sentence(" ".join(parts[at].text for at in sorted(kept)))


def _asks(part: Sentence, router: Router) -> bool:
    fits = any(score >= AGREED for score, _ in router.rank(part))
    return "?" in part.text or form.is_refusal(part) or (fits and form.is_request(part))


def _has_figures(part: Sentence) -> bool:
    return any(number.value != 1 for number in mentions.numbers(part))  # "one" is mostly a pronoun


def _takes_dictation(part: Sentence, router: Router) -> bool:
    """A note or a message may be all the rest of the turn."""
    cards = [card for score, card in router.rank(part)[:1] if score >= AGREED and card.changes]
    return any(slot.is_written and not slot.introduced_by for card in cards for slot in card.slots)
