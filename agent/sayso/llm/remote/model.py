"""Answers a request through a server, with native tool calls where it has them and by prompting where it does not."""

import logging
import math
import os
import re
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import aclosing, suppress
from typing import TypeVar

from sayso.errors import LLMError, SaysoError
from sayso.llm.protocol import LLMRequest, Output, Turn
from sayso.llm.remote import confirmation, prompts, schemas, screening
from sayso.llm.remote.answer import read_answer, read_object
from sayso.llm.remote.server import Json, Refused, Server
from sayso.toolbox import Call, Tool

logger = logging.getLogger(__name__)

TIMEOUT = 30.0  # seconds of silence from the server
WARM_TIMEOUT = 180.0  # it may have to load the model first
MAX_TOKENS = 1024
MAX_JSON_TOKENS = 300  # a schema cannot stop a small model that loops inside a string
ROOM = 6000  # characters of conversation in a request; with a dozen tools that fits Ollama's 4,096 tokens
LEAST_ROOM = 700
_ROOM_KEY = "room"  # in a conversation's memory, once the server has found one of its requests too long
_THE_REST = schemas.fields("rest", all_answered={"type": "boolean"}, rest={"type": "string"})

Prompt = Callable[[LLMRequest, int], list[Json]]
Item = TypeVar("Item")


class RemoteModel:
    def __init__(self, name: str, url: str, key: str = "") -> None:
        self._name = name
        self._server = Server(url, key)
        self._timeout = _read_timeout()
        self._native: bool | None = True if self._server.is_openai else None

    async def warm(self, instructions: str, tools: Sequence[Tool]) -> None:
        """Have the server load the model and read the prompts. One that is down now may be up by the first turn."""
        request = LLMRequest(instructions, tools, (), Turn("Hello"))
        try:
            if tools and await self._has_native_tools(WARM_TIMEOUT):
                await self._count_tokens(prompts.with_tools(request, ROOM), schemas.declare(tools), WARM_TIMEOUT)
                return
            for prompt in (prompts.for_wording, prompts.for_choosing) if tools else (prompts.for_wording,):
                await self._count_tokens(prompt(request, ROOM), (), WARM_TIMEOUT)
        except LLMError as error:
            logger.warning("%s", error)

    def only_reads(self, tool: Tool) -> bool:
        return screening.only_reads(tool)

    async def respond(self, request: LLMRequest) -> AsyncGenerator[Output]:
        if confirmation.is_due(request):
            verdict = await self._ask_for_object(confirmation.prompt, request, confirmation.FORMAT)
            if act := confirmation.read(verdict):
                yield act
                return
        async with aclosing(self._answer(request)) as items:
            async for item in items:
                yield item

    async def read_ahead(self, request: LLMRequest) -> None:
        """The server keeps its own prompt cache."""

    async def aclose(self) -> None:
        """Nothing outlives a request."""

    async def _answer(self, request: LLMRequest) -> AsyncGenerator[Call | str]:
        turn = request.turn
        # Results that were spoken as they are need no wording. A call that never ran has not been spoken of.
        told = not request.untold and any(call.failure != "arguments" for call in turn.calls)
        called = spoke = repeated = False
        if request.tools and request.may_call:
            added = ""
            async with aclosing(self._use_tools(request)) as items:
                async for item in items:
                    if isinstance(item, str) and told:
                        added += item
                    elif isinstance(item, str):
                        spoke = True
                        yield item
                    elif screening.is_repeat(item, turn.calls):
                        repeated = True
                    else:
                        called, item.doubtful = True, screening.is_doubtful(item, request)
                        yield item
            if told and not called and not turn.calls[-1].failure:
                if not self._native:
                    added = await self._ask_for_the_rest(request)
                elif repeated:
                    added = ""
                if added := _unsaid(added, turn.reply):
                    yield f" {added}"
        if called or told or (spoke and not repeated):  # words beside a repeat only announce it
            return
        async with aclosing(self._ask(prompts.for_wording, request, {"temperature": 0.3})) as items:
            async for item in items:
                if isinstance(item, str):
                    yield f" {item}" if spoke and repeated else item
                    spoke, repeated = True, False
        if not spoke:
            raise LLMError(f"The model {self._name} gave no answer that could be spoken.")

    async def _use_tools(self, request: LLMRequest) -> AsyncGenerator[Call | str]:
        if await self._has_native_tools(self._timeout):
            options = {"temperature": 0, "tools": schemas.declare(request.tools)}
            try:
                async with aclosing(self._ask(prompts.with_tools, request, options)) as items:
                    async for item in items:
                        yield item
                return
            except Refused as error:
                if not error.lacks_tools:
                    raise
                self._native = False
        options = {
            "temperature": 0,
            "max_tokens": MAX_JSON_TOKENS,
            "response_format": schemas.constrain(request.tools),
        }
        async with aclosing(self._ask(prompts.for_choosing, request, options)) as items:
            async for item in items:
                if isinstance(item, Call):
                    yield item

    async def _ask_for_the_rest(self, request: LLMRequest) -> str:
        """Left free to write, a model too small for native tools would reword every result."""
        answer = await self._ask_for_object(prompts.for_the_rest, request, _THE_REST)
        rest = answer.get("rest")
        return rest if answer.get("all_answered") is False and isinstance(rest, str) else ""

    async def _ask_for_object(self, prompt: Prompt, request: LLMRequest, response_format: Json) -> Json:
        options = {"temperature": 0, "max_tokens": MAX_JSON_TOKENS, "response_format": response_format}
        [answer] = [each async for each in self._chat(prompt, request, options, read_object)]
        return answer

    def _ask(self, prompt: Prompt, request: LLMRequest, options: Json) -> AsyncGenerator[Call | str]:
        names = {tool.name for tool in request.tools} | {call.name for call in request.turn.calls}
        return self._chat(prompt, request, options, lambda chunks: read_answer(chunks, names, "tools" in options))

    async def _chat(
        self,
        prompt: Prompt,
        request: LLMRequest,
        options: Json,
        read: Callable[[AsyncIterator[Json]], AsyncGenerator[Item]],
    ) -> AsyncGenerator[Item]:
        """One answer, asked for again with less history for as long as the server finds the request too long."""
        room = request.memory.get(_ROOM_KEY, ROOM)
        while True:
            body = self._body(prompt(request, room), stream=True, max_tokens=MAX_TOKENS) | options
            chunks = self._server.chat(body, self._timeout)
            try:
                async with aclosing(chunks), aclosing(read(chunks)) as items:
                    async for item in items:
                        yield item
                request.memory[_ROOM_KEY] = room
                return
            except Refused as error:
                room //= 2
                if not (error.too_long and error.status) or room < LEAST_ROOM:
                    raise

    async def _has_native_tools(self, timeout: float) -> bool:
        if self._native is None:
            capabilities = (await self._server.read_props()).get("chat_template_caps") or {}
            if "supports_tools" in capabilities:
                self._native = bool(capabilities["supports_tools"] and capabilities.get("supports_tool_calls", True))
            else:
                self._native = await self._sees_tools(timeout)
            logger.info("%s calls tools %s", self._name, "natively" if self._native else "through a prompt")
        return self._native

    async def _sees_tools(self, timeout: float) -> bool:
        """A template can drop tools without a word. Then a text counts for less inside a tool than in a message."""
        text = "This tool is only here to be counted, so there is no need to call it."
        tool = {
            "type": "function",
            "function": {"name": "probe", "description": text, "parameters": schemas.NO_ARGUMENTS},
        }
        try:
            in_tool = await self._count_tokens([{"role": "user", "content": "Hi"}], [tool], timeout)
            return not in_tool or in_tool >= await self._count_tokens([{"role": "user", "content": text}], (), timeout)
        except Refused as error:
            if error.status != 400 and not error.lacks_tools:
                raise
            return not error.lacks_tools

    async def _count_tokens(self, messages: list[Json], tools: Sequence[Json], timeout: float) -> int:
        """Have the server read a prompt, and return its length, or 0 if the server does not tell."""
        options = {"tools": tools} if tools else {}
        chunks = self._server.chat(self._body(messages, stream=False, max_tokens=1, **options), timeout)
        return max([(chunk.get("usage") or {}).get("prompt_tokens") or 0 async for chunk in chunks], default=0)

    def _body(self, messages: list[Json], **options: object) -> Json:
        return {"model": self._name, "messages": messages, "reasoning_effort": "none", **options}


def _unsaid(text: str, said: str) -> str:
    """The sentences of `text` that have words, and are not among those said already."""

    def words(sentence: str) -> str:
        return " ".join(re.findall(r"\w+", sentence.casefold()))

    def sentences(passage: str) -> list[str]:
        return re.split(r"(?<=[.!?])\s+", passage.strip())

    heard = {"", *map(words, sentences(said))}
    return " ".join(sentence for sentence in sentences(text) if words(sentence) not in heard)


def _read_timeout() -> float:
    value = os.environ.get("SAYSO_LLM_TIMEOUT") or TIMEOUT
    with suppress(ValueError):
        if 0 < float(value) < math.inf:
            return float(value)
    raise SaysoError(f"SAYSO_LLM_TIMEOUT must be a number of seconds above zero, not {value!r}.")
