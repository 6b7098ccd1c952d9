"""What both peers need and neither ships: an AudioSocket line, and models loaded once for all calls.

Whisper is faster-whisper at its quickest stock settings: int8, greedy, English, no timestamps, no second tries.
"""

import asyncio
import json
import struct
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Any

import av
import numpy as np
from faster_whisper import WhisperModel
from piper import PiperVoice
from pydantic import ValidationError, validate_call

from peers.journal import note, note_speech, noted_tools

LINE_RATE, HEARING_RATE = 8000, 16000
FRAME_BYTES = 320
HANG_UP, AUDIO = 0x00, 0x10
HEADER = struct.Struct(">BH")


class GreedyWhisper(WhisperModel):
    def transcribe(self, audio: np.ndarray, **_: object) -> Any:
        lazy, info = super().transcribe(audio, language="en", beam_size=1, temperature=0, without_timestamps=True)
        segments = list(lazy)
        note(heard="".join(segment.text for segment in segments).strip())
        return segments, info

    def words(self, audio: np.ndarray) -> str:
        return "".join(segment.text for segment in self.transcribe(audio)[0]).strip()


class Setup:
    """The models and tools that the JSON on the command line names."""

    def __init__(self) -> None:
        given = json.loads(sys.argv[1])
        self.llm_url: str = given["llm_url"]
        self.schemas: list[dict[str, Any]] = given["schemas"]
        self.voice_file: str = given["voice"]
        self.voice = PiperVoice.load(self.voice_file)
        self.whisper = GreedyWhisper(given["stt"], device="cpu", compute_type="int8", cpu_threads=given["threads"])
        self._tools = {name: validate_call(function) for name, function in noted_tools().items()}
        note_speech()

    def run_tool(self, name: str, arguments: dict[str, Any]) -> str:
        try:
            result = self._tools[name](**arguments)
        except ValidationError as error:  # kept short, since the model has to read it
            return "Error: cannot use " + ", ".join(str(each["loc"][0]) for each in error.errors())
        return result if isinstance(result, str) else json.dumps(result)


class Line:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._due = 0.0

    async def listen(self) -> AsyncIterator[bytes]:
        """The caller at 16 kHz, until they hang up. This resampler holds back 2 ms, like Sayso's."""
        resampler = av.AudioResampler("s16", "mono", HEARING_RATE)
        with suppress(EOFError, OSError):
            while True:
                kind, size = HEADER.unpack(await self._reader.readexactly(HEADER.size))
                payload = await self._reader.readexactly(size)
                if kind == HANG_UP:
                    return
                if kind == AUDIO:
                    frame = av.AudioFrame.from_ndarray(np.frombuffer(payload, "<i2")[None], "s16", "mono")
                    frame.sample_rate = LINE_RATE
                    for wide in resampler.resample(frame):
                        yield wide.to_ndarray().tobytes()

    async def play(self, audio: bytes) -> None:
        """At real speed, with the first frame sent at once."""
        for start in range(0, len(audio), FRAME_BYTES):
            frame = audio[start : start + FRAME_BYTES]
            if not self._writer.is_closing():
                self._writer.write(HEADER.pack(AUDIO, len(frame)) + frame)
            seconds = len(frame) / 2 / LINE_RATE
            self._due = max(self._due, time.monotonic() - seconds) + seconds
            await asyncio.sleep(self._due - time.monotonic())


async def serve(converse: Callable[[Setup, Line], Awaitable[None]]) -> None:
    setup = Setup()

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            await converse(setup, Line(reader, writer))
        finally:
            writer.close()

    server = await asyncio.start_server(answer, "127.0.0.1", 0)
    print(f"AudioSocket: 127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
    await server.serve_forever()
