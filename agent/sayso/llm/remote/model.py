"""Answers a scene through a server, with native tool calls where it has them and by prompting where it does not."""

import logging
import math
import os
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing, suppress

from sayso.errors import LLMError, SaysoError
from sayso.llm.remote import prompts, schemas
from sayso.llm.remote.answer import read_answer
from sayso.llm.remote.screening import is_doubtful, is_repeat, is_uninvited
from sayso.llm.remote.server import Json, Refused, Server
from sayso.llm.scene import Scene, Turn
from sayso.toolbox import Call, Tool

logger = logging.getLogger(__name__)

TIMEOUT = 30.0  # seconds of silence from the server
WARM_TIMEOUT = 180.0  # it may have to load the model first
MAX_TOKENS = 1024
MAX_CHOOSING_TOKENS = 300  # a schema cannot stop a small model that loops inside a string
ROOM = 6000  # characters of conversation in a request; with a dozen tools that fits Ollama's 4,096 tokens
LEAST_ROOM = 700

Prompt = Callable[[Scene, int], list[Json]]


class RemoteModel:
    def __init__(self, name: str, url: str, key: str = "") -> None:
        self._name = name
        self._server = Server(url, key)
        self._timeout = _read_timeout()
        self._native: bool | None = True if self._server.is_openai else None
        self._room = ROOM

    async def warm(self, instructions: str, tools: Sequence[Tool]) -> None:
        """Have the server load the model and read the prompts. One that is down now may be up by the first turn."""
        scene = Scene(instructions, tools, (), Turn("Hello"))
        try:
            if tools and await self._has_native_tools(WARM_TIMEOUT):
                await self._count_tokens(prompts.with_tools(scene, ROOM), schemas.declare(tools), WARM_TIMEOUT)
                return
            for prompt in (prompts.for_wording, prompts.for_choosing) if tools else (prompts.for_wording,):
                await self._count_tokens(prompt(scene, ROOM), (), WARM_TIMEOUT)
        except LLMError as error:
            logger.warning("%s", error)

    async def respond(self, scene: Scene) -> AsyncGenerator[Call | str]:
        # Results that were spoken as they are need no words. A call that never ran has not been spoken of.
        told = not scene.untold and any(call.failure != "arguments" for call in scene.turn.calls)
        called = spoke = repeated = False
        if scene.tools:
            async with aclosing(self._use_tools(scene)) as items:
                async for item in items:
                    if isinstance(item, str):
                        if not told:
                            spoke = True
                            yield item
                    elif is_repeat(item, scene.turn.calls):
                        repeated = True
                    else:
                        called, item.doubtful = True, is_doubtful(item, scene)
                        yield item
        if called or told or (spoke and not repeated):  # words beside a repeat only announce it
            return
        async with aclosing(self._ask(prompts.for_wording, scene, {"temperature": 0.3})) as items:
            async for item in items:
                if isinstance(item, str):
                    yield f" {item}" if spoke and repeated else item
                    spoke, repeated = True, False
        if not spoke:
            raise LLMError(f"The model {self._name} gave no answer that could be spoken.")

    async def aclose(self) -> None:
        """Nothing outlives a request."""

    async def _use_tools(self, scene: Scene) -> AsyncGenerator[Call | str]:
        if await self._has_native_tools(self._timeout):
            options = {"temperature": 0, "tools": schemas.declare(scene.tools)}
            try:
                async with aclosing(self._ask(prompts.with_tools, scene, options)) as items:
                    async for item in items:
                        yield item
                return
            except Refused as error:
                if not error.lacks_tools:
                    raise
                self._native = False
        options = {
            "temperature": 0,
            "max_tokens": MAX_CHOOSING_TOKENS,
            "response_format": schemas.constrain(scene.tools),
        }
        chosen = list(scene.turn.calls)
        async with aclosing(self._ask(prompts.for_choosing, scene, options)) as items:
            async for item in items:
                if isinstance(item, Call) and not is_uninvited(item, chosen, scene):
                    chosen.append(item)
                    yield item

    async def _ask(self, prompt: Prompt, scene: Scene, options: Json) -> AsyncGenerator[Call | str]:
        """One answer, asked for again with less history for as long as the server finds the request too long."""
        names = {tool.name for tool in scene.tools} | {call.name for call in scene.turn.calls}
        room = self._room
        while True:
            body = self._body(prompt(scene, room), stream=True, max_tokens=MAX_TOKENS) | options
            chunks = self._server.chat(body, self._timeout)
            try:
                async with aclosing(chunks), aclosing(read_answer(chunks, names, "tools" in options)) as items:
                    async for item in items:
                        yield item
                self._room = min(room, self._room)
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


def _read_timeout() -> float:
    value = os.environ.get("SAYSO_LLM_TIMEOUT") or TIMEOUT
    with suppress(ValueError):
        if 0 < float(value) < math.inf:
            return float(value)
    raise SaysoError(f"SAYSO_LLM_TIMEOUT must be a number of seconds above zero, not {value!r}.")
