"""The model's own words, let out a sentence at a time and only where it has grounds for them."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

import numpy as np

from sayso import values
from sayso.cores import Work
from sayso.llm.defuse import defuse
from sayso.llm.local import heads, prompt
from sayso.llm.local.cache import Node
from sayso.llm.local.reader import Reader
from sayso.speech.clauses import Clauses

MOST_TOKENS = 120
DRAFT = 4  # tokens
FOUNDED = 0.5
SURELY_FOUNDED = 0.9  # for a sentence with a figure that can only come from the model's own knowledge
_NOTHING_DONE = "No tool is used for this message and nothing is done. Answer it briefly, in your own words."


def write_reply(reader: Reader, wary: bool = False) -> Iterator[str]:
    """Goes on from what has been said in this turn. If results cannot be worded, code reads them out."""
    request = reader.request
    reader.cache.work = Work.TALK
    if request.turn.calls:
        yield from _founded(
            reader, reader.start.then(reader.encode(defuse(" ".join(request.turn.reply.split())))), wary
        )
        return
    for start in (reader.start, reader.reminded(_NOTHING_DONE))[wary:]:
        spoke = False
        # A model that has just made something up is apt to say it again in other words.
        for sentence in _founded(reader, start, wary or start is not reader.start):
            spoke = True
            yield sentence
        if spoke:
            return
    yield _likeliest(reader, [request.language.say.dont_know, request.language.say.okay])


def _likeliest(reader: Reader, replies: Sequence[str]) -> str:
    """Of some set phrases, the one that the model would soonest say: a remark is not answered like a question."""
    ends = {reply: reader.start.then(reader.encode(reply)) for reply in replies}
    reader.cache.read(ends.values())

    def log_odds(reply: str) -> float:
        nodes = [node for node in ends[reply].lineage() if node.depth > reader.start.depth]
        odds = reader.cache.odds([node.parent for node in nodes if node.parent])
        return sum(float(before[node.token]) for node, before in zip(nodes, odds, strict=True))

    return max(replies, key=log_odds)


def _founded(reader: Reader, start: Node, wary: bool) -> Iterator[str]:
    """The sentences up to the first that lacks grounds, or only parrots the last ones."""
    request = reader.request
    sources = [request.instructions, *request.sources()]
    parroted = [request.turn.transcript, request.turn.reply, *(turn.reply for turn in request.history[-1:])]
    for sentence in islice(_sentences(reader, start, sources), 3 if request.untold else 2):
        if any(sentence in text for text in parroted[: 2 if request.untold else 3]):
            return
        figures = values.unfounded_figures(sentence, sources, request.today, request.language.code)
        # Each is judged as if it were the whole reply, so that a true one cannot carry a false one through.
        chance = heads.chance(reader.truth_probe(reader.start.then(reader.encode(defuse(sentence)))))
        if chance < (SURELY_FOUNDED if figures or wary else FOUNDED):
            return
        yield sentence + " "


def _sentences(reader: Reader, node: Node, sources: Sequence[str]) -> Iterator[str]:
    """Greedy decoding. A sentence that the limit cuts short is left out."""
    cache, runtime = reader.cache, reader.cache.runtime
    (end,) = reader.encode(prompt.END)
    quotable = [token for text in sources[:4] for token in reader.encode(text)]
    pushed = 0
    tokens: list[int] = []
    sentences = Clauses(whole_sentences=True)
    for _ in range(MOST_TOKENS):
        if node.slot is None:
            cache.read([node.then(_draft(tokens, quotable))])
        odds = np.where(runtime.unspeakable, -np.inf, cache.odds([node])[0])
        token = int(odds.argmax())
        if tokens and cache.odds([node])[0][end] > odds[token]:
            yield from sentences.flush()
            return
        tokens.append(token)
        node = node.then([token])
        text = runtime.decode(tokens).rstrip("\ufffd")  # a character may take several tokens
        yield from sentences.push(text[pushed:])
        pushed = len(text)


def _draft(tokens: Sequence[int], quotable: Sequence[int]) -> Sequence[int]:
    """A reply often quotes the instructions or a result, and checking a guess costs less than a pass for each token."""
    last = tuple(tokens[-2:])
    return next((quotable[at + 2 : at + 2 + DRAFT] for at, pair in enumerate(pairwise(quotable)) if pair == last), ())
