"""Our dialogue behind livekit-agents' LLM interface."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

from livekit.agents import APIConnectOptions, llm
from livekit.agents.types import DEFAULT_API_CONNECT_OPTIONS, NOT_GIVEN, NotGivenOr

from sayso.agent import Agent
from sayso.dialogue import Dialogue
from sayso.languages import find_language
from sayso.livekit.catch_up import next_exchange
from sayso.livekit.exchange import Exchange
from sayso.livekit.function_tools import toolbox_of
from sayso.livekit.items import author_of, messages
from sayso.toolbox import Context

# Nothing tells an LLM that a session has ended. A conversation holds two exchanges, and those that were discarded.
KEPT = 512
KEPT_WITH_MEMORY = 12  # a model's cache takes tens of megabytes, and can be read again from the history


class LLM(llm.LLM[None]):
    """Holds the dialogue over whatever tools the session offers, Sayso's or your own. The session runs them."""

    def __init__(self, agent: Agent) -> None:
        super().__init__()
        self._agent, self._model = agent, agent.model
        self._exchanges: OrderedDict[str, Exchange] = OrderedDict()
        self._lock = threading.Lock()  # each of a worker's jobs may have a thread of its own

    def chat(
        self,
        *,
        chat_ctx: llm.ChatContext,
        tools: list[llm.Tool] | None = None,
        conn_options: APIConnectOptions = DEFAULT_API_CONNECT_OPTIONS,
        parallel_tool_calls: NotGivenOr[bool] = NOT_GIVEN,
        tool_choice: NotGivenOr[llm.ToolChoice] = NOT_GIVEN,
        extra_kwargs: NotGivenOr[dict[str, Any]] = NOT_GIVEN,
    ) -> llm.LLMStream:
        stream = _Answer(self, chat_ctx=chat_ctx, tools=tools or [], conn_options=conn_options)
        stream.may_call = tool_choice != "none"
        return stream

    async def aclose(self) -> None:
        with self._lock:
            while self._exchanges:
                self._exchanges.popitem()[1].stop()
        await super().aclose()

    def _exchange(self, items: Sequence[llm.ChatItem], tools: Sequence[llm.Tool], may_call: bool) -> Exchange:
        """The one that waits for the outputs in this chat, or else a new one."""
        with self._lock:
            known = [self._exchanges[one] for one in set(map(author_of, items)) if one in self._exchanges]
            exchange = next((one for one in known if one.is_resumed_by(items)), None)
            if exchange is None:
                earlier = max(known, key=lambda one: one.active_at, default=None)
                toolbox = toolbox_of(tools)
                language, context = find_language(self._agent.language), Context(timezone=self._agent.zone)
                dialogue = Dialogue(self._instructions(items), toolbox, self._model, language, context)
                dialogue.may_call = may_call
                exchange = next_exchange(dialogue, toolbox, earlier, items)
                if earlier:
                    self._make_way(earlier, known, items)
            exchange.dialogue.may_call = may_call
            self._keep(exchange)
            return exchange

    def _instructions(self, items: Sequence[llm.ChatItem]) -> str:
        given = "\n".join(item.text_content or "" for item in messages(items, "system", "developer"))
        return self._agent.briefing if given in ("", self._agent.instructions) else given

    def _make_way(self, earlier: Exchange, known: Sequence[Exchange], items: Sequence[llm.ChatItem]) -> None:
        for one in known:
            if one.is_left_by(items):
                one.stop()
            if one is not earlier and one.is_over:
                self._exchanges.pop(one.id).stop()
        for one in self._exchanges.values():
            if earlier.id in (one.id, one.follows):  # it would hold the cache that the new answer needs
                one.stop_reading_ahead()

    def _keep(self, exchange: Exchange) -> None:
        self._exchanges[exchange.id] = exchange
        self._exchanges.move_to_end(exchange.id)
        if len(self._exchanges) > KEPT:
            self._exchanges.popitem(last=False)[1].stop()
        for one in list(self._exchanges.values())[:-KEPT_WITH_MEMORY]:
            one.memory.clear()


class _Answer(llm.LLMStream):
    _llm: LLM
    may_call = True

    async def _run(self) -> None:
        items = list(self._chat_ctx.items)
        exchange = self._llm._exchange(items, self._tools, self.may_call)
        await exchange.advance(items, lambda delta: self._event_ch.send_nowait(llm.ChatChunk(id="sayso", delta=delta)))
