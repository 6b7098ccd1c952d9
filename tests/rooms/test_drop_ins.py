"""Sayso's models and tools in someone else's AgentSession."""

import asyncio
import gc
import json
import sys
import weakref
from contextlib import AsyncExitStack

import aiohttp
import pytest
from guest import RATE
from livekit import agents
from livekit.agents import llm
from stack import ROOT, Program

from sayso import Agent, Call, SaysoError, ToolError, tool
from sayso import livekit as local
from sayso.languages import ENGLISH
from sayso.livekit.chat import KEPT_WITH_MEMORY
from sayso.llm import DialogueAct
from scripted import Scripted
from sounds import sounds_like, until

SAY = ENGLISH.say
READ_BACK = f"I'm about to refund order 7. {SAY.go_ahead}"
ANSWERS = {
    "": [["Welcome."]],
    "hello": [["Hello."]],
    "bells": [[Call("stock", {"item": "bell", "boxes": "2"})], ["There are 8."]],
    "fib": [[Call("stock", {"item": "bell"})], ["There are 99."]],
    "tandems": [[Call("stock", {"item": "tandem"})]],
    "crash": [[Call("stock", {"item": "crash"})]],
    "ring": [[Call("ring", {})]],
    "three": [[Call("ring", {"times": 3})]],
    "ring a lot": [[Call("ring", {"times": times}) for times in range(1, 6)]],
    "did it ring": [[DialogueAct("status", Call("ring", {}))]],
    "dim": [[Call("dim", {})]],
    "bake": [[Call("bake", {})]],
    "refund": [[Call("refund", {"order": 7})]],
}


def stock(item: str, boxes: int = 1) -> object:
    """Count an item."""
    if item == "tandem":
        raise ToolError("We don't sell those.")
    if item == "crash":
        raise RuntimeError("password hunter2")
    return {"left": 4 * boxes}


@agents.function_tool
async def ring(times: int) -> str:
    """Ring the bell."""
    return f"Rang {times} times."


class Shop:
    def __init__(self, cleanup):
        self.cleanup, self.model, self.refunded = cleanup, Scripted(ANSWERS), []
        self.may_finish = asyncio.Event()
        self.may_finish.set()

        @tool(confirm=True, read_back="refund order {order}")
        async def refund(order: int) -> str:
            """Refund an order."""
            self.refunded.append(order)
            await self.may_finish.wait()
            return f"Order {order} is refunded."

        self.agent = Agent(tools=[stock, refund], llm=self.model)

    async def session(self, *more, model=None, chat=None):
        session = await self.cleanup.enter_async_context(agents.AgentSession(llm=model or self.llm))
        tools = [*local.tools(self.agent), ring, *more]
        await session.start(agents.Agent(instructions="Be brief.", tools=tools, chat_ctx=chat), record=False)
        return session


@pytest.fixture
async def shop():
    async with AsyncExitStack() as cleanup:
        shop = Shop(cleanup)
        await (await cleanup.enter_async_context(shop.agent)).start(speech=False)
        shop.llm = await cleanup.enter_async_context(local.LLM(shop.agent))
        yield shop


async def reply(session, text):
    events = (await session.run(user_input=text)).events
    return " ".join(event.item.text_content.strip() for event in events if event.type == "message")


def last_said(session):
    return session.history.messages()[-1].text_content.strip()


async def test_the_session_runs_our_tools_and_its_own(shop):
    session = await shop.session()
    assert await reply(session, "bells") == "There are 8."
    assert await reply(session, "three") == "Rang 3 times."
    assert await reply(session, "tandems") == "We don't sell those."
    assert await reply(session, "crash") == SAY.failed
    assert "99" not in await reply(session, "fib")
    ran = [item.name for item in session.history.items if item.type == "function_call_output"]
    assert ran == ["stock", "ring", "stock", "stock", "stock"]
    assert "hunter2" not in str(session.history.to_dict())
    last = shop.model.requests[-1]
    assert (last.instructions, {one.name for one in last.tools}) == ("Be brief.", {"stock", "refund", "ring"})
    assert [turn.transcript for turn in last.history] == ["bells", "three", "tandems", "crash"]
    assert last.history[0].calls == [Call("stock", {"item": "bell", "boxes": 2}, '{"left":8}')]


async def test_a_missing_value_is_asked_for_again_after_an_aside(shop):
    session = await shop.session()
    question = await reply(session, "ring")
    assert question.endswith("?")
    assert await reply(session, "hello") == f"Hello. {question}"
    assert await reply(session, "did it ring") == f"{SAY.not_yet_waiting} {question}"
    assert await reply(session, "three") == "Rang 3 times."


async def test_calls_past_the_sessions_limit_are_not_claimed(shop):
    said = await reply(await shop.session(), "ring a lot")
    assert said.endswith(f"Rang 4 times. {SAY.too_many}")


async def test_a_yes_runs_the_call_once_and_only_in_its_own_session(shop):
    ann, bob = await shop.session(), await shop.session()
    assert await reply(ann, "refund") == READ_BACK
    await reply(bob, "yes")
    assert (shop.refunded, shop.model.requests[-1].history) == ([], [])
    twin = await shop.session(chat=ann.current_agent.chat_ctx.copy())
    assert await reply(ann, "yes") == "Order 7 is refunded."
    await reply(ann, "yes")
    await reply(twin, "yes")
    assert shop.refunded == [7]


async def test_a_discarded_generation_leaves_no_trace(shop):
    session = await shop.session()
    await reply(session, "refund")
    for words, calls in [("yes", ["refund"]), ("no", []), ("ring", [])]:
        chat = session.current_agent.chat_ctx.copy()
        chat.add_message(role="user", content=words)
        early = await shop.llm.chat(chat_ctx=chat, tools=session.current_agent.tools).collect()
        assert [call.name for call in early.tool_calls] == calls
    assert await reply(session, "hello") == f"Hello. {READ_BACK}"
    assert ([turn.transcript for turn in shop.model.requests[-1].history], shop.refunded) == (["refund"], [])
    assert await reply(session, "yes") == "Order 7 is refunded."


@pytest.mark.parametrize(
    ("played", "counts"), [("I'm about to refund", False), (READ_BACK, False), (READ_BACK[:-8], True)]
)
async def test_a_yes_counts_only_if_the_read_back_is_known_to_have_been_played(shop, played, counts):
    session = await shop.session()
    await reply(session, "refund")
    message = session.current_agent.chat_ctx.messages()[-1]
    message.content, message.interrupted = [played], True
    assert await reply(session, "yes") == ("Order 7 is refunded." if counts else READ_BACK)
    assert shop.refunded == [7] * counts


async def test_a_yes_to_something_else_that_the_session_said_does_not_count(shop):
    session = await shop.session()
    await reply(session, "refund")
    await session.say("Are you still there?")
    assert await reply(session, "yes") == READ_BACK
    assert shop.refunded == []


async def test_an_interrupted_call_runs_once_and_its_outcome_is_told(shop):
    session = await shop.session()
    await reply(session, "refund")
    shop.may_finish.clear()
    session.generate_reply(user_input="yes")
    await until(lambda: shop.refunded)
    interrupted = session.interrupt()
    shop.may_finish.set()
    await interrupted
    assert await reply(session, "yes") == "Order 7 is refunded."
    assert shop.refunded == [7]


async def test_a_greeting_a_silent_tool_and_a_background_tool(shop):
    baked = asyncio.Event()

    @agents.function_tool
    async def dim() -> None:
        """Dim the lights."""

    @agents.function_tool
    async def bake(context: agents.RunContext) -> str:
        """Bake a cake."""
        await context.update("In the oven.")
        await baked.wait()
        return "The cake is ready."

    session = await shop.session(dim, bake)
    await session.generate_reply(instructions="Greet them.")
    assert last_said(session) == "Welcome."
    assert await reply(session, "dim") == ""
    assert await reply(session, "hello") == "Hello."
    assert shop.model.requests[-1].history[-1].calls == [Call("dim", {}, "")]
    await session.generate_reply(user_input="bake")
    assert last_said(session) == SAY.one_moment
    baked.set()
    await until(lambda: last_said(session) == "The cake is ready.")


async def test_another_llm_cannot_run_a_tool_that_needs_a_yes(shop):
    class Hasty(llm.LLM):
        def chat(self, *, chat_ctx, tools, conn_options, **_):
            return Refund(self, chat_ctx=chat_ctx, tools=tools, conn_options=conn_options)

    class Refund(llm.LLMStream):
        async def _run(self):
            if self.chat_ctx.items[-1].type == "message":
                call = llm.FunctionToolCall(name="refund", arguments=json.dumps({"order": 7}), call_id="call_1")
                self._event_ch.send_nowait(llm.ChatChunk(id="1", delta=llm.ChoiceDelta(tool_calls=[call])))

    output = (await (await shop.session(model=Hasty())).run(user_input="yes")).events[-1].item
    assert (output.is_error, shop.refunded) == (True, [])
    assert "needs a spoken yes, taken by sayso.livekit.LLM" in output.output


async def test_only_the_latest_conversations_keep_the_models_cache(shop):
    class Cache: ...

    caches = weakref.WeakSet()
    for _ in range(KEPT_WITH_MEMORY + 5):
        chat = llm.ChatContext()
        chat.add_message(role="user", content="hello")
        await shop.llm.chat(chat_ctx=chat).collect()
        caches.add(shop.model.requests.pop().memory.setdefault("cache", Cache()))
    gc.collect()
    assert len(caches) == KEPT_WITH_MEMORY


@pytest.mark.parametrize("part", [local.STT, local.LLM, local.TTS])
def test_a_part_of_an_agent_that_has_not_started_says_so(part):
    with pytest.raises(SaysoError, match=r"await agent\.start\(\)"):
        part(Agent())


@pytest.mark.models
async def test_what_the_voice_says_the_ear_hears_and_an_emoji_is_silence():
    async with Agent(llm=Scripted({})) as agent:
        await agent.start()
        voice = local.TTS(agent)
        event = await local.STT(agent).recognize(await voice.synthesize("The **bicycle** is ready.").collect())
        assert sounds_like(event.alternatives[0].text, "The bicycle is ready.")
        assert not any((await voice.synthesize("👍").collect()).data)


@pytest.mark.livekit
@pytest.mark.models
async def test_the_example_answers_in_a_room(stack, join, transcribe):
    with Program(stack.folder, [sys.executable, ROOT / "examples/livekit_session.py"], stack.environment, 8081):
        async with aiohttp.ClientSession() as http, asyncio.timeout(30):
            while (await http.get("http://127.0.0.1:8081/")).status != 200:
                await asyncio.sleep(0.1)
        ann = await join("example")
        await until(lambda: ann.agent and ann.agent.attributes.get("lk.agent.state") == "listening", 40)
        await ann.say("What's the weather in London?")
        assert await ann.answer() == "It is sunny in London."
        assert sounds_like(transcribe(await ann.heard(), RATE), "It is sunny in London.")
        assert await ann.ask("Where is order 42?") == "Order 42 is out for delivery."
