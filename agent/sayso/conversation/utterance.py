"""One stretch of the agent's speech: text goes in as it is written, and timed text and audio come out."""

import asyncio
import logging
import re
import time
from collections.abc import Callable

from livekit import rtc
from livekit.agents import AgentSession, llm
from livekit.agents.types import TimedString
from livekit.agents.utils import aio

from sayso.english.form import with_breath
from sayso.english.sentence import BREATH
from sayso.speech.clauses import Clauses
from sayso.speech.spoken import plain
from sayso.speech.voice import Voice

logger = logging.getLogger(__name__)

LONG = 55  # characters; Piper makes no sound until it has done a whole piece, so a longer first one is voiced in two
DIGIT = 4  # how many more characters a digit takes to say


class Utterance:
    def __init__(self, session: AgentSession[None], voice: Voice, on_clause: Callable[[str], None]) -> None:
        self.text = ""  # what has been voiced so far
        self.first_sound: float | None = None  # when the first audio, fillers aside, was ready
        self._voice = voice
        self._on_clause = on_clause
        self._clauses = Clauses()
        self._begun = False
        self._fillers: list[str] = []
        self._queue = aio.Chan[tuple[str, bool]]()
        self._timed_text = aio.Chan[str]()
        self._frames = aio.Chan[rtc.AudioFrame]()
        self._voicing = asyncio.create_task(self._voice_all())
        self.handle = session.say(self._timed_text, audio=self._frames)
        self.handle.add_done_callback(self._stop)

    def write(self, piece: str) -> None:
        self._add(self._clauses.push(piece))

    def _add(self, clauses: list[str]) -> None:
        for clause in clauses:
            if not self._begun and len(clause) + DIGIT * sum(map(str.isdigit, clause)) > LONG:
                clause = with_breath(clause)
            self._begun = True
            for part in re.findall(f"[^{BREATH}]+{BREATH}?", clause):
                self._queue.send_nowait((part, False))

    def fill(self, filler: str) -> bool:
        """Say something that is not the answer, unless it is too late."""
        if self._queue.closed or self.handle.interrupted:
            return False
        self._fillers.append(plain(filler))
        self._queue.send_nowait((filler, True))
        return True

    def end(self) -> None:
        self._add(self._clauses.flush())
        self._queue.close()

    @property
    def played(self) -> str:
        """Once the handle is done, the words of the answer that reached the caller."""
        text = "".join(item.text_content or "" for item in self.handle.chat_items if isinstance(item, llm.ChatMessage))
        for filler in self._fillers:
            text = text.replace(filler, "", 1)
        return text

    def _stop(self, _: object) -> None:
        self._voicing.cancel()

    async def _voice_all(self) -> None:
        position, rate = 0.0, self._voice.rate
        try:
            async for clause, is_filler in self._queue:
                samples = await asyncio.to_thread(self._voice.speak, clause)
                if not len(samples):
                    continue
                if not is_filler and self.first_sound is None:
                    self.first_sound = time.monotonic()
                text, end = plain(clause), position + len(samples) / rate
                self.text += text + " "
                self._timed_text.send_nowait(TimedString(text + " ", start_time=position, end_time=end))
                self._frames.send_nowait(rtc.AudioFrame(samples.tobytes(), rate, 1, len(samples)))
                self._on_clause(text)
                position = end
        except Exception:
            logger.exception("Could not voice a reply")
        finally:
            self._timed_text.close()
            self._frames.close()
