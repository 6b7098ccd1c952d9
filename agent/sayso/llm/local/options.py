"""The values on offer for one parameter, and the model's choice among them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from sayso import values
from sayso.llm.defuse import defuse
from sayso.llm.local import prompt
from sayso.llm.local.cache import Cache, Node
from sayso.llm.local.runtime import Tokens
from sayso.llm.protocol import LLMRequest
from sayso.toolbox.schema import Schema

LONGEST_SPAN = 60  # tokens
MOST_WORDS = 600  # at which a span may start, counted back from the newest text
DRAFT = 3  # tokens that are read on the chance that the model goes on with them
SAID = 3.0  # log odds for a choice that the user has just named, as the model leans to the first of a list
CLOSERS = ("", ",", "}", "},", "}}", "}}\n", "]", "],", "]}", "]}}", "]}}\n")
Encode = Callable[[str], Tokens]


@dataclass(frozen=True)
class Option:
    tokens: Tokens
    value: Any
    is_span: bool = False  # the value may end after any word
    prior: float = 0  # log odds that are added to the model's


@dataclass(frozen=True)
class Choice:
    value: Any
    share: float  # its probability among the options
    freely: float  # its log probability, had the model been free to write anything
    prior: float = 0  # of the option that was taken


def is_text(schema: Schema) -> bool:
    return all(isinstance(one, str) for one in schema["enum"]) if "enum" in schema else schema["type"] == "string"


def offered(
    name: str, schema: Schema, texts: Sequence[str], request: LLMRequest, encode: Encode, kept: Sequence[Any] = ()
) -> list[Option]:
    """Every reading of the texts that could be this parameter's value, newest first."""

    def option(value: Any, prior: float = 0) -> Option:
        written = prompt.as_json(value)
        return Option(encode(written[1:-1] if is_text(schema) else f" {written}"), value, prior=prior)

    def found(text: str) -> list[Any]:
        return values.candidates(name, schema, text, request.today, request.language.code)

    if "enum" in schema or schema["type"] == "boolean":
        choices = [value for value in schema.get("enum", (True, False)) if value is not None]
        said, language = request.turn.transcript, request.language.code
        named = [one for one in choices if isinstance(one, str) and values.mentions(said, one, language)]
        # Someone who says "green tea" has not named the choice "tea".
        whole = [one for one in named if not any(one != other and f" {one} " in f" {other} " for other in named)]
        return [option(one, SAID * (one in whole)) for one in choices]
    listed = [*(value for text in texts for value in found(text)), *kept]
    if schema["type"] != "string":
        # "Two more" changes a number that came up before, and "a ticket" is one ticket.
        recent = [value for text in request.sources()[1:3] for value in found(text)][:8]
        changes = product(recent, found(request.turn.transcript)[:2], (1, -1))
        listed += [1, *(round(base + sign * step, 9) for base, step, sign in changes)]
    options = [option(value) for value in dict.fromkeys(listed)]
    if schema["type"] == "string" and schema.get("format") not in ("date", "time", "date-time", "phone", "email"):
        spans = dict.fromkeys(_spans([*texts, schema.get("description", "")]))
        options += [Option(encode(span)[:LONGEST_SPAN], None, True) for span in spans]
    return options


def _spans(texts: Sequence[str]) -> Iterator[str]:
    """The rest of a text from each of its words, as it was said and with the capitals that a name may lack."""
    pieces = [piece for text in texts for piece in re.split(r'["\\\n]', defuse(text))]
    starts = [
        (piece, word.start()) for piece in pieces for word in re.finditer(r"(?<!\w)(?<!\w['’])[\w$£€#+(-]", piece)
    ]
    for piece, start in starts[:MOST_WORDS]:
        rest = piece[start : start + 5 * LONGEST_SPAN]
        yield from (rest, rest[0].lower() + rest[1:], re.sub(r"(?<!\S)\w", lambda first: first[0].upper(), rest))


def choose(cache: Cache, node: Node, options: Sequence[Option], quote: str, endings: Sequence[str]) -> Choice:
    """Follow the model token by token, letting it take only those that lead to an option.

    `endings` will be read after the value. Where it may end, they are read ahead, which often saves a pass.
    """
    closers = [cache.runtime.encode(quote + closer)[0] for closer in CLOSERS if quote + closer]
    taken: list[int] = []
    share, freely = 1.0, 0.0
    while True:
        depth = len(taken)
        branches: dict[int | None, list[Option]] = defaultdict(list)
        for option in options:
            if depth < len(option.tokens):
                branches[option.tokens[depth]].append(option)
            if depth == len(option.tokens) or (option.is_span and depth and _ends_word(cache, option.tokens, depth)):
                branches[None].append(option)
        step = next(iter(branches))
        if len(branches) > 1 or not depth:
            if node.slot is None:
                drafts = {option.tokens[depth : depth + DRAFT] for option in options}
                drafts = drafts if len(drafts) <= 3 else set()
                after = [cache.runtime.encode(ending) for ending in endings if None in branches]
                cache.read([node, *(node.then(tokens) for tokens in (*drafts, *after))])
            (odds,) = cache.odds([node])
            ending = np.logaddexp.reduce(odds[list(set(closers))])
            own = {token: float(ending if token is None else odds[token]) for token in branches}
            scores = {token: own[token] + max(option.prior for option in branches[token]) for token in branches}
            step = max(scores, key=lambda token: scores[token])
            share *= float(np.exp(scores[step] - np.logaddexp.reduce(list(scores.values()))))
            freely += own[step]
        options = branches[step]
        if step is None:
            value = cache.runtime.decode(taken).strip(" ,;") if options[0].is_span else options[0].value
            return Choice(value, share, freely, options[0].prior)
        taken.append(step)
        node = node.then([step])


def _ends_word(cache: Cache, tokens: Tokens, depth: int) -> bool:
    following = cache.runtime.decode([tokens[depth]])[:1]
    return not following.isalnum() and following != "\ufffd"
