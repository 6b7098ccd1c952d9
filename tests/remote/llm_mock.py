"""A scripted chat-completions server on loopback, and the requests to put to it."""

import json

from aiohttp import web

from sayso.llm.protocol import LLMRequest, Turn
from sayso.toolbox import Call, Tool


def make_tool(name, description="", /, **properties):
    schemas = {key: {"type": kind} if isinstance(kind, str) else kind for key, kind in properties.items()}
    return Tool(name, description, {"type": "object", "properties": schemas, "required": list(schemas)}, run=None)


TOOLS = [make_tool("light", room="string"), make_tool("start_fan", speed="integer"), make_tool("battery_level")]


def make_request(said="Light the den", calls=(), untold=(), history=(), tools=TOOLS, reply="", **rest):
    return LLMRequest("You run a house.", tools, history, Turn(said, list(calls), reply), untold, **rest)


async def answer(model, asked=None):
    """The text and the calls of one response."""
    items = [item async for item in model.respond(asked or make_request())]
    return "".join(i for i in items if isinstance(i, str)).strip(), [i for i in items if isinstance(i, Call)]


def chunk(finish=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def words(text, size=3):
    return [chunk(content=text[start : start + size]) for start in range(0, len(text), size)]


def fragment(name=None, arguments=None, **rest):
    return {**rest, "function": {k: v for k, v in {"name": name, "arguments": arguments}.items() if v is not None}}


def calls(*fragments):
    return [chunk(tool_calls=[each]) for each in fragments]


def verdict(answer, qualified=False):
    return words(json.dumps({"changes_questions_or_conditions": qualified, "answer": answer}))


def error(status, message, **headers):
    return web.json_response({"error": {"message": message}}, status=status, headers=headers)


class MockServer:
    """Each streamed request takes the next entry of `script`: a response, or a list of chunks and async steps."""

    def __init__(self):
        self.script = []
        self.requests = []  # the bodies of streamed requests
        self.probes = []  # and of the others
        self.headers = []
        self.props = None
        self.drops_tools = False
        self.refuse = lambda body: None
        self.app = web.Application()
        self.app.add_routes([web.post("/v1/chat/completions", self._chat), web.get("/props", self._props)])

    async def _props(self, request):
        return web.json_response(self.props) if self.props else web.Response(status=404, text="not found")

    async def _chat(self, request):
        body = await request.json()
        self.headers.append(request.headers)
        (self.requests if body["stream"] else self.probes).append(body)
        if (refusal := self.refuse(body)) is not None:
            return refusal
        if not body["stream"]:
            prompt = json.dumps([body["messages"], None if self.drops_tools else body.get("tools")])
            return web.json_response({"choices": [], "usage": {"prompt_tokens": len(prompt) // 4}})
        steps = self.script.pop(0)
        if not isinstance(steps, list):
            return steps
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for step in steps:
            if callable(step):
                await step(request)
            else:
                await response.write(step if isinstance(step, bytes) else f"data: {json.dumps(step)}\n\n".encode())
        return response
