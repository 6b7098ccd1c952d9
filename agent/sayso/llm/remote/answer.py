"""Reads the chunks of one chat completion as calls and pieces of speech, or as one JSON object."""

import json
from collections.abc import AsyncGenerator, AsyncIterator, Collection
from contextlib import suppress

from sayso.errors import LLMError
from sayso.llm.remote.content import THOUGHT_END, Content
from sayso.llm.remote.deltas import Deltas
from sayso.llm.remote.server import Json
from sayso.toolbox import Call

_MALFORMED = "The LLM server sent a chunk that is not in the chat-completions format."


async def read_answer(chunks: AsyncIterator[Json], names: Collection[str], native: bool) -> AsyncGenerator[Call | str]:
    answer = _Answer(names, native)
    async for chunk in chunks:
        try:
            items = answer.push(chunk)
        except (AttributeError, LookupError, TypeError) as error:
            raise LLMError(_MALFORMED) from error
        for item in items:
            yield item
    for item in answer.flush():
        yield item


async def read_object(chunks: AsyncIterator[Json]) -> AsyncGenerator[Json]:
    """Yield the object that is the whole answer, bar reasoning and a code fence, or an empty one if there is none."""
    text = ""
    async for chunk in chunks:
        try:
            text += _text(_delta(chunk["choices"][0])) if chunk.get("choices") else ""
        except (AttributeError, LookupError, TypeError) as error:
            raise LLMError(_MALFORMED) from error
    value = None
    with suppress(ValueError, RecursionError):
        value = json.loads(THOUGHT_END.split(text)[-1].strip().strip("`").removeprefix("json"))
    yield value if isinstance(value, dict) else {}


def _delta(choice: Json) -> Json:
    return choice.get("delta") or choice.get("message") or {}


def _text(delta: Json) -> str:
    """Its reasoning fields are never read."""
    text = delta.get("content") or delta.get("refusal") or ""
    return "".join(part["text"] for part in text if part.get("type") == "text") if isinstance(text, list) else text


class _Answer:
    def __init__(self, names: Collection[str], native: bool) -> None:
        self._content, self._deltas = Content(names), Deltas(names)
        self._native = native
        self._written: list[Call] = []  # calls in the text, which may only mirror native ones
        self._called = self._spoke = self._truncated = False

    def push(self, chunk: Json) -> list[Call | str]:
        if not chunk.get("choices"):
            return []
        choice = chunk["choices"][0]
        self._truncated |= choice.get("finish_reason") == "length"
        delta = _delta(choice)
        items = self._sift(self._content.push(_text(delta)))
        for fragment in delta.get("tool_calls") or ():
            self._called = True
            items += self._deltas.push(fragment)
        return items

    def flush(self) -> list[Call | str]:
        items = self._sift(self._content.flush())
        if self._called:
            return [*items, *self._deltas.flush(self._truncated)]
        return [*items, *self._written] if self._native else items

    def _sift(self, items: list[Call | str]) -> list[Call | str]:
        kept: list[Call | str] = []
        for item in items:
            if isinstance(item, str):
                if item := item if self._spoke else item.lstrip():
                    self._spoke = True
                    kept.append(item)
            elif item not in self._written:
                self._written.append(item)
                if not self._native:
                    kept.append(item)
        return kept
