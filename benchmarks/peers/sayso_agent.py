"""Sayso at its defaults, as the APP of `sayso serve`."""

from peers.journal import GREETING, INSTRUCTIONS, note_speech, noted_tools
from sayso import Agent

note_speech()

agent = Agent(INSTRUCTIONS, tools=list(noted_tools().values()), greeting=GREETING)
