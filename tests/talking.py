"""A spoken conversation for a test to take part in."""

import asyncio
from contextlib import asynccontextmanager

import numpy as np

from sayso.conversation import Conversation
from sayso.conversation.events import Called, Finished, Heard, Said, State
from sayso.transports.file import FileLine
from sounds import until


def pause(seconds):
    return np.zeros(round(16000 * seconds), np.float32)


class Talk:
    def __init__(self, line):
        self.line, self.events = line, []

    @property
    def turns(self):
        return [event.turn for event in self.events if isinstance(event, Finished)]

    @property
    def said(self):
        return [event.text for event in self.events if isinstance(event, Said)]

    @property
    def heard(self):
        return [event.text for event in self.events if isinstance(event, Heard)]

    @property
    def calls(self):
        return [event.call for event in self.events if isinstance(event, Called)]

    @property
    def state(self):
        return next((event.name for event in reversed(self.events) if isinstance(event, State)), None)

    async def until_speaking(self):
        await until(lambda: State("speaking") in self.events)

    async def ask(self, speech):
        """Speak, and give the turn that follows with the audio of its reply."""
        before = len(self.turns)
        await self.line.play(speech)
        await until(lambda: len(self.turns) > before, timeout=60)
        answer = await self.line.answer(quiet=0.1)
        return self.turns[-1], answer


@asynccontextmanager
async def talking(agent, attention=None, **line):
    async with agent:
        await agent.start()
        talk = Talk(FileLine(**line))
        conversation = Conversation(agent, talk.line, on_event=talk.events.append, attention=attention)
        running = asyncio.create_task(conversation.run())
        try:
            await until(lambda: talk.events)
            yield talk
        finally:
            talk.line.close()
            await running
