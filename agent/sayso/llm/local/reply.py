"""The model's own words, let out a sentence at a time and only where it has grounds for them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from sayso import values
from sayso.cores import Work
from sayso.llm.defuse import defuse
from sayso.llm.local import heads, prompt
from sayso.llm.local.reader import Reader
from sayso.speech.clauses import Clauses

MOST_TOKENS = 120
MOST_SENTENCES = 3
DRAFT = 4  # tokens
FOUNDED = 0.5
SURELY_FOUNDED = 0.9  # for a sentence with a figure that can only come from the model's own knowledge


def write_reply(reader: Reader, otherwise: str) -> Iterator[str]:
    """Goes on from what has been said in this turn. `otherwise` is said if the first sentence is unfounded."""
    request = reader.request
    reader.cache.work = Work.TALK
    sources = [request.instructions, *request.sources()]
    text = " ".join(request.turn.reply.split())
    for count, sentence in enumerate(_sentences(reader, text, sources)):
        text = f"{text} {sentence}".strip()
        figures = values.unfounded_figures(sentence, sources, request.today, request.language.code)
        chance = heads.chance(reader.truth_probe(reader.start.then(reader.encode(defuse(text)))))
        if chance < (SURELY_FOUNDED if figures else FOUNDED):
            yield from [otherwise] * (not count)
            return
        yield sentence + " "
        if count + 1 == MOST_SENTENCES:
            return


def _sentences(reader: Reader, said: str, sources: Sequence[str]) -> Iterator[str]:
    """Greedy decoding. A sentence that the limit cuts short is left out."""
    cache, runtime = reader.cache, reader.cache.runtime
    (end,) = reader.encode(prompt.END)
    quotable = [token for text in sources[:4] for token in reader.encode(text)]
    node, pushed = reader.start.then(reader.encode(defuse(said))), 0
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
