"""The peers' LLM: llama.cpp's server behind an OpenAI-style endpoint that makes SmolLM2 call tools.

llama.cpp is set up as for Sayso: the same wheel, weights and threads, flash attention off, greedy, and both prompts
below cached, on disk as well. SmolLM2's chat template has no tools, so calls are asked for with its model card's prompt
and parsed here. Under that prompt it cannot converse, so results and small talk are worded under a second one.

Where there was a choice, it went the peers' way:
- The tool pass is dropped at the first token that is not a call, and at the bracket that ends the calls.
- Results go straight to wording. Only those of the tools file's LOOKUPS get another tool pass, which chains need.
"""

import asyncio
import json
import re
import runpy
import secrets
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path
from typing import Any

import aiohttp
from aiohttp import web

from peers.journal import INSTRUCTIONS, note
from sayso.cores import Work
from sayso.llm.engine import SLOTS, Engine

# From the model card of HuggingFaceTB/SmolLM2-1.7B-Instruct (Apache-2.0), to the letter.
TOOL_PROMPT = (
    "You are an expert in composing functions. You are given a question and a set of possible functions. \n"
    "Based on the question, you will need to make one or more function/tool calls to achieve the purpose. \n"
    "If none of the functions can be used, point it out and refuse to answer. \n"
    "If the given question lacks the parameters required by the function, also point it out.\n\n"
    "You have access to the following tools:\n<tools>TOOLS</tools>\n\n"
    "The output MUST strictly adhere to the following format, and NO other text MUST be included.\n"
    "The example format is as follows. Please make sure the parameter type is correct. "
    "If no function call is needed, please make the tool calls an empty list '[]'.\n"
    '<tool_call>[\n{"name": "func_name1", "arguments": {"argument1": "value1", "argument2": "value2"}},\n'
    "... (more tool calls as required)\n]</tool_call>"
)
TALK_PROMPT = f"{INSTRUCTIONS} Answer in one short sentence. If you are given a result, tell the user what it says."
OPENING = "<tool_call>"
CONTEXT = 2048
MOST_TOKENS = {Work.CALLS: 200, Work.TALK: 60}
Json = dict[str, Any]


def whole_calls(text: str) -> tuple[list[Json], bool]:
    """The calls that the model has finished writing, and whether any more can follow."""
    text = text.lstrip()
    if not text.startswith(OPENING):
        return [], OPENING.startswith(text)
    calls, rest = [], text.removeprefix(OPENING)
    while (rest := rest.lstrip("[, \n")).startswith("{"):
        try:
            call, end = json.JSONDecoder().raw_decode(rest)
        except ValueError:
            return calls, True
        calls.append(call)
        rest = rest[end:]
    return calls, not rest


class Model:
    def __init__(self, given: Json, http: aiohttp.ClientSession) -> None:
        self._http = http
        self._engine = Engine(Path(given["llm"]), CONTEXT)
        self._names = {schema["name"] for schema in given["schemas"]}
        self._lookups = set(runpy.run_path(given["tools"]).get("LOOKUPS", ()))
        tools = json.dumps([{"type": "function", "function": schema} for schema in given["schemas"]])
        self._around: dict[Work, list[str]] = {}  # the prompt before and after the user's words
        for work, system in (Work.CALLS, TOOL_PROMPT.replace("TOOLS", tools)), (Work.TALK, TALK_PROMPT):
            messages = [{"role": "system", "content": system}, {"role": "user", "content": "WORDS"}]
            self._around[work] = self._engine.render(messages).rsplit("WORDS", 1)
            self._engine.prepare(work, self._around[work][0])

    async def deltas(self, messages: list[Json]) -> AsyncIterator[Json]:
        """Each call asks one question, so all that the user has said is that question."""
        request = " ".join(message["content"].strip() for message in messages if message["role"] == "user")
        made = [call["function"] for message in messages for call in message.get("tool_calls") or ()]
        results = " ".join(_unquoted(message["content"]) for message in messages if message["role"] == "tool")
        if not made:
            note(heard=request)
        count = 0
        if all(call["name"] in self._lookups for call in made):
            async for call in self._calls(f"{request}\nKnown: {results}" if made else request, made):
                function = {"name": call["name"], "arguments": json.dumps(call.get("arguments", {}))}
                made_up = {"index": count, "id": f"call_{secrets.token_hex(6)}", "type": "function"}
                yield {"tool_calls": [made_up | {"function": function}]}
                count += 1
        if not count:
            async for piece in self._complete(Work.TALK, f"{request}\nResult: {results}" if made else request):
                yield {"content": piece}

    async def _calls(self, request: str, made: list[Json]) -> AsyncIterator[Json]:
        """After a lookup the answer is begun for the model, which would otherwise not go on to the next call."""
        written = "".join(f'{{"name": "{call["name"]}", "arguments": {call["arguments"]}}}, ' for call in made)
        text, seen = f'{OPENING}[{written}{{"name": "' if made else "", len(made)
        new = self._names - {call["name"] for call in made}
        async with aclosing(self._complete(Work.CALLS, request, text)) as pieces:
            async for piece in pieces:
                text += piece
                calls, more = whole_calls(text)
                for call in calls[seen:]:
                    if call.get("name") in new:
                        yield call
                        if call["name"] in self._lookups:  # a call after this one could only guess at its result
                            return
                seen = len(calls)
                if not more:
                    return

    async def _complete(self, work: Work, words: str, begun: str = "") -> AsyncIterator[str]:
        prompt = words.join(self._around[work]) + begun
        request = {"prompt": prompt, "id_slot": SLOTS[work], "n_predict": MOST_TOKENS[work]}
        request |= {"temperature": 0, "cache_prompt": True, "stream": True}
        headers = {"Authorization": f"Bearer {self._engine.key}"}
        async with self._http.post(f"{self._engine.url}/completion", json=request, headers=headers) as response:
            response.raise_for_status()
            async for line in response.content:
                if line.startswith(b"data: ") and (piece := json.loads(line[6:]).get("content")):
                    yield piece


def _unquoted(result: str) -> str:
    """Pipecat encodes each result as JSON once more, which would be more tokens to read."""
    return json.loads(result) if re.fullmatch(r'".*"', result) else result


async def main(given: Json) -> None:
    async def chat(request: web.Request) -> web.StreamResponse:
        messages = (await request.json())["messages"]
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        chunk = {"id": secrets.token_hex(6), "object": "chat.completion.chunk", "created": 0, "model": "local"}

        async def send(delta: Json, finish: str | None = None) -> None:
            choice = {"index": 0, "delta": delta, "finish_reason": finish}
            await response.write(f"data: {json.dumps(chunk | {'choices': [choice]})}\n\n".encode())

        delta: Json = {}
        async with aclosing(model.deltas(messages)) as deltas:
            async for delta in deltas:
                await send(delta)
        await send({}, "tool_calls" if "tool_calls" in delta else "stop")
        await response.write(b"data: [DONE]\n\n")
        return response

    async with aiohttp.ClientSession() as http:
        model = Model(given, http)
        app = web.Application()
        app.router.add_post("/v1/chat/completions", chat)
        runner = web.AppRunner(app, handler_cancellation=True)  # an answer that is given up stops using the cores
        await runner.setup()
        await web.SockSite(runner, socket.socket(fileno=given["llm_socket"])).start()
        print("LLM: ready", flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(json.loads(sys.argv[1])))
