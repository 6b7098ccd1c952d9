"""One stretch of the agent's speech: text goes in as it is written, and timed text and audio come out."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial

from livekit import rtc
from livekit.agents import AgentSession, llm
from livekit.agents.types import TimedString
from livekit.agents.utils import aio

from sayso.speech.clauses import Clauses
from sayso.speech.spoken import plain
from sayso.speech.voice import Samples, Voice

logger = logging.getLogger(__name__)


class Utterance:
    def __init__(self, session: AgentSession[None], voice: Voice, on_clause: Callable[[str], None]) -> None:
        self.text = ""  # what has been voiced so far
        self.first_sound: float | None = None  # when the first audio, fillers aside, was ready
        self.failed = False  # the voice broke down or left words out, so the caller heard no more than `text`
        self._voice = voice
        self._on_clause = on_clause
        self._clauses = Clauses()
        self._position = 0.0  # seconds voiced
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
            self._queue.send_nowait((clause, False))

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

    def _play(self, is_filler: bool, samples: Samples) -> None:
        if not self._frames.closed:
            if not is_filler and self.first_sound is None:
                self.first_sound = time.monotonic()
            self._position += len(samples) / self._voice.rate
            self._frames.send_nowait(rtc.AudioFrame(samples.tobytes(), self._voice.rate, 1, len(samples)))

    async def _voice_all(self) -> None:
        loop = asyncio.get_running_loop()

        def play(is_filler: bool, samples: Samples) -> None:
            loop.call_soon_threadsafe(self._play, is_filler, samples)

        try:
            async for clause, is_filler in self._queue:
                start = self._position
                await asyncio.to_thread(self._voice.stream, clause, partial(play, is_filler))
                if self._position > start:
                    text = plain(clause)
                    self.text += text + " "
                    self._timed_text.send_nowait(TimedString(text + " ", start_time=start, end_time=self._position))
                    self._on_clause(text)
                elif not is_filler and any(map(str.isalnum, plain(clause))):
                    self.failed = True
        except Exception:
            self.failed = True
            logger.exception("Could not voice a reply")
        finally:
            self._timed_text.close()
            self._frames.close()
