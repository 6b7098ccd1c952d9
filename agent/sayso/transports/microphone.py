"""This machine's microphone and speaker as a line."""

import asyncio
from collections import deque
from contextlib import ExitStack, suppress

import numpy as np

from sayso.errors import SaysoError
from sayso.transports.audio import FRAME, Samples, loudness
from sayso.transports.devices import BUFFER, NAMES, Kind, open_stream, portaudio
from sayso.transports.paced import PacedLine

AHEAD = 0.2
DEAD_AFTER = 150  # ticks without a callback: PortAudio has no event for an unplugged device


class MicrophoneLine(PacedLine):
    """Opens both devices at once, so that a bad one is reported early. Sound flows from `start` until `close`."""

    remote = False

    def __init__(
        self, input_device: str | None = None, output_device: str | None = None, *, cancel_echo: bool = True
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._to_play: deque[Samples] = deque()
        self._quiet_ticks: dict[Kind, int] = {}
        self.level = 0.0  # RMS of the microphone's last frame
        with ExitStack() as streams:
            self._microphone = open_stream("input", input_device, self._on_capture)
            streams.callback(self._microphone.close)
            self._speaker = open_stream("output", output_device, self._on_render)
            streams.callback(self._speaker.close)
            self._streams = streams.pop_all()
        rates = int(self._microphone.samplerate), int(self._speaker.samplerate)
        super().__init__(*rates, ahead=AHEAD, cancel_echo=cancel_echo)

    def start(self) -> None:
        try:
            self._speaker.start()
            self._microphone.start()
        except portaudio().PortAudioError as error:
            raise SaysoError(f"Cannot start the sound devices: {error}.") from error
        self._quiet_ticks = {"input": 0, "output": 0}

    def close(self) -> None:
        super().close()
        self._streams.close()

    # These two run on PortAudio's threads, so they only copy.

    def _on_capture(self, data: Samples, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._captured, data.copy())

    def _on_render(self, data: Samples, *_: object) -> None:
        frame = self._silence
        with suppress(IndexError):
            frame = self._to_play.popleft()
        data[:] = frame[:, None]
        self._loop.call_soon_threadsafe(self._rendered, frame)

    def _captured(self, channels: Samples) -> None:
        self._quiet_ticks["input"] = 0
        mono = channels.mean(axis=1).astype(np.int16)
        self.level = loudness(mono)
        self._receive(mono)

    def _rendered(self, frame: Samples) -> None:
        self._quiet_ticks["output"] = 0
        if self._echo:
            self._echo.played(frame)

    def _send(self, frame: Samples) -> None:
        self._to_play.append(frame)

    def _recall(self) -> None:
        self._to_play.clear()

    def _tick(self, playing: Samples | None) -> None:
        """The echo canceller follows the speaker's clock, not this one, which is left to watch the devices."""
        for kind in self._quiet_ticks:
            self._quiet_ticks[kind] += 1
            if self._quiet_ticks[kind] > DEAD_AFTER:
                self.fail(f"The {NAMES[kind]} stopped working. Was it unplugged?")

    async def _played_out(self) -> None:
        await asyncio.sleep(len(self._to_play) * FRAME + 2 * BUFFER)
