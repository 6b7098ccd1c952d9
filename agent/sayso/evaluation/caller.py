"""Plays the caller of a whole call, against an agent that runs its real tools."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import time_machine

from sayso.agent import Agent
from sayso.evaluation.channel import Audio, Channel
from sayso.evaluation.script import Script
from sayso.evaluation.verdict import Exchange, Verdict, judge, snapshot
from sayso.llm import Turn
from sayso.toolbox import Context
from sayso.transports.audio import RATE

YES = "Yes, please."
MAX_YESES = 2  # in a row, so that an agent that keeps asking cannot hold the call for ever
SILENCE = RATE // 4  # samples on either side of a spoken line


@dataclass(frozen=True)
class App:
    agent: Agent
    state: Callable[[], Any]


@dataclass(frozen=True)
class Caller:
    """Types its lines, unless it has a voice: a function from text to samples at 16 kHz."""

    voice: Callable[[str], Audio] | None = None
    channel: Channel = field(default_factory=Channel)

    async def call(self, load: Callable[[], App], script: Script) -> Verdict:
        """`load` is called on the script's date, as an app may read the clock while it is imported."""
        # A timestamp keeps the local time zone. The monotonic clock, which asyncio uses, is left alone.
        with time_machine.travel(script.start.timestamp()) if script.start else nullcontext():
            app = load()
            if script.start:  # the script gives the business's own time
                app.agent.timezone = ""
            async with app.agent as agent:
                await agent.start(speech=self.voice is not None)
                before = snapshot(app.state)
                exchanges = await self._converse(agent, script)
                return judge(script, exchanges, before, snapshot(app.state))

    async def _converse(self, agent: Agent, script: Script) -> list[Exchange]:
        exchanges: list[Exchange] = []
        context = Context(say=lambda text: exchanges[-1].announced.append(text), transfer=lambda number: None)
        dialogue = agent.dialogue(context)

        async def say(text: str) -> Turn:
            if self.voice is None:
                return await dialogue.reply(text)
            samples = np.pad(await asyncio.to_thread(self.voice, text), SILENCE)
            return await agent.hear(self.channel.degrade(samples, text), dialogue)

        async with context.cleanup:
            for line, following in zip(script.lines, [*script.lines[1:], None], strict=True):
                exchanges.append(exchange := Exchange(line))
                exchange.turns.append(await say(line.say))
                for _ in range(0 if following and following.at_read_back else MAX_YESES):
                    if exchange.turns[-1].proposed:
                        exchange.turns.append(await say(YES))
        return exchanges
