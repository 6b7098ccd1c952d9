"""Requests with 700 ms of silence put in at a word boundary picked at random."""

import argparse
import asyncio
import random

import numpy as np
from peers.expected import Expected
from peers.questions import DATA, SENTENCE
from peers.stacks import HERE
from rigs import caller_voice, pause, talking, until

from sayso.cli.app import load_app
from sayso.evaluation.trial import is_right
from sayso.speech.vad import Audio
from trials.hearing import share

PAUSE = 0.7
AUDIBLE = 0.005


def halves(text: str, chance: random.Random) -> tuple[str, Audio]:
    """The words before the pause, and the whole as speech. The first half is spoken as if a comma followed."""
    words = text.split()
    cut = chance.randrange(2, len(words))
    before = " ".join(words[:cut]).rstrip(",.?")
    first, second = (caller_voice().speak_for_whisper(half) for half in (before + ",", " ".join(words[cut:])))
    first = first[: np.flatnonzero(abs(first) > AUDIBLE)[-1]]
    return before, 0.6 * np.concatenate([pause(0.2), first, pause(PAUSE), np.trim_zeros(second)])


async def run(args: argparse.Namespace) -> list[str]:
    chance = random.Random(args.seed)
    agent = load_app([str(HERE / "everyday.py")])
    await agent.start()

    async def paused(speech: Audio, expect: list[Expected]) -> tuple[object, bool]:
        """Whether it came out right, and whether the agent made a sound before the request was over."""
        async with talking(agent.with_tools(agent.tools)) as call:
            await call.line.play(speech)
            cut_in = bool(call.line.heard_at)
            await until(lambda: call.state in ("speaking", "listening"), 30)
            await asyncio.sleep(0.1)
            await until(lambda: call.state in ("speaking", "listening"), 30)
            answers = sum(not turn.cut_off for turn in call.turns) + (call.state == "speaking")
            return (is_right(call.calls, expect) and answers == 1) or (call.heard, call.calls), cut_in

    outcomes, cut_ins = {}, 0
    for text, expect in (SENTENCE | DATA).items():
        before, speech = halves(text, chance)
        if is_right((await agent.hear(speech, agent.dialogue())).calls, expect):  # so that only the turn-taking counts
            outcomes[f"{before} … ({text})"], cut_in = await paused(speech, expect)
            cut_ins += cut_in
    right = share(outcomes, "requests that are right when heard as one recording get one answer and the right call")
    return [right, f"the agent began to speak too soon in {cut_ins}"]
