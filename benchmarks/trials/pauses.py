"""Requests with 700 ms of silence put in at a word boundary picked at random."""

import argparse
import asyncio
import random
from collections.abc import Iterator

import numpy as np
from faster_whisper import WhisperModel
from peers.expected import Expected
from peers.questions import DATA, SENTENCE
from peers.stacks import HERE
from rigs import caller_voice, pause, talking, until

from sayso.cli.app import load_app
from sayso.evaluation.trial import is_right
from sayso.models import DEFAULTS, stt_path
from sayso.speech.vad import RATE, Audio
from trials.hearing import share

PAUSE = 0.7
NEAR = RATE // 20  # samples on either side of a boundary in which the quietest moment is looked for


def boundaries(whisper: WhisperModel, speech: Audio) -> Iterator[tuple[str, int]]:
    """The words before each boundary, and its sample. One with a pause of its own is left out."""
    segments, _ = whisper.transcribe(speech, language="en", beam_size=1, word_timestamps=True)
    words = [word for segment in segments for word in segment.words]
    for count, word in enumerate(words[:-1], 1):
        start = max(0, round(word.end * RATE) - NEAR)
        level = np.convolve(np.abs(speech[start : start + 2 * NEAR]), np.ones(160), "valid")
        if count > 1 and word.word[-1].isalnum():
            yield "".join(one.word for one in words[:count]).strip(), start + 80 + int(level.argmin())


async def run(args: argparse.Namespace) -> list[str]:
    chance, whisper = random.Random(args.seed), WhisperModel(str(stt_path(DEFAULTS["stt"])))
    agent = load_app([str(HERE / "everyday.py")])
    await agent.start()

    async def paused(speech: Audio, at: int, expect: list[Expected]) -> tuple[object, bool]:
        """Whether it came out right, and whether the agent made a sound before the request was over."""
        async with talking(agent.with_tools(agent.tools)) as call:
            await call.line.play(np.concatenate([pause(0.2), speech[:at], pause(PAUSE), speech[at:]]))
            cut_in = bool(call.line.heard_at)
            await until(lambda: call.state in ("speaking", "listening"), 30)
            await asyncio.sleep(0.1)
            await until(lambda: call.state in ("speaking", "listening"), 30)
            answers = sum(not turn.cut_off for turn in call.turns) + (call.state == "speaking")
            return (is_right(call.calls, expect) and answers == 1) or (call.heard, call.calls), cut_in

    outcomes, cut_ins = {}, 0
    for text, expect in (SENTENCE | DATA).items():
        speech = 0.6 * caller_voice().speak_for_whisper(text)
        places = list(boundaries(whisper, speech))
        if places and is_right((await agent.hear(speech, agent.dialogue())).calls, expect):
            before, at = chance.choice(places)
            outcomes[f"{before} … ({text})"], cut_in = await paused(speech, at, expect)
            cut_ins += cut_in
    right = share(outcomes, "requests that are right without a pause get one answer and the right call with it")
    return [right, f"the agent began to speak too soon in {cut_ins}"]
