"""The agent that the room tests talk to. DESK_MODELS says which are real: all, speech or none."""

import os
import re
import sys
from types import SimpleNamespace

import numpy as np

from sayso import Agent, Call, Context

MODELS = os.environ.get("DESK_MODELS", "speech")
INSTRUCTIONS = "You answer calls for a bike shop. The safe's code is zebra."


def get_weather(location: str) -> str:
    """Get the weather for a location."""
    return f"It is sunny in {location}."


def opening_hours() -> str:
    """Tell the opening hours of the shop."""
    return (
        "We open early on Monday and stay open until the evening. The rest of the week is much the same. "
        "In summer we stay a little longer. On Saturday we close at noon, and on Sunday we go fishing."
    )


def who_is_calling(context: Context) -> str:
    """Tell the caller's number."""
    return f"You are {context.caller}."


def transfer(number: str, context: Context) -> str:
    """Transfer the call."""
    context.transfer("sip:+15550100777@127.0.0.1:5080" if number == "0000" else f"+1555010{number}")
    return "Putting you through."


def end_call(context: Context) -> str:
    """Hang up the call."""
    context.hang_up()
    return "Thanks for calling, goodbye."


class Keywords:
    async def warm(self, instructions, tools): ...

    async def aclose(self): ...

    async def respond(self, scene):
        said = scene.turn.transcript.lower()
        if scene.turn.calls:
            return
        if city := re.search("london|paris", said):
            yield Call("get_weather", {"location": city[0].title()})
        elif "open" in said:
            yield Call("opening_hours", {})
        elif said == "1":
            yield Call("who_is_calling", {})
        elif said == "9":
            yield Call("end_call", {})
        elif re.fullmatch(r"0\d{3}", said):
            yield Call("transfer", {"number": said})
        else:
            yield f"Turn {sum(bool(turn.transcript) for turn in scene.history) + 1}."


class Beeping(Agent):
    beep = (8000 * np.sin(np.arange(6400) / 5)).astype(np.int16)
    speaker = SimpleNamespace(rate=16000, stream=lambda text, play: play(Beeping.beep))

    async def start(self):
        await super().start(speech=False)

    def transcribe(self, speech):
        return ""


def note_host(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        os.write(2, f"\nHOST {arguments[0]}\n".encode())
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        os.write(2, f"\nHOST {arguments[1][0]}\n".encode())


if os.environ.get("DESK_NOTES_HOSTS"):
    sys.addaudithook(note_host)

agent = (Beeping if MODELS == "none" else Agent)(
    INSTRUCTIONS,
    tools=[get_weather, opening_hours, who_is_calling, transfer, end_call],
    greeting="Hello, this is the shop.",
    llm=None if MODELS == "all" else Keywords(),
)
