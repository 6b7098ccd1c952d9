"""Dialogues with a scripted model, and the ways in which a line breaks into them."""

import asyncio

from sayso import Agent, Call, Turn, tool
from scripted import Scripted
from sounds import until


async def dialogue(tools, answers, context=None):
    agent = Agent(tools=tools, llm=answers if isinstance(answers, Scripted) else Scripted(answers))
    await agent.start(speech=False)
    return agent.dialogue(context)


def returning(value, **options):
    @tool(name="look", **options)
    def look():
        if isinstance(value, Exception):
            raise value
        return value

    return look


def call(name, /, doubtful=False, **arguments):
    return Call(name, arguments, doubtful=doubtful)


async def replies(talk, *texts):
    return [(await talk.reply(text)).reply for text in texts]


async def spoken(talk, text, typed=False):
    """A turn that comes over a line, where a pause may have been taken for its end."""
    await talk.answer(turn := Turn(text), lambda piece: None, typed)
    return turn


async def interrupted(talk, text, when):
    """A turn of which nothing was heard, as the user went on once `when(turn)` held."""
    turn = Turn(text)
    answering = asyncio.create_task(talk.answer(turn, lambda piece: None))
    await until(lambda: when(turn))
    answering.cancel()
    await asyncio.wait([answering])
    talk.cut_off(turn, "")
    return turn


async def stall():
    await asyncio.Event().wait()
